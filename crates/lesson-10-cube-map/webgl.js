// Looks around inside a cube map: six pictures, sampled by a direction.

const FACES = [
  "cube-positive-x.png",
  "cube-negative-x.png",
  "cube-positive-y.png",
  "cube-negative-y.png",
  "cube-positive-z.png",
  "cube-negative-z.png",
];

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("view.vert", "cube.frag");
  initVertexBuffers(gl, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);

  page.loadImages(FACES, (images) => {
    loadTexture(gl, page, program, images);
    draw(gl, page, program);
  });
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initVertexBuffers(gl, program) {
  // A quad over the whole canvas. It needs no st: the shader makes a direction from x and y.
  const vertices = new Float32Array([-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0]);

  const vertexBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);

  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_Position);
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program
 * @param {HTMLImageElement[]} images
 */
function loadTexture(gl, page, program, images) {
  // On a cube's face, t starts at the top as a picture's rows do, so no flip is needed.
  const texture = gl.createTexture();
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, page.get("flip-y"));
  gl.activeTexture(gl.TEXTURE0);

  // Binding and parameters are for the whole cube.
  gl.bindTexture(gl.TEXTURE_CUBE_MAP, texture);
  gl.texParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  // Each face has a target of its own. Until all six hold equal squares, every face is black.
  const count = page.get("last-face") ? 6 : 5;
  for (let face = 0; face < count; face++) {
    const target = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
    gl.texImage2D(target, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, images[face]);
  }

  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");
  gl.uniform1i(u_Sampler, 0);
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program */
function draw(gl, page, program) {
  const u_View = gl.getUniformLocation(program, "u_View");
  gl.clear(gl.COLOR_BUFFER_BIT);
  if (page.get("view") === "faces") {
    drawEveryFace(gl, u_View);
  } else {
    const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
    drawView(gl, u_View, page.get("yaw"), page.get("pitch"), aspect);
  }
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLUniformLocation | null} u_View
 * @param {number} yaw @param {number} pitch @param {number} aspect
 */
function drawView(gl, u_View, yaw, pitch, aspect) {
  const view = new DOMMatrix().rotate(0, yaw, 0)
    .rotate(pitch, 0, 0)
    .scale(aspect, 1.0, 1.0);
  gl.uniformMatrix4fv(u_View, false, view.toFloat32Array());
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

/** @param {WebGLRenderingContext} gl @param {WebGLUniformLocation | null} u_View */
function drawEveryFace(gl, u_View) {
  // A square view spans 90°, which is exactly one face. Six of them unfold the cube.
  const views = [
    // column, row, yaw, pitch
    [2, 1,  90.0,   0.0], // +X
    [0, 1, 270.0,   0.0], // -X
    [1, 2,   0.0, -90.0], // +Y
    [1, 0,   0.0,  90.0], // -Y
    [1, 1,   0.0,   0.0], // +Z
    [3, 1, 180.0,   0.0], // -Z
  ];
  const side = Math.floor(Math.min(gl.drawingBufferWidth / 4, gl.drawingBufferHeight / 3));
  for (const [column, row, yaw, pitch] of views) {
    gl.viewport(column * side, row * side, side, side);
    drawView(gl, u_View, yaw, pitch, 1.0);
  }
}
