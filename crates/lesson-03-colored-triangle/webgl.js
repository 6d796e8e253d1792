// Assembles vertices into a shape, and colours each fragment that it covers.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const byPosition = page.get("color") === "frag-coord";
  const isLine = page.get("shape") === "line";

  const fragmentShader = byPosition ? "frag-coord.frag" : "varying.frag";
  const program = page.initShaders("color.vert", fragmentShader);
  const n = initVertexBuffers(gl, program, isLine);

  if (byPosition) {
    // gl_FragCoord counts pixels, so the shader divides it by the canvas's size.
    const u_Width = gl.getUniformLocation(program, "u_Width");
    const u_Height = gl.getUniformLocation(program, "u_Height");
    gl.uniform1f(u_Width, gl.drawingBufferWidth);
    gl.uniform1f(u_Height, gl.drawingBufferHeight);
  }

  // The first argument says what shape the vertices are assembled into.
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(isLine ? gl.LINES : gl.TRIANGLES, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {boolean} isLine */
function initVertexBuffers(gl, program, isLine) {
  const triangle = new Float32Array([
    // x,  y,    r,   g,   b
     0.0,  0.5,  1.0, 0.0, 0.0,
    -0.5, -0.5,  0.0, 1.0, 0.0,
     0.5, -0.5,  0.0, 0.0, 1.0,
  ]);
  const line = new Float32Array([
    -0.5, -0.5,  1.0, 0.0, 0.0,
     0.5,  0.5,  0.0, 0.0, 1.0,
  ]);
  const verticesColors = isLine ? line : triangle;
  const n = verticesColors.length / 5;

  const vertexColorBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexColorBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, verticesColors, gl.STATIC_DRAW);

  const stride = FSIZE * 5;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, stride, 0);
  gl.enableVertexAttribArray(a_Position);

  const a_Color = gl.getAttribLocation(program, "a_Color");
  gl.vertexAttribPointer(a_Color, 3, gl.FLOAT, false, stride, FSIZE * 2);
  gl.enableVertexAttribArray(a_Color);
  return n;
}
