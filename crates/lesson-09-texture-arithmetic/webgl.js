// Waits for two pictures, then multiplies, divides, adds or subtracts their texels.

// The shader knows these as u_DrawIndex 1 to 6.
const OPS = ["first", "second", "multiply", "divide", "add", "subtract"];

const FSIZE = Float32Array.BYTES_PER_ELEMENT;

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("quad.vert", "arithmetic.frag");
  initVertexBuffers(gl, program);
  gl.clearColor(0.2, 0.2, 0.2, 1.0);

  // Like Promise.all: the closure runs once, when the slower picture has loaded.
  page.loadImages(["glass.png", "circle.gif"], ([image1, image2]) => {
    loadTexture(gl, program, "u_Sampler1", 0, image1);
    loadTexture(gl, program, "u_Sampler2", 1, image2);
    draw(gl, page, program);
  });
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

/**
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {string} sampler
 * @param {number} texUnit @param {HTMLImageElement} image
 */
function loadTexture(gl, program, sampler, texUnit, image) {
  const texture = gl.createTexture();
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.activeTexture(gl.TEXTURE0 + texUnit);
  gl.bindTexture(gl.TEXTURE_2D, texture);

  // With no mipmaps and no repeating, a picture of any size will do.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, image);

  const u_Sampler = gl.getUniformLocation(program, sampler);
  gl.uniform1i(u_Sampler, texUnit);
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program */
function draw(gl, page, program) {
  // Both textures stay bound throughout. Only the shader decides how they are combined.
  const u_DrawIndex = gl.getUniformLocation(program, "u_DrawIndex");
  gl.clear(gl.COLOR_BUFFER_BIT);
  if (page.get("view") === "ops") {
    drawEveryOp(gl, u_DrawIndex);
  } else {
    const index = OPS.indexOf(page.get("op"));
    gl.uniform1f(u_DrawIndex, index + 1.0);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}

/** @param {WebGLRenderingContext} gl @param {WebGLUniformLocation | null} u_DrawIndex */
function drawEveryOp(gl, u_DrawIndex) {
  const width = Math.floor(gl.drawingBufferWidth / 3);
  const height = Math.floor(gl.drawingBufferHeight / 2);
  const gap = Math.floor(Math.min(width, height) / 32);
  for (let cell = 0; cell < 6; cell++) {
    const [x, y] = [(cell % 3) * width, (1 - Math.floor(cell / 3)) * height];
    gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
    gl.uniform1f(u_DrawIndex, cell + 1.0);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
