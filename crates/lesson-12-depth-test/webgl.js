// Lets the depth test decide which of two overlapping solids each pixel shows.

// What drawing needs from the set-up.
/** @typedef {ReturnType<typeof initBuffers>} Handles */

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("solid.vert", "color.frag");
  const handles = initBuffers(gl, program);

  const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
  const projection = page.perspective(45, aspect, page.get("near"), 100.0);
  const u_Projection = gl.getUniformLocation(program, "u_Projection");
  gl.uniformMatrix4fv(u_Projection, false, projection);

  // Depth runs from 0 at the near plane to 1 at the far one.
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.clearDepth(page.get("clear-depth"));
  gl.depthFunc(page.get("depth-func"));
  if (page.get("depth-test")) {
    gl.enable(gl.DEPTH_TEST);
  } else {
    gl.disable(gl.DEPTH_TEST);
  }

  page.requestAnimationFrames((seconds) => drawScene(gl, page, handles, seconds));
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initBuffers(gl, program) {
  const pyramid = [
     0.0,  1.0,  0.0,  -1.0, -1.0,  1.0,   1.0, -1.0,  1.0, // front
     0.0,  1.0,  0.0,   1.0, -1.0,  1.0,   1.0, -1.0, -1.0, // right
     0.0,  1.0,  0.0,   1.0, -1.0, -1.0,  -1.0, -1.0, -1.0, // back
     0.0,  1.0,  0.0,  -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0, // left
    -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0, // base
    -1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0,
  ];
  const cube = [
    -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
     1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
    -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
    -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
     1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
    -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
  ];
  // One colour for each row above: warm for the pyramid, and cool for the cube.
  const warm = [
    [1.0, 0.6, 0.0], [1.0, 0.2, 0.4], [0.6, 0.0, 0.0],
    [1.0, 0.8, 0.2], [0.6, 0.4, 0.2], [0.6, 0.4, 0.2],
  ];
  const cool = [
    [0.2, 0.6, 1.0], [0.4, 0.2, 0.8], [0.6, 0.8, 1.0],
    [0.0, 0.2, 0.4], [0.0, 0.6, 0.4], [0.0, 0.4, 0.8],
  ];

  const indices = new Uint16Array([
     0,  1,  2,   0,  2,  3,    4,  5,  6,   4,  6,  7,    8,  9, 10,   8, 10, 11,
    12, 13, 14,  12, 14, 15,   16, 17, 18,  16, 18, 19,   20, 21, 22,  20, 22, 23,
  ]);
  const indexBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indexBuffer);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);

  return {
    a_Position: gl.getAttribLocation(program, "a_Position"),
    a_Color: gl.getAttribLocation(program, "a_Color"),
    u_ModelView: gl.getUniformLocation(program, "u_ModelView"),
    pyramidPositions: initArrayBuffer(gl, pyramid),
    pyramidColors: initArrayBuffer(gl, warm.flatMap((rgb) => [rgb, rgb, rgb].flat())),
    cubePositions: initArrayBuffer(gl, cube),
    cubeColors: initArrayBuffer(gl, cool.flatMap((rgb) => [rgb, rgb, rgb, rgb].flat())),
  };
}

/** @param {WebGLRenderingContext} gl @param {number[]} data */
function initArrayBuffer(gl, data) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(data), gl.STATIC_DRAW);
  return buffer;
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {Handles} handles
 * @param {number} seconds
 */
function drawScene(gl, page, handles, seconds) {
  // Every pixel starts at the clear depth, which its first fragment is tested against.
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);

  // With the test off, whatever is drawn last stays on top, even a solid's own far faces.
  const offset = page.get("offset");
  if (page.get("first") === "pyramid") {
    drawPyramid(gl, handles, -offset, seconds);
    drawCube(gl, handles, offset, seconds);
  } else {
    drawCube(gl, handles, offset, seconds);
    drawPyramid(gl, handles, -offset, seconds);
  }
}

/**
 * @param {WebGLRenderingContext} gl @param {Handles} handles @param {number} x
 * @param {number} seconds
 */
function drawPyramid(gl, handles, x, seconds) {
  const matrix = new DOMMatrix().translate(x, 0.0, -8.0)
    .rotate(0, 55.0 * seconds, 0);
  gl.uniformMatrix4fv(handles.u_ModelView, false, matrix.toFloat32Array());
  pointAttribute(gl, handles.a_Position, handles.pyramidPositions);
  pointAttribute(gl, handles.a_Color, handles.pyramidColors);
  gl.drawArrays(gl.TRIANGLES, 0, 18);
}

/**
 * @param {WebGLRenderingContext} gl @param {Handles} handles @param {number} x
 * @param {number} seconds
 */
function drawCube(gl, handles, x, seconds) {
  const matrix = new DOMMatrix().translate(x, 0.0, -8.0)
    .rotate(25.0 * seconds, 0, 0)
    .rotate(0, 35.0 * seconds, 0);
  gl.uniformMatrix4fv(handles.u_ModelView, false, matrix.toFloat32Array());
  pointAttribute(gl, handles.a_Position, handles.cubePositions);
  pointAttribute(gl, handles.a_Color, handles.cubeColors);
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}

/** @param {WebGLRenderingContext} gl @param {number} attribute @param {WebGLBuffer} buffer */
function pointAttribute(gl, attribute, buffer) {
  // The solids share the attributes, so each points them at its own buffers before it draws.
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.vertexAttribPointer(attribute, 3, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(attribute);
}
