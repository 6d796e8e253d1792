#version 100
attribute vec4 a_Position; // Given only x and y, so z is 0 and w is 1.

// Runs once for each vertex.
void main() {
    gl_Position = a_Position;
}
