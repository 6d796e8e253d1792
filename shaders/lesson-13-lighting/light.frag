#version 100
precision mediump float;
uniform sampler2D u_Sampler;
varying highp vec2 v_TexCoord; // mediump may have 11 bits: too few to aim within a texel.
varying vec3 v_LightWeighting; // Interpolated between the vertices, as a colour is.

void main() {
    vec4 texel = texture2D(u_Sampler, v_TexCoord);
    gl_FragColor = vec4(texel.rgb * v_LightWeighting, texel.a);
}
