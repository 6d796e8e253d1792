#version 100
precision mediump float;
uniform samplerCube u_Sampler;
varying highp vec3 v_Direction; // mediump may have 11 bits: too few to aim within a texel.

void main() {
    // The largest of x, y and z picks the face, and the other two pick the texel.
    gl_FragColor = textureCube(u_Sampler, v_Direction);
}
