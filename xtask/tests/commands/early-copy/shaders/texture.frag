#version 100
precision mediump float;
uniform sampler2D u_Sampler;
varying vec2 v_TexCoord; // Interpolated, so each fragment has its own place in the picture.

void main() {
    gl_FragColor = texture2D(u_Sampler, v_TexCoord);
}
