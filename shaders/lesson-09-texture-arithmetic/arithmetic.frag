#version 100
precision mediump float;
uniform sampler2D u_Sampler1;
uniform sampler2D u_Sampler2;
uniform float u_DrawIndex;
varying highp vec2 v_TexCoord; // mediump may have 11 bits: too few to aim within a texel.

void main() {
    vec3 color1 = texture2D(u_Sampler1, v_TexCoord).rgb;
    vec3 color2 = texture2D(u_Sampler2, v_TexCoord).rgb;

    vec3 color;
    if (u_DrawIndex >= 6.0) {
        color = color1 - color2;
    } else if (u_DrawIndex >= 5.0) {
        color = color1 + color2;
    } else if (u_DrawIndex >= 4.0) {
        color = color1 / max(color2, 0.0001); // Dividing by zero gives an unspecified value.
    } else if (u_DrawIndex >= 3.0) {
        color = color1 * color2;
    } else if (u_DrawIndex >= 2.0) {
        color = color2;
    } else {
        color = color1;
    }
    gl_FragColor = vec4(color, 1.0); // Each channel is then clamped between 0 and 1.
}
