// Turns a textured cube by drawing it again in every frame.

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("cube.vert", "texture.frag");
  initBuffers(gl, program);
  const texture = initTexture(gl, page);
  gl.clearColor(0.2, 0.4, 0.6, 1.0);
  gl.enable(gl.DEPTH_TEST); // Lets the near faces hide the far ones; see the next lesson.

  const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
  const projection = page.perspective(45, aspect, 0.1, 100.0);
  const u_Projection = gl.getUniformLocation(program, "u_Projection");
  gl.uniformMatrix4fv(u_Projection, false, projection);

  const u_ModelView = gl.getUniformLocation(program, "u_ModelView");
  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");

  // The loop starts at once, without waiting for the picture.
  /** @param {number} seconds */
  const tick = (seconds) => drawScene(gl, texture, u_Sampler, u_ModelView, animate(seconds));
  page.requestAnimationFrames(tick);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initBuffers(gl, program) {
  // 24 vertices for 8 corners, since the three faces at a corner don't all have the same st.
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

  // Three indices make a triangle, and a face's two triangles share two vertices.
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

/** @param {WebGLRenderingContext} gl @param {Page} page */
function initTexture(gl, page) {
  // Until it is given texels, a texture samples as black.
  const texture = gl.createTexture();
  if (page.get("source") === "checkerboard") {
    loadCheckerboard(gl, texture);
  } else {
    const load = () => {
      page.loadImage("crate.png", (image) => {
        handleLoadedTexture(gl, page, texture, image);
      });
    };
    if (page.get("late")) {
      page.setTimeout(2.0, load);
    } else {
      load();
    }
  }
  return texture;
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLTexture} texture
 * @param {HTMLImageElement} image
 */
function handleLoadedTexture(gl, page, texture, image) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
  if (page.isPowerOfTwo(image)) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
    gl.generateMipmap(gl.TEXTURE_2D);
  } else {
    // WebGL 1 gives a picture of any other size no mipmaps, and can't repeat it.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
  gl.bindTexture(gl.TEXTURE_2D, null);
}

/** @param {WebGLRenderingContext} gl @param {WebGLTexture} texture */
function loadCheckerboard(gl, texture) {
  // Equal squares show the perspective: the far ones are drawn smaller.
  const texels = Array.from({ length: 64 }, (_, i) => [255, 51][(Math.floor(i / 8) + (i % 8)) % 2]);
  const pixels = new Uint8Array(texels);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.LUMINANCE, 8, 8, 0, gl.LUMINANCE, gl.UNSIGNED_BYTE, pixels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLTexture} texture
 * @param {WebGLUniformLocation | null} u_Sampler @param {WebGLUniformLocation | null} u_ModelView
 * @param {DOMMatrix} modelView
 */
function drawScene(gl, texture, u_Sampler, u_ModelView, modelView) {
  // Nothing on the canvas moves. Each frame is wiped and drawn whole.
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.uniform1i(u_Sampler, 0);
  gl.uniformMatrix4fv(u_ModelView, false, modelView.toFloat32Array());
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}

/** @param {number} seconds */
function animate(seconds) {
  // The pose follows the clock, so the speed is the same at any frame rate.
  // At this distance, second 1 uses one mipmap level, so all drivers draw it alike.
  return new DOMMatrix().translate(0.0, 0.0, -5.2)
    .rotate(15.0 * (seconds - 1.0), 0, 0)
    .rotate(0, 45.0 * seconds, 0);
}
