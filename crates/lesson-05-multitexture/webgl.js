// Multiplies two textures, each on a texture unit of its own.
//
// It follows the article 颜色与纹理. `start` is the article's `main`.

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 使用多幅纹理: main.
export default function start(gl, page) {
  const program = page.initShaders("quad.vert", "multiply.frag");
  const n = initVertexBuffers(gl, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  initTextures(gl, page, program, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 使用多幅纹理: initVertexBuffers.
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

  const FSIZE = verticesTexCoords.BYTES_PER_ELEMENT;
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, FSIZE * 4, 0);
  gl.enableVertexAttribArray(a_Position);

  const a_TexCoord = gl.getAttribLocation(program, "a_TexCoord");
  gl.vertexAttribPointer(a_TexCoord, 2, gl.FLOAT, false, FSIZE * 4, FSIZE * 2);
  gl.enableVertexAttribArray(a_TexCoord);
  return n;
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program
 * @param {number} n
 */
// 使用多幅纹理: initTextures.
function initTextures(gl, page, program, n) {
  const texture0 = gl.createTexture();
  const texture1 = gl.createTexture();

  const u_Sampler0 = gl.getUniformLocation(program, "u_Sampler0");
  const u_Sampler1 = gl.getUniformLocation(program, "u_Sampler1");

  // Saving a shader runs start again, so neither unit may still count as ready.
  g_texUnit0 = false;
  g_texUnit1 = false;

  page.loadImage("sky.jpg", (image0) => {
    loadTexture(gl, n, texture0, u_Sampler0, image0, 0);
  });
  page.loadImage("circle.gif", (image1) => {
    loadTexture(gl, n, texture1, u_Sampler1, image1, 1);
  });
}

// Each flag says whether a unit has its texture yet. Either picture may arrive first.
let g_texUnit0 = false, g_texUnit1 = false;

/**
 * @param {WebGLRenderingContext} gl @param {number} n @param {WebGLTexture} texture
 * @param {WebGLUniformLocation | null} u_Sampler @param {HTMLImageElement} image
 * @param {number} texUnit
 */
// 使用多幅纹理: loadTexture.
function loadTexture(gl, n, texture, u_Sampler, image, texUnit) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);

  // Each texture is bound on a unit of its own, and stays there.
  if (texUnit === 0) {
    gl.activeTexture(gl.TEXTURE0);
    g_texUnit0 = true;
  } else {
    gl.activeTexture(gl.TEXTURE1);
    g_texUnit1 = true;
  }
  gl.bindTexture(gl.TEXTURE_2D, texture);

  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  clampUnlessPowerOfTwo(gl, image);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.uniform1i(u_Sampler, texUnit);

  gl.clear(gl.COLOR_BUFFER_BIT);

  // Draw only when both samplers have their own texture to read.
  if (g_texUnit0 && g_texUnit1) {
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, n);
  }
}

/** @param {WebGLRenderingContext} gl @param {HTMLImageElement} image */
// An addition for your own pictures: WebGL 1 can repeat one only if its sides are powers of two.
function clampUnlessPowerOfTwo(gl, image) {
  if (![image.width, image.height].map(Math.log2).every(Number.isInteger)) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
}
