#version 100
precision mediump float;
uniform float u_Width;
uniform float u_Height;

void main() {
    // gl_FragCoord starts at the bottom left: red grows to the right, and blue upward.
    gl_FragColor = vec4(gl_FragCoord.x / u_Width, 0.0, gl_FragCoord.y / u_Height, 1.0);
}
