#version 100
precision highp float;
uniform sampler2D u_Source;
uniform vec2 u_Step; // From one sample to the next, in st: one texel across, or one texel up.
varying vec2 v_TexCoord;

const float SIGMA = 3.0; // How wide the bell curve is, in texels.

void main() {
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (float i = -8.0; i <= 8.0; i++) {
        float weight = exp(-i * i / (2.0 * SIGMA * SIGMA));
        sum += weight * texture2D(u_Source, v_TexCoord + i * u_Step).rgb;
        total += weight;
    }
    gl_FragColor = vec4(sum / total, 1.0);
}
