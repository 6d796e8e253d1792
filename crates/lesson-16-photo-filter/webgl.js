// Filters a photo at its own size, with a colour matrix and a 3x3 kernel.

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("quad.vert", "filter.frag");
  initQuad(gl, program);

  const u_ColorMatrix = gl.getUniformLocation(program, "u_ColorMatrix");
  gl.uniformMatrix4fv(u_ColorMatrix, false, colorMatrix(page.get("color")));
  const u_Kernel = gl.getUniformLocation(program, "u_Kernel");
  gl.uniform1fv(u_Kernel, kernel(page.get("kernel")));

  page.loadImage("card-npot.png", (photo) => {
    initTexture(gl, program, photo);
    drawPhoto(gl, page, program, photo);
  });
}

/** @param {string} name */
function colorMatrix(name) {
  // Each line is a column: what the red becomes, then the green, then the blue, and what is added.
  switch (name) {
    case "grey": return [
      0.2126, 0.2126, 0.2126, 0.0,
      0.7152, 0.7152, 0.7152, 0.0,
      0.0722, 0.0722, 0.0722, 0.0,
      0.0,    0.0,    0.0,    1.0,
    ];
    case "sepia": return [
      0.393, 0.349, 0.272, 0.0,
      0.769, 0.686, 0.534, 0.0,
      0.189, 0.168, 0.131, 0.0,
      0.0,   0.0,   0.0,   1.0,
    ];
    case "negative": return [
      -1.0,  0.0,  0.0, 0.0,
       0.0, -1.0,  0.0, 0.0,
       0.0,  0.0, -1.0, 0.0,
       1.0,  1.0,  1.0, 1.0,
    ];
    default: return [
      1.0, 0.0, 0.0, 0.0,
      0.0, 1.0, 0.0, 0.0,
      0.0, 0.0, 1.0, 0.0,
      0.0, 0.0, 0.0, 1.0,
    ];
  }
}

/** @param {string} name */
function kernel(name) {
  // Weights that add up to 1 keep the brightness. Those that add up to 0 leave only the changes.
  switch (name) {
    //                       top row            middle row         bottom row
    case "blur":    return [ 1.0,  2.0,  1.0,   2.0, 4.0,  2.0,   1.0,  2.0,  1.0].map((w) => w / 16.0);
    case "sharpen": return [ 0.0, -1.0,  0.0,  -1.0, 5.0, -1.0,   0.0, -1.0,  0.0];
    case "edges":   return [-1.0, -1.0, -1.0,  -1.0, 8.0, -1.0,  -1.0, -1.0, -1.0];
    case "emboss":  return [-2.0, -1.0,  0.0,  -1.0, 1.0,  1.0,   0.0,  1.0,  2.0];
    default:        return [ 0.0,  0.0,  0.0,   0.0, 1.0,  0.0,   0.0,  0.0,  0.0];
  }
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initQuad(gl, program) {
  const corners = new Float32Array([-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0]);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STATIC_DRAW);

  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_Position);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {HTMLImageElement} photo
 */
function initTexture(gl, program, photo) {
  const texture = gl.createTexture();
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, photo);

  // Every sample is aimed at one texel's centre. Past the border, it gets the border's texel.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  const u_Photo = gl.getUniformLocation(program, "u_Photo");
  gl.uniform1i(u_Photo, 0);
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program
 * @param {HTMLImageElement} photo
 */
function drawPhoto(gl, page, program, photo) {
  // One pixel for each texel. The viewport doesn't follow the canvas by itself.
  const [width, height] = [photo.naturalWidth, photo.naturalHeight];
  page.setCanvasSize(width, height);
  gl.viewport(0, 0, width, height);

  const u_Texel = gl.getUniformLocation(program, "u_Texel");
  gl.uniform2f(u_Texel, 1.0 / width, 1.0 / height);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}
