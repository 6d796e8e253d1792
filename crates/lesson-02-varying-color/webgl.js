// Passes each vertex's colour to the fragment shader through a varying.
//
// It follows the article 颜色与纹理. `start` is the article's `main`.

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 顶点着色器与片元着色器之间通讯: main.
export default function start(gl, page) {
  const program = page.initShaders("color.vert", "color.frag");
  const n = initVertexBuffers(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.POINTS, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 顶点着色器与片元着色器之间通讯: initVertexBuffers.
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

  const FSIZE = verticesColors.BYTES_PER_ELEMENT;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, FSIZE * 5, 0);
  gl.enableVertexAttribArray(a_Position);

  // Three numbers go into a vec4, so alpha is 1.
  const a_Color = gl.getAttribLocation(program, "a_Color");
  gl.vertexAttribPointer(a_Color, 3, gl.FLOAT, false, FSIZE * 5, FSIZE * 2);
  gl.enableVertexAttribArray(a_Color);
  return n;
}
