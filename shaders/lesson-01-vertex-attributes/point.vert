#version 100
attribute vec4 a_Position; // Given only x and y, so z is 0 and w is 1.
attribute float a_PointSize;

void main() {
    gl_Position = a_Position;
    gl_PointSize = a_PointSize; // In pixels.
}
