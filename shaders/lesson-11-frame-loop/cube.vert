#version 100
attribute vec4 a_Position;
attribute vec2 a_TexCoord;
uniform mat4 u_ModelView; // Places the cube in front of the eye.
uniform mat4 u_Projection; // Puts its distance in w, which x, y and z are then divided by.
varying vec2 v_TexCoord;

void main() {
    gl_Position = u_Projection * u_ModelView * a_Position;
    v_TexCoord = a_TexCoord;
}
