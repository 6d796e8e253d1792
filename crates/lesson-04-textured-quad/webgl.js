// Maps a picture onto a square by its texture coordinates.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("quad.vert", "texture.frag");
  const n = initVertexBuffers(gl, page, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  initTextures(gl, page, program, n);
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program */
function initVertexBuffers(gl, page, program) {
  const unit = new Float32Array([
    // x,  y,     s,    t
    -0.5,  0.5,   0.0,  1.0,
    -0.5, -0.5,   0.0,  0.0,
     0.5,  0.5,   1.0,  1.0,
     0.5, -0.5,   1.0,  0.0,
  ]);
  const wide = new Float32Array([
    -0.5,  0.5,  -0.3,  1.7,
    -0.5, -0.5,  -0.3, -0.2,
     0.5,  0.5,   1.7,  1.7,
     0.5, -0.5,   1.7, -0.2,
  ]);
  const verticesTexCoords = page.get("coords") === "wide" ? wide : unit;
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
  const texture = gl.createTexture();
  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");

  // The closure runs later, when the picture has loaded.
  page.loadImage("card.png", (image) => {
    loadTexture(gl, page, n, texture, u_Sampler, image);
  });
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {number} n
 * @param {WebGLTexture} texture @param {WebGLUniformLocation | null} u_Sampler
 * @param {HTMLImageElement} image
 */
function loadTexture(gl, page, n, texture, u_Sampler, image) {
  // A picture's rows start at the top, but t starts at the bottom.
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, page.get("flip-y"));
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);

  // The default MIN filter needs mipmaps, and this texture has none.
  const filter = page.get("filter");
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  if (filter === gl.NEAREST) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  // WebGL 1 can repeat a picture only if its sides are powers of two.
  if (page.get("clamp", !page.isPowerOfTwo(image))) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, image);

  // A sampler holds the number of a unit, not a texture.
  gl.uniform1i(u_Sampler, 0);

  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, n);
}
