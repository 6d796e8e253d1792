#version 100
precision mediump float;
varying vec4 v_Color; // A blend of the vertices' colours, by how near each one is.

// Runs once per fragment.
void main() {
    gl_FragColor = v_Color;
}
