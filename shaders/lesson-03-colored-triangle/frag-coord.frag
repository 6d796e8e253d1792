#version 100
precision mediump float;
uniform float u_Width;
uniform float u_Height;

void main() {
    // gl_FragCoord starts at the bottom left: red grows to the right, and blue upward.
    vec2 place = gl_FragCoord.xy / vec2(u_Width, u_Height);
    gl_FragColor = vec4(place.x, 0.0, place.y, 1.0);
}
