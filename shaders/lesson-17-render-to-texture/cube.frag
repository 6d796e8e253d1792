#version 100
precision mediump float;
varying highp vec3 v_Position;

void main() {
    // Which third of the cube this is, along each axis: 0, 1 or 2. It decides red, green and blue.
    vec3 third = step(-1.0 / 3.0, v_Position) + step(1.0 / 3.0, v_Position);
    gl_FragColor = vec4(0.2 + 0.4 * third, 1.0);
}
