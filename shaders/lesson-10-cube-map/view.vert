#version 100
attribute vec2 a_Position;
uniform mat4 u_View;
varying vec3 v_Direction;

void main() {
    gl_Position = vec4(a_Position, 0.0, 1.0);
    // Cube maps are left-handed: with +X to the right and +Y up, +Z is ahead.
    v_Direction = (u_View * vec4(a_Position, 1.0, 0.0)).xyz;
}
