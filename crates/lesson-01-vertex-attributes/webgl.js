// Gives each vertex a position and a size, from two buffers or from one.
//
// It follows the article 颜色与纹理. `start` is the article's `main`.

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 关键代码: the first main, which draws from two buffers.
function start(gl, page) {
  const program = page.initShaders("point.vert", "red.frag");
  const n = initVertexBuffers(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.POINTS, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 关键代码: the first initVertexBuffers.
function initVertexBuffers(gl, program) {
  const vertices = new Float32Array([0.0, 0.5, -0.5, -0.5, 0.5, -0.5]);
  const n = 3;
  const sizes = new Float32Array([10.0, 20.0, 30.0]);

  const vertexBuffer = gl.createBuffer();
  const sizeBuffer = gl.createBuffer();

  // An attribute keeps the buffer that is bound when its pointer is set.
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_Position);

  // The sizes take the same steps.
  gl.bindBuffer(gl.ARRAY_BUFFER, sizeBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, sizes, gl.STATIC_DRAW);
  const a_PointSize = gl.getAttribLocation(program, "a_PointSize");
  gl.vertexAttribPointer(a_PointSize, 1, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_PointSize);

  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  return n;
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 关键代码: the second main, which draws from one buffer.
function startInterleaved(gl, page) {
  const program = page.initShaders("point.vert", "red.frag");
  const n = initInterleavedBuffer(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.POINTS, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 关键代码: the second initVertexBuffers.
function initInterleavedBuffer(gl, program) {
  const verticesSizes = new Float32Array([
    // x,  y,   size
     0.0,  0.5, 10.0,
    -0.5, -0.5, 20.0,
     0.5, -0.5, 30.0,
  ]);
  const n = 3;

  const vertexSizeBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexSizeBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, verticesSizes, gl.STATIC_DRAW);

  const FSIZE = verticesSizes.BYTES_PER_ELEMENT;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, FSIZE * 3, 0);
  gl.enableVertexAttribArray(a_Position);

  // The stride spans a whole vertex, and the offset skips x and y.
  const a_PointSize = gl.getAttribLocation(program, "a_PointSize");
  gl.vertexAttribPointer(a_PointSize, 1, gl.FLOAT, false, FSIZE * 3, FSIZE * 2);
  gl.enableVertexAttribArray(a_PointSize);

  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  return n;
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// Runs whichever of the article's two programs the control asks for.
export default function choose(gl, page) {
  if (page.get("layout") === "interleaved") startInterleaved(gl, page); else start(gl, page);
}
