#version 100
attribute vec4 a_Position;
attribute float a_Shade;
uniform mat4 u_Model;      // From the cube's own space to the world.
uniform mat4 u_View;       // From the world to eye space.
uniform mat4 u_Projection; // From eye space to clip space.
uniform vec3 u_Color;
varying vec3 v_Color;

void main() {
    gl_Position = u_Projection * u_View * u_Model * a_Position;
    v_Color = u_Color * a_Shade;
}
