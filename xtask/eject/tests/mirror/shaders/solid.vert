attribute vec3 a_Position;
// A box's centre, then its half sizes. A negative height mirrors it.
uniform vec3 u_Box[2];
uniform bool u_FromLight;
varying vec3 v_World;
varying vec3 v_Light;

void main() {
  vec3 p = u_Box[0] + a_Position * u_Box[1];
  v_World = p;
  v_Light = vec3(p.x + 0.7 * p.y, p.z + 0.4 * p.y, -p.y) * 0.6;
  vec3 turned = vec3(0.8 * p.x + 0.6 * p.z, p.y, 0.8 * p.z - 0.6 * p.x);
  vec3 seen = vec3(turned.x, 0.87 * turned.y - 0.5 * turned.z, -0.5 * turned.y - 0.87 * turned.z);
  gl_Position = vec4(u_FromLight ? v_Light : seen * vec3(0.68, 0.68, 0.3), 1.0);
}
