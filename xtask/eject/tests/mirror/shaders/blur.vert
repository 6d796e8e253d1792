attribute vec3 a_Position;
varying vec2 v_Place;

void main() {
  gl_Position = vec4(a_Position.xy, 0.0, 1.0);
  v_Place = a_Position.xy * 0.5 + 0.5;
}
