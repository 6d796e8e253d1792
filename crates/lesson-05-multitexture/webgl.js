// Multiplies two textures, each on a texture unit of its own.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("quad.vert", "multiply.frag");
  const n = initVertexBuffers(gl, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  initTextures(gl, page, program, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initVertexBuffers(gl, program) {
  const verticesTexCoords = new Float32Array([
    // x,  y,    s,   t
    -0.5,  0.5,  0.0, 1.0,
    -0.5, -0.5,  0.0, 0.0,
     0.5,  0.5,  1.0, 1.0,
     0.5, -0.5,  1.0, 0.0,
  ]);
  const n = 4;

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
  return n;
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program
 * @param {number} n
 */
function initTextures(gl, page, program, n) {
  const texture0 = gl.createTexture();
  const texture1 = gl.createTexture();
  const u_Sampler0 = gl.getUniformLocation(program, "u_Sampler0");
  const u_Sampler1 = gl.getUniformLocation(program, "u_Sampler1");

  // Either picture may arrive first, so both closures share one count.
  const loaded = { count: 0 };
  page.loadImage("sky.jpg", (image) => {
    loadTexture(gl, page, n, texture0, u_Sampler0, image, 0, loaded);
  });
  page.loadImage("circle.gif", (image) => {
    loadTexture(gl, page, n, texture1, u_Sampler1, image, 1, loaded);
  });
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {number} n
 * @param {WebGLTexture} texture @param {WebGLUniformLocation | null} u_Sampler
 * @param {HTMLImageElement} image @param {number} texUnit @param {{count: number}} loaded
 */
function loadTexture(gl, page, n, texture, u_Sampler, image, texUnit, loaded) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);

  // Each texture is bound on a unit of its own, and stays there.
  gl.activeTexture(gl.TEXTURE0 + texUnit);
  gl.bindTexture(gl.TEXTURE_2D, texture);

  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  // WebGL 1 can repeat a picture only if its sides are powers of two.
  if (!page.isPowerOfTwo(image)) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.uniform1i(u_Sampler, texUnit);

  // Draw only when both samplers have something to read.
  gl.clear(gl.COLOR_BUFFER_BIT);
  loaded.count += 1;
  if (loaded.count === 2) {
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, n);
  }
}
