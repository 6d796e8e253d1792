precision highp float;
uniform sampler2D u_Picture;
uniform vec2 u_Step;
varying vec2 v_Place;

// Only the right third is blurred.
void main() {
  vec3 sum = vec3(0.0);
  for (int i = -3; i <= 3; i++) {
    sum += texture2D(u_Picture, v_Place + u_Step * float(i) * step(0.66, v_Place.x)).rgb;
  }
  gl_FragColor = vec4(sum / 7.0, 1.0);
}
