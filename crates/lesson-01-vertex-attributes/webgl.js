// Gives each vertex a position and a size, from two buffers or from one.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("point.vert", "red.frag");
  const n = page.get("layout") === "interleaved"
    ? initInterleavedBuffer(gl, program)
    : initVertexBuffers(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.POINTS, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initVertexBuffers(gl, program) {
  const vertices = new Float32Array([0.0, 0.5, -0.5, -0.5, 0.5, -0.5]);
  const sizes = new Float32Array([10.0, 20.0, 30.0]);
  const n = 3;

  const vertexBuffer = gl.createBuffer();
  const sizeBuffer = gl.createBuffer();

  // An attribute keeps the buffer that is bound when its pointer is set.
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_Position);

  // The same steps again, for the sizes.
  gl.bindBuffer(gl.ARRAY_BUFFER, sizeBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, sizes, gl.STATIC_DRAW);
  const a_PointSize = gl.getAttribLocation(program, "a_PointSize");
  gl.vertexAttribPointer(a_PointSize, 1, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_PointSize);

  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  return n;
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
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

  // The stride is the bytes from one vertex to the next.
  const stride = FSIZE * 3;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, stride, 0);
  gl.enableVertexAttribArray(a_Position);

  // The offset skips x and y.
  const offset = FSIZE * 2;
  const a_PointSize = gl.getAttribLocation(program, "a_PointSize");
  gl.vertexAttribPointer(a_PointSize, 1, gl.FLOAT, false, stride, offset);
  gl.enableVertexAttribArray(a_PointSize);

  gl.bindBuffer(gl.ARRAY_BUFFER, null);
  return n;
}
