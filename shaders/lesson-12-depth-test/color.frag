#version 100
precision mediump float;
varying vec4 v_Color;

void main() {
    gl_FragColor = v_Color; // Kept only if the fragment passes the depth test.
}
