// Passes each vertex's colour to the fragment shader through a varying.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("color.vert", "color.frag");
  const n = initVertexBuffers(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.POINTS, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initVertexBuffers(gl, program) {
  const verticesColors = new Float32Array([
    // x,  y,    r,   g,   b
     0.0,  0.5,  1.0, 0.0, 0.0,
    -0.5, -0.5,  0.0, 1.0, 0.0,
     0.5, -0.5,  0.0, 0.0, 1.0,
  ]);
  const n = 3;

  const vertexColorBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexColorBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, verticesColors, gl.STATIC_DRAW);

  const stride = FSIZE * 5;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, stride, 0);
  gl.enableVertexAttribArray(a_Position);

  // Three numbers go into a vec4, so alpha is 1.
  const a_Color = gl.getAttribLocation(program, "a_Color");
  gl.vertexAttribPointer(a_Color, 3, gl.FLOAT, false, stride, FSIZE * 2);
  gl.enableVertexAttribArray(a_Color);
  return n;
}
