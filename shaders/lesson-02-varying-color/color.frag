#version 100
precision mediump float; // A fragment shader has no default precision for floats.
varying vec4 v_Color; // The same name and type as in the vertex shader.

void main() {
    gl_FragColor = v_Color;
}
