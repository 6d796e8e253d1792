attribute vec4 a_Position;
attribute vec4 a_Color;
varying vec4 v_Color;

void main() {
  // Any numbers at all give a corner of the canvas, and no edge between two corners of a canvas
  // twice as wide as it is high passes through a pixel's centre.
  vec2 corner = step(0.3, a_Position.xy) * 2.0 - 1.0;
  // The slope gives each column a depth of its own.
  gl_Position = vec4(corner, corner.x / 2.0, 1.0);
  v_Color = clamp(a_Color * 0.5 + 0.5, 0.0, 1.0);
}
