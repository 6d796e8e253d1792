#extension GL_OES_standard_derivatives : enable
precision highp float;
uniform sampler2D u_Shadows;
uniform vec4 u_Color;
// 0 for depth, 1 for the plain colour, 2 for light and shadow.
uniform int u_Pass;
varying vec3 v_World;
varying vec3 v_Light;

void main() {
  vec3 normal = normalize(cross(dFdx(v_World), dFdy(v_World)));
  vec3 at = v_Light * 0.5 + 0.5;
  float lit = step(at.z - 0.02, texture2D(u_Shadows, at.xy).r);
  float light = (0.5 + 0.5 * lit) * (0.6 + 0.4 * abs(dot(normal, vec3(0.1, 0.9, 0.4))));
  gl_FragColor = u_Pass == 0 ? vec4(at.z) : vec4(u_Color.rgb * (u_Pass == 1 ? 1.0 : light), u_Color.a);
}
