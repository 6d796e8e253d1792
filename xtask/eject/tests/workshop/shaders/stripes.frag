// 没有 #version 行。
precision mediump float;
uniform sampler2D u_Picture;
uniform sampler2D u_Stripes;
uniform float u_Time;
uniform float u_Gain;
varying vec2 v_TexCoord;
void main() {
    vec4 color = texture2D(u_Picture, v_TexCoord) * texture2D(u_Stripes, v_TexCoord);
    gl_FragColor = vec4(color.rgb * u_Gain, 1.0) + vec4(0.0, 0.1 * u_Time, 0.0, 0.0);
}
