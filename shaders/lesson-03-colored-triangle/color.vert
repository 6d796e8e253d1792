#version 100
attribute vec4 a_Position;
attribute vec4 a_Color;
varying vec4 v_Color;

// Runs once per vertex.
void main() {
    gl_Position = a_Position;
    gl_PointSize = 10.0; // Only POINTS use this.
    v_Color = a_Color;
}
