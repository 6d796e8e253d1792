#version 100
attribute vec4 a_Position;

void main() {
    gl_Position = a_Position;
}
