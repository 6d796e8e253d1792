#version 100
attribute vec3 a_Position;
uniform mat4 u_ModelView;
uniform mat4 u_Projection;
varying vec3 v_Position;

void main() {
    gl_Position = u_Projection * u_ModelView * vec4(a_Position, 1.0);
    v_Position = a_Position;
}
