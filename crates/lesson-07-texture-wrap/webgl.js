// Repeats, mirrors or clamps a texture where its coordinates leave 0 to 1.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("quad.vert", "texture.frag");
  initVertexBuffers(gl, program, page.get("range"));
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  initTextures(gl, page, program);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {number} range */
function initVertexBuffers(gl, program, range) {
  const verticesTexCoords = new Float32Array([
    // x,  y,    s,     t
    -1.0,  1.0,  0.0,   range,
    -1.0, -1.0,  0.0,   0.0,
     1.0,  1.0,  range, range,
     1.0, -1.0,  range, 0.0,
  ]);

  const vertexTexCoordBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexTexCoordBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, verticesTexCoords, gl.STATIC_DRAW);

  const stride = FSIZE * 4;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, stride, 0);
  gl.enableVertexAttribArray(a_Position);

  const a_TexCoord = gl.getAttribLocation(program, "a_TexCoord");
  gl.vertexAttribPointer(a_TexCoord, 2, gl.FLOAT, false, stride, FSIZE * 2);
  gl.enableVertexAttribArray(a_TexCoord);
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program */
function initTextures(gl, page, program) {
  const texture = gl.createTexture();
  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");

  const card = page.get("power-of-two") ? "card.png" : "card-npot.png";
  page.loadImage(card, (image) => {
    loadTexture(gl, page, texture, u_Sampler, image);
  });
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLTexture} texture
 * @param {WebGLUniformLocation | null} u_Sampler @param {HTMLImageElement} image
 */
function loadTexture(gl, page, texture, u_Sampler, image) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);

  // WebGL 1 can repeat a picture only if its sides are powers of two. Any other turns black.
  const usual = page.isPowerOfTwo(image) ? gl.REPEAT : gl.CLAMP_TO_EDGE;
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, page.get("wrap-s", usual));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, page.get("wrap-t", usual));

  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, image);
  gl.uniform1i(u_Sampler, 0);

  gl.clear(gl.COLOR_BUFFER_BIT);
  if (page.get("view") === "wraps") {
    drawEveryWrap(gl);
  } else {
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}

/** @param {WebGLRenderingContext} gl */
function drawEveryWrap(gl) {
  // Each column has its own mode for s, and each row, from the top, its own for t.
  const wraps = [gl.REPEAT, gl.CLAMP_TO_EDGE, gl.MIRRORED_REPEAT];
  const width = Math.floor(gl.drawingBufferWidth / 3);
  const height = Math.floor(gl.drawingBufferHeight / 3);
  const gap = Math.floor(Math.min(width, height) / 32);
  for (const [row, wrapT] of wraps.entries()) {
    for (const [column, wrapS] of wraps.entries()) {
      const [x, y] = [column * width, (2 - row) * height];
      gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapS);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapT);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    }
  }
}
