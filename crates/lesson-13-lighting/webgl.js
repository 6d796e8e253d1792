// Works out ambient and directional light at each vertex, and interpolates it.

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("light.vert", "light.frag");
  initBuffers(gl, page, program);
  initLights(gl, page, program);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);
  gl.enable(gl.DEPTH_TEST);

  const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
  const projection = page.perspective(45, aspect, 0.1, 100.0);
  const u_Projection = gl.getUniformLocation(program, "u_Projection");
  gl.uniformMatrix4fv(u_Projection, false, projection);

  const u_ModelView = gl.getUniformLocation(program, "u_ModelView");
  page.loadImage("crate.png", (image) => {
    handleLoadedTexture(gl, program, image);
    /** @param {number} seconds */
    const tick = (seconds) => drawScene(gl, u_ModelView, animate(seconds));
    page.requestAnimationFrames(tick);
  });
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program */
function initBuffers(gl, page, program) {
  const positions = new Float32Array([
    -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
     1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
    -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
    -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
     1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
    -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
  ]);
  // A face's four vertices share its normal, so it is lit evenly and the edges look sharp.
  const faceNormals = new Float32Array([
     0.0,  0.0,  1.0,   0.0,  0.0,  1.0,   0.0,  0.0,  1.0,   0.0,  0.0,  1.0,
     0.0,  0.0, -1.0,   0.0,  0.0, -1.0,   0.0,  0.0, -1.0,   0.0,  0.0, -1.0,
     0.0,  1.0,  0.0,   0.0,  1.0,  0.0,   0.0,  1.0,  0.0,   0.0,  1.0,  0.0,
     0.0, -1.0,  0.0,   0.0, -1.0,  0.0,   0.0, -1.0,  0.0,   0.0, -1.0,  0.0,
     1.0,  0.0,  0.0,   1.0,  0.0,  0.0,   1.0,  0.0,  0.0,   1.0,  0.0,  0.0,
    -1.0,  0.0,  0.0,  -1.0,  0.0,  0.0,  -1.0,  0.0,  0.0,  -1.0,  0.0,  0.0,
  ]);
  // A corner's position points away from the centre. As a normal, it lights the cube like a ball.
  const normals = page.get("normals") === "corners" ? positions : faceNormals;
  const texCoords = new Float32Array(Array(6).fill([0, 0, 1, 0, 1, 1, 0, 1]).flat());
  initArrayBuffer(gl, program, "a_Position", 3, positions);
  initArrayBuffer(gl, program, "a_Normal", 3, normals);
  initArrayBuffer(gl, program, "a_TexCoord", 2, texCoords);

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

/** @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program */
function initLights(gl, page, program) {
  const ambient = page.get("ambient");
  const u_AmbientColor = gl.getUniformLocation(program, "u_AmbientColor");
  gl.uniform3f(u_AmbientColor, ambient, ambient, ambient);

  const directional = page.get("directional");
  const u_DirectionalColor = gl.getUniformLocation(program, "u_DirectionalColor");
  gl.uniform3f(u_DirectionalColor, directional, directional, directional);

  // The light comes over the viewer's right shoulder, and stays there while the cube turns.
  const u_LightDirection = gl.getUniformLocation(program, "u_LightDirection");
  gl.uniform3f(u_LightDirection, -0.25, -0.25, -1.0);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {HTMLImageElement} image
 */
function handleLoadedTexture(gl, program, image) {
  const texture = gl.createTexture();
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  const u_Sampler = gl.getUniformLocation(program, "u_Sampler");
  gl.uniform1i(u_Sampler, 0);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLUniformLocation | null} u_ModelView
 * @param {DOMMatrix} modelView
 */
function drawScene(gl, u_ModelView, modelView) {
  // No call turns lighting on. It is all arithmetic in the shaders.
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.uniformMatrix4fv(u_ModelView, false, modelView.toFloat32Array());
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}

/** @param {number} seconds */
function animate(seconds) {
  return new DOMMatrix().translate(0.0, 0.0, -5.0)
    .rotate(27.0 * seconds, 0, 0)
    .rotate(0, 45.0 * seconds, 0);
}
