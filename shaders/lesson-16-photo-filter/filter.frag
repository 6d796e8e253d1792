#version 100
precision highp float; // mediump can't tell one texel of a large photo from the next.
uniform sampler2D u_Photo;
uniform vec2 u_Texel;      // One texel's width and height, in st.
uniform float u_Kernel[9]; // In reading order: the top row comes first.
uniform mat4 u_ColorMatrix;
varying vec2 v_TexCoord;

void main() {
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            vec2 offset = vec2(column - 1, 1 - row) * u_Texel;
            sum += u_Kernel[row * 3 + column] * texture2D(u_Photo, v_TexCoord + offset).rgb;
        }
    }
    // With 1 as its fourth number, a colour has the matrix's last column added, as a point does.
    gl_FragColor = u_ColorMatrix * vec4(sum, 1.0);
}
