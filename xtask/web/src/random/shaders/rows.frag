// Shows everything that a call can change, in groups of four rows. CUBE makes u_B a cube map.
precision highp float;

varying vec4 v_Color;
uniform sampler2D u_A;
#ifdef CUBE
uniform samplerCube u_B;
#else
uniform sampler2D u_B;
#endif
uniform float u_Float;
uniform vec2 u_Vec2;
uniform vec3 u_Vec3;
uniform vec4 u_Vec4;
uniform ivec2 u_Ivec2;
uniform bvec4 u_Bvec4;
uniform mat2 u_Mat2;
uniform mat3 u_Mat3;
uniform mat4 u_Mat4;
uniform int u_Int;
uniform bool u_Bool;
uniform vec4 u_Array[2];

// Four columns for each face, away from its edges.
vec3 direction(float face) {
  float axis = floor(mod(face, 6.0) / 2.0);
  vec3 major = vec3(equal(vec3(axis), vec3(0.0, 1.0, 2.0)));
  return major * (1.0 - 2.0 * mod(face, 2.0)) + (1.0 - major) * 0.14;
}

vec3 uniforms(float column) {
  if (column == 0.0) return vec3(u_Vec2, u_Float);
  if (column == 1.0) return u_Vec3;
  if (column == 2.0) return u_Vec4.rgb;
  if (column == 3.0) return vec3(u_Vec4.a, float(u_Int) / 4.0, float(u_Bool));
  if (column == 4.0) return u_Mat3[1];
  if (column == 5.0) return u_Mat4[2].yzw;
  if (column == 6.0) return vec3(vec2(u_Ivec2) / 4.0, u_Mat2[0].y);
  if (column == 7.0) return vec3(u_Bvec4.yzw);
  return column == 8.0 ? u_Array[0].rgb : u_Array[1].gba;
}

void main() {
  // A power of two texels to the pixel gives a whole mip level, and the shift keeps every sample
  // off the border between two texels.
  vec2 st = gl_FragCoord.xy / 8.0 - 0.99;
  vec2 pixel = floor(gl_FragCoord.xy);
  vec4 a = texture2D(u_A, st);
#ifdef CUBE
  vec4 b = textureCube(u_B, direction(floor(pixel.x / 4.0)));
#else
  vec4 b = texture2D(u_B, st);
#endif
  float row = mod(pixel.y, 4.0);
  vec3 last = mod(pixel.y, 8.0) < 4.0 ? v_Color.rgb : uniforms(mod(pixel.x, 10.0));
  vec3 color = row == 0.0 ? a.rgb : row == 1.0 ? b.rgb : row == 2.0 ? vec3(a.a, b.a, v_Color.a) : last;
  // The canvas is opaque, so only blending shows this alpha.
  gl_FragColor = vec4(color, mod(pixel.x, 5.0) / 4.0);
}
