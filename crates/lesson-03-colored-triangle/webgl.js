// Assembles vertices into a shape, and colours each fragment that it covers.
//
// It follows the article 颜色与纹理. `start` is the article's `main`.

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 几何形状的装配和光栅化: the last section's main, with TRIANGLES in place of POINTS.
function start(gl, page) {
  const program = page.initShaders("color.vert", "varying.frag");
  const n = initVertexBuffers(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 顶点着色器与片元着色器之间通讯: initVertexBuffers, which this section uses unchanged.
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

  const a_Color = gl.getAttribLocation(program, "a_Color");
  gl.vertexAttribPointer(a_Color, 3, gl.FLOAT, false, FSIZE * 5, FSIZE * 2);
  gl.enableVertexAttribArray(a_Color);
  return n;
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 调用片元着色器: the triangle, coloured by the position of each fragment.
function startFragCoord(gl, page) {
  const program = page.initShaders("position.vert", "frag-coord.frag");
  const n = initPositionBuffer(gl, program, [0.0, 0.5, -0.5, -0.5, 0.5, -0.5]);
  initSizeUniforms(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 调用片元着色器: the canvas's size goes to u_Width and u_Height.
function initSizeUniforms(gl, program) {
  const u_Width = gl.getUniformLocation(program, "u_Width");
  const u_Height = gl.getUniformLocation(program, "u_Height");
  gl.uniform1f(u_Width, gl.drawingBufferWidth);
  gl.uniform1f(u_Height, gl.drawingBufferHeight);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {number[]} vertices */
// These vertices have only an x and a y, as the fragment shader needs no colours.
function initPositionBuffer(gl, program, vertices) {
  const vertexBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(vertices), gl.STATIC_DRAW);

  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_Position);
  return vertices.length / 2;
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// varying 变量的作用和内插过程: the line from red to blue.
function startLine(gl, page) {
  const program = page.initShaders("color.vert", "varying.frag");
  const n = initLineBuffer(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.LINES, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// varying 变量的作用和内插过程: the line's two ends.
function initLineBuffer(gl, program) {
  const verticesColors = new Float32Array([
    // x,  y,    r,   g,   b
    -0.5, -0.5,  1.0, 0.0, 0.0,
     0.5,  0.5,  0.0, 0.0, 1.0,
  ]);
  const n = 2;

  const vertexColorBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexColorBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, verticesColors, gl.STATIC_DRAW);

  const FSIZE = verticesColors.BYTES_PER_ELEMENT;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, FSIZE * 5, 0);
  gl.enableVertexAttribArray(a_Position);

  const a_Color = gl.getAttribLocation(program, "a_Color");
  gl.vertexAttribPointer(a_Color, 3, gl.FLOAT, false, FSIZE * 5, FSIZE * 2);
  gl.enableVertexAttribArray(a_Color);
  return n;
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// A variant: the line, coloured by the position of each fragment.
function startFragCoordLine(gl, page) {
  const program = page.initShaders("position.vert", "frag-coord.frag");
  const n = initPositionBuffer(gl, program, [-0.5, -0.5, 0.5, 0.5]);
  initSizeUniforms(gl, program);

  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.LINES, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// Runs the program that the controls ask for.
export default function choose(gl, page) {
  if (page.get("color") === "varying") {
    if (page.get("shape") === "triangle") start(gl, page); else startLine(gl, page);
  } else if (page.get("shape") === "triangle") {
    startFragCoord(gl, page);
  } else {
    startFragCoordLine(gl, page);
  }
}
