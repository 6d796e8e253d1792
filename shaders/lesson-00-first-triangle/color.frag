#version 100
precision mediump float;
uniform vec4 u_Color; // Red, green, blue and alpha, each from 0 to 1.

// Runs once for each fragment.
void main() {
    gl_FragColor = u_Color;
}
