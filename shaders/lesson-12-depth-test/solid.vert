#version 100
attribute vec4 a_Position;
attribute vec4 a_Color;
uniform mat4 u_ModelView;
uniform mat4 u_Projection;
varying vec4 v_Color;

void main() {
    // The eye looks down -z. The projection turns that round, so a smaller depth is nearer.
    gl_Position = u_Projection * u_ModelView * a_Position;
    v_Color = a_Color;
}
