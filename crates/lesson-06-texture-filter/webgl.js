// Magnifies and shrinks a texture with each filter, with and without mipmaps.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

const RED = [255, 0, 0, 255];
const YELLOW = [255, 204, 0, 255];
const GREEN = [0, 170, 85, 255];
const BLUE = [0, 0, 255, 255];
const WHITE = [255, 255, 255, 255];
const GREY = [153, 153, 153, 255];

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
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.uniform1i(u_Sampler, 0);

  const source = page.get("source");
  if (source === "texels") {
    const texels = [
      RED,   WHITE,  WHITE, GREEN,
      WHITE, GREY,   WHITE, WHITE,
      WHITE, YELLOW, GREY,  WHITE,
      BLUE,  WHITE,  WHITE, YELLOW,
    ];
    loadTexels(gl, 0, 4, texels);
    setFiltersAndDraw(gl, page, true);
  } else if (source === "eleven") {
    // st (0.3, 0.5) lies between the centres of these two, so LINEAR gives 0.2 red + 0.8 blue.
    const texels = Array.from({ length: 11 * 11 }, (_, i) => [GREY, WHITE][i % 2]);
    texels[5 * 11 + 2] = RED;
    texels[5 * 11 + 3] = BLUE;
    loadTexels(gl, 0, 11, texels);
    setFiltersAndDraw(gl, page, false);
  } else if (source === "levels") {
    // Each level is half as wide as the last. A colour for each shows which one is read.
    const count = page.get("mipmaps") ? 6 : 1;
    for (let level = 0; level < count; level++) {
      const color = [RED, YELLOW, GREEN, BLUE, WHITE, GREY][level];
      const side = 32 >> level;
      loadTexels(gl, level, side, Array(side * side).fill(color));
    }
    setFiltersAndDraw(gl, page, true);
  } else {
    page.loadImage("card.png", (image) => {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
      setFiltersAndDraw(gl, page, page.isPowerOfTwo(image));
    });
  }
}

/**
 * @param {WebGLRenderingContext} gl @param {number} level @param {number} side
 * @param {number[][]} texels
 */
function loadTexels(gl, level, side, texels) {
  const pixels = new Uint8Array(texels.flat());
  gl.texImage2D(gl.TEXTURE_2D, level, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {boolean} isPowerOfTwo */
function setFiltersAndDraw(gl, page, isPowerOfTwo) {
  // In WebGL 1, a texture can have mipmaps only if its sides are powers of two.
  const minFilter = page.get("min-filter", isPowerOfTwo ? gl.LINEAR_MIPMAP_NEAREST : gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, page.get("mag-filter"));
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  if (page.get("mipmaps", isPowerOfTwo) && page.get("source") !== "levels") {
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  gl.clear(gl.COLOR_BUFFER_BIT);
  switch (page.get("view")) {
    case "filters": drawEveryFilter(gl); break;
    case "sizes": drawEverySize(gl); break;
    default: gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}

/** @param {WebGLRenderingContext} gl */
function drawEveryFilter(gl) {
  // A filter's first word picks texels within a level, and its last word picks levels.
  const filters = [
    gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_LINEAR,
    gl.LINEAR,  gl.LINEAR_MIPMAP_NEAREST,  gl.LINEAR_MIPMAP_LINEAR,
  ];
  const width = Math.floor(gl.drawingBufferWidth / 3);
  const height = Math.floor(gl.drawingBufferHeight / 2);
  const gap = Math.floor(Math.min(width, height) / 32);
  for (const [cell, filter] of filters.entries()) {
    const [x, y] = [(cell % 3) * width, (1 - Math.floor(cell / 3)) * height];
    gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}

/** @param {WebGLRenderingContext} gl */
function drawEverySize(gl) {
  // Half as many pixels for the same texels is one level further down.
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  for (let halvings = 0; halvings < 6; halvings++) {
    gl.viewport(0, 0, width >> halvings, height >> halvings);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
