// Stores one picture in each texel format and type, and shows what is left of it.

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const fragmentShader = page.get("show") === "alpha" ? "alpha.frag" : "color.frag";
  const program = page.initShaders("quad.vert", fragmentShader);
  initVertexBuffers(gl, program);
  gl.clearColor(0.2, 0.2, 0.2, 1.0);
  initTextures(gl, page, program);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initVertexBuffers(gl, program) {
  const verticesTexCoords = new Float32Array([
    // x,  y,    s,   t
    -1.0,  1.0,  0.0, 1.0,
    -1.0, -1.0,  0.0, 0.0,
     1.0,  1.0,  1.0, 1.0,
     1.0, -1.0,  1.0, 0.0,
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

  // NEAREST shows the stored texels as they are.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  page.loadImage("swatches.png", (image) => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (page.get("view") === "formats") {
      drawEveryFormat(gl, image);
    } else {
      // A packed type fits only the format with as many channels as it has numbers.
      const type = page.get("type");
      const format = page.get("format", type === gl.UNSIGNED_SHORT_5_6_5 ? gl.RGB : gl.RGBA);
      loadTextureAndDraw(gl, format, type, image);
    }
  });
}

/**
 * @param {WebGLRenderingContext} gl @param {number} format @param {number} type
 * @param {HTMLImageElement} image
 */
function loadTextureAndDraw(gl, format, type, image) {
  // Any kind of file is converted to the format, which must be given twice.
  gl.texImage2D(gl.TEXTURE_2D, 0, format, format, type, image);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

/** @param {WebGLRenderingContext} gl @param {HTMLImageElement} image */
function drawEveryFormat(gl, image) {
  // Of the 20 pairs, WebGL 1 accepts these.
  const pairs = [
    [gl.RGBA, gl.UNSIGNED_BYTE],
    [gl.RGBA, gl.UNSIGNED_SHORT_4_4_4_4],
    [gl.RGBA, gl.UNSIGNED_SHORT_5_5_5_1],
    [gl.LUMINANCE_ALPHA, gl.UNSIGNED_BYTE],
    [gl.RGB, gl.UNSIGNED_BYTE],
    [gl.RGB, gl.UNSIGNED_SHORT_5_6_5],
    [gl.LUMINANCE, gl.UNSIGNED_BYTE],
    [gl.ALPHA, gl.UNSIGNED_BYTE],
  ];
  const width = Math.floor(gl.drawingBufferWidth / 4);
  const height = Math.floor(gl.drawingBufferHeight / 2);
  const gap = Math.floor(Math.min(width, height) / 32);
  for (const [cell, [format, type]] of pairs.entries()) {
    const [x, y] = [(cell % 4) * width, (1 - Math.floor(cell / 4)) * height];
    gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
    loadTextureAndDraw(gl, format, type, image);
  }
}
