#version 100
precision mediump float;
uniform sampler2D u_Sampler;
varying highp vec2 v_TexCoord; // mediump may have 11 bits: too few to aim within a texel.

void main() {
    // st is interpolated evenly along the face in space, not across the screen.
    gl_FragColor = texture2D(u_Sampler, v_TexCoord);
}
