#version 100
precision mediump float;
uniform sampler2D u_Sampler;
uniform float u_Alpha;
varying highp vec2 v_TexCoord; // mediump may have 11 bits: too few to aim within a texel.

void main() {
    // Alpha is only a number. It makes nothing see-through until a blend factor reads it.
    vec4 texel = texture2D(u_Sampler, v_TexCoord);
    gl_FragColor = vec4(texel.rgb, texel.a * u_Alpha);
}
