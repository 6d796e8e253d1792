// Maps a picture onto a square by its texture coordinates.
//
// It follows the article 颜色与纹理. `start` is the article's `main`.

/** @param {WebGLRenderingContext} gl @param {Page} page */
// 实现代码: main.
function start(gl, page) {
  const program = page.initShaders("quad.vert", "texture.frag");
  const n = initVertexBuffers(gl, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  initTextures(gl, page, program, n);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// 设置点的纹理坐标: initVertexBuffers.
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
// 配置和加载纹理: initTextures.
function initTextures(gl, page, program, n) {
  const texture = gl.createTexture();
  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");

  // The closure runs later, when the picture has loaded.
  page.loadImage("sky.jpg", (image) => loadTexture(gl, n, texture, u_Sampler, image));
}

/**
 * @param {WebGLRenderingContext} gl @param {number} n @param {WebGLTexture} texture
 * @param {WebGLUniformLocation | null} u_Sampler @param {HTMLImageElement} image
 */
// 为 webgl 配置纹理: loadTexture. The numbers are those of the article's steps.
function loadTexture(gl, n, texture, u_Sampler, image) {
  // 1. A picture's rows start at the top, but t starts at the bottom.
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  // 2. Choose the unit that the next calls act on.
  gl.activeTexture(gl.TEXTURE0);
  // 3. Put the texture on that unit.
  gl.bindTexture(gl.TEXTURE_2D, texture);
  // 4. The default MIN filter needs mipmaps, and this texture has none.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  clampUnlessPowerOfTwo(gl, image);
  // 5. Copy the picture into the texture.
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, image);
  // 6. A sampler holds the number of a unit, not a texture.
  gl.uniform1i(u_Sampler, 0);

  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {HTMLImageElement} image */
// An addition for your own pictures: WebGL 1 can repeat one only if its sides are powers of two.
function clampUnlessPowerOfTwo(gl, image) {
  if (![image.width, image.height].map(Math.log2).every(Number.isInteger)) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// A variant of start and initTextures, in which the controls choose the coordinates and picture.
function startVariant(gl, page) {
  const program = page.initShaders("quad.vert", "texture.frag");
  const n = page.get("coords") === "wide"
    ? initWideBuffers(gl, program)
    : initVertexBuffers(gl, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);

  const texture = gl.createTexture();
  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");
  const picture = page.get("picture") === "card" ? "card.png" : "sky.jpg";
  page.loadImage(picture, (image) => {
    if (page.get("flip-y") && page.get("filter") === gl.LINEAR && page.get("clamp") === "auto") {
      loadTexture(gl, n, texture, u_Sampler, image);
    } else {
      loadTextureVariant(gl, page, n, texture, u_Sampler, image);
    }
  });
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
// A variant from 5-颜色与纹理, 六、在矩形表面贴上图像: s and t reach past the edges.
function initWideBuffers(gl, program) {
  const verticesTexCoords = new Float32Array([
    // x,  y,     s,    t
    -0.5,  0.5,  -0.3,  1.7,
    -0.5, -0.5,  -0.3, -0.2,
     0.5,  0.5,   1.7,  1.7,
     0.5, -0.5,   1.7, -0.2,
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
 * @param {WebGLRenderingContext} gl @param {Page} page @param {number} n
 * @param {WebGLTexture} texture @param {WebGLUniformLocation | null} u_Sampler
 * @param {HTMLImageElement} image
 */
// A variant of loadTexture, in which the controls choose the flip and the parameters.
function loadTextureVariant(gl, page, n, texture, u_Sampler, image) {
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, page.get("flip-y"));
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);

  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, page.get("filter"));
  if (page.get("filter") === gl.NEAREST) {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }
  if (page.get("clamp") === "auto") {
    clampUnlessPowerOfTwo(gl, image);
  } else if (page.get("clamp") === "on") {
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, image);
  gl.uniform1i(u_Sampler, 0);

  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
// Runs the article's program, unless a control has been changed.
export default function choose(gl, page) {
  if (page.get("picture") === "sky"
    && page.get("coords") === "unit"
    && page.get("flip-y")
    && page.get("filter") === gl.LINEAR
    && page.get("clamp") === "auto"
  ) {
    start(gl, page);
  } else {
    startVariant(gl, page);
  }
}
