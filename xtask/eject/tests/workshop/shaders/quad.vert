attribute vec4 a_Position;
varying vec2 v_TexCoord;
void main() {
    gl_Position = a_Position;
    v_TexCoord = sign(a_Position.xy) * 0.5 + 0.5;
}
