#version 100
precision mediump float;
uniform sampler2D u_Sampler;
varying highp vec2 v_TexCoord; // mediump may have 11 bits: too few to aim within a texel.

void main() {
    gl_FragColor = texture2D(u_Sampler, v_TexCoord);
}
