#version 100
precision mediump float;
uniform sampler2D u_Sampler;
varying highp vec2 v_TexCoord; // mediump may have 11 bits: too few to pick one texel of a photo.

void main() {
    vec4 texel = texture2D(u_Sampler, v_TexCoord); // A format without alpha gives 1.
    gl_FragColor = vec4(texel.aaa, 1.0);
}
