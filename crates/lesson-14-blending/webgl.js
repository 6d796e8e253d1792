// Blends a glass cube with what is already drawn, with and without the depth test.

// What drawing needs from the set-up.
/**
 * @typedef {{u_ModelView: WebGLUniformLocation | null, u_Alpha: WebGLUniformLocation | null,
 *   glass: WebGLTexture, wall: WebGLTexture}} Handles
 */

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("cube.vert", "alpha.frag");
  initBuffers(gl, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);

  const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
  const projection = page.perspective(45, aspect, 0.1, 100.0);
  const u_Projection = gl.getUniformLocation(program, "u_Projection");
  gl.uniformMatrix4fv(u_Projection, false, projection);

  page.loadImage("glass.png", (image) => {
    const handles = {
      u_ModelView: gl.getUniformLocation(program, "u_ModelView"),
      u_Alpha: gl.getUniformLocation(program, "u_Alpha"),
      glass: handleLoadedTexture(gl, image),
      wall: initWallTexture(gl),
    };
    page.requestAnimationFrames((seconds) => drawScene(gl, page, handles, seconds));
  });
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initBuffers(gl, program) {
  // Seen from outside, each face's vertices run anticlockwise, which makes that side its front.
  const positions = new Float32Array([
    -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
     1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
    -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
    -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
     1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
    -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
  ]);
  const texCoords = new Float32Array(Array(6).fill([0, 0, 1, 0, 1, 1, 0, 1]).flat());
  initArrayBuffer(gl, program, "a_Position", 3, positions);
  initArrayBuffer(gl, program, "a_TexCoord", 2, texCoords);

  const indices = new Uint16Array([
     0,  1,  2,   0,  2,  3,    4,  5,  6,   4,  6,  7,    8,  9, 10,   8, 10, 11,
    12, 13, 14,  12, 14, 15,   16, 17, 18,  16, 18, 19,   20, 21, 22,  20, 22, 23,
  ]);
  const indexBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indexBuffer);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {string} name
 * @param {number} size @param {Float32Array} data
 */
function initArrayBuffer(gl, program, name, size, data) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);

  const attribute = gl.getAttribLocation(program, name);
  gl.vertexAttribPointer(attribute, size, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(attribute);
}

/** @param {WebGLRenderingContext} gl @param {HTMLImageElement} image */
function handleLoadedTexture(gl, image) {
  // The active unit and u_Sampler both start at 0, and stay so.
  const texture = gl.createTexture();
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** @param {WebGLRenderingContext} gl */
function initWallTexture(gl) {
  const texture = gl.createTexture();
  const grey = new Uint8Array([153]);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.LUMINANCE, 1, 1, 0, gl.LUMINANCE, gl.UNSIGNED_BYTE, grey);
  return texture;
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {Handles} handles
 * @param {number} seconds
 */
function drawScene(gl, page, handles, seconds) {
  // Glass can blend only with what is already there, so opaque things should come first.
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  if (page.get("walls") === "first") {
    drawWalls(gl, handles);
  }
  drawGlass(gl, page, handles, animate(seconds));
  if (page.get("walls") === "last") {
    drawWalls(gl, handles);
  }
}

/** @param {WebGLRenderingContext} gl @param {Handles} handles */
function drawWalls(gl, handles) {
  gl.disable(gl.BLEND);
  gl.enable(gl.DEPTH_TEST);
  gl.bindTexture(gl.TEXTURE_2D, handles.wall);

  // One stands in front of the glass, and one behind it.
  for (const [x, y, z, size] of [[-0.6, -0.6, -3.0, 0.4], [1.4, 1.4, -8.0, 1.3]]) {
    const matrix = new DOMMatrix().translate(x, y, z).scale(size, size, 0.01);
    drawCube(gl, handles, matrix);
  }
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {Handles} handles
 * @param {DOMMatrix} matrix
 */
function drawGlass(gl, page, handles, matrix) {
  // The pixel becomes new colour × first factor + old colour × second factor.
  gl.blendFunc(page.get("src-factor"), page.get("dst-factor"));
  gl.enable(gl.BLEND);
  if (page.get("depth-test")) {
    gl.enable(gl.DEPTH_TEST);
  } else {
    gl.disable(gl.DEPTH_TEST);
  }
  // With the mask off, glass is still hidden by nearer things, but hides nothing itself.
  gl.depthMask(page.get("depth-mask"));
  gl.bindTexture(gl.TEXTURE_2D, handles.glass);
  gl.uniform1f(handles.u_Alpha, page.get("alpha"));

  if (page.get("faces") === "unsorted") {
    drawCube(gl, handles, matrix);
  } else {
    // Culling sorts a cube: leave out the faces that front the eye, and the far ones remain.
    const order = page.get("faces") === "far-first" ? [gl.FRONT, gl.BACK] : [gl.BACK, gl.FRONT];
    gl.enable(gl.CULL_FACE);
    for (const culled of order) {
      gl.cullFace(culled);
      drawCube(gl, handles, matrix);
    }
    gl.disable(gl.CULL_FACE);
  }
  gl.depthMask(true); // The next frame's clear obeys the mask too.
}

/** @param {WebGLRenderingContext} gl @param {Handles} handles @param {DOMMatrix} matrix */
function drawCube(gl, handles, matrix) {
  gl.uniformMatrix4fv(handles.u_ModelView, false, matrix.toFloat32Array());
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}

/** @param {number} seconds */
function animate(seconds) {
  return new DOMMatrix().translate(0.0, 0.0, -5.0)
    .rotate(27.0 * seconds, 0, 0)
    .rotate(0, 45.0 * seconds, 0);
}
