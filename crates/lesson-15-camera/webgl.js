// Orbits a camera round a scene, with the pointer, the wheel and the keys.

// Where the camera is: on a sphere round the origin, which it looks at. The angles are in degrees.
/** @typedef {{yaw: number, pitch: number, distance: number}} Camera */
/** @typedef {(right: number, up: number, back: number) => void} Orbit */

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const program = page.initShaders("camera.vert", "color.frag");
  initBuffers(gl, program);
  gl.clearColor(0.1, 0.1, 0.2, 1.0);
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE); // No box is ever seen from inside.

  // Three callbacks change the one camera, so they share it.
  let camera = { yaw: 30.0, pitch: 25.0, distance: 11.0 };
  drawScene(gl, page, program, camera);
  /** @type {Orbit} */
  const orbit = (right, up, back) => {
    camera = moved(camera, right, up, back);
    drawScene(gl, page, program, camera);
  };
  listen(page, orbit);
}

/** @param {Page} page @param {Orbit} orbit */
function listen(page, orbit) {
  // The scene follows the hand, so the camera goes the other way. The pointer's y runs down.
  page.onPointer((pointer) => {
    if (pointer.isDown && pointer.action === "move") {
      orbit(-0.5 * pointer.dx, 0.5 * pointer.dy, 0.0);
    }
  });

  page.onWheel((notches) => orbit(0.0, 0.0, notches));

  page.onKey((code, isDown) => {
    if (code === "ArrowLeft" && isDown) orbit(-10.0, 0.0, 0.0);
    if (code === "ArrowRight" && isDown) orbit(10.0, 0.0, 0.0);
    if (code === "ArrowUp" && isDown) orbit(0.0, 10.0, 0.0);
    if (code === "ArrowDown" && isDown) orbit(0.0, -10.0, 0.0);
    if (code === "Equal" && isDown) orbit(0.0, 0.0, -1.0);
    if (code === "Minus" && isDown) orbit(0.0, 0.0, 1.0);
  });
}

/** @param {Camera} camera @param {number} right @param {number} up @param {number} back */
function moved(camera, right, up, back) {
  return {
    yaw: camera.yaw + right,
    // Past 90 degrees, the camera would be upside down.
    pitch: Math.min(Math.max(camera.pitch + up, -90.0), 90.0),
    // Each notch multiplies, so it feels the same from near and from far.
    distance: Math.min(Math.max(camera.distance * 1.1 ** back, 6.0), 30.0),
  };
}

/** @param {Camera} camera */
function viewMatrix(camera) {
  // Place the camera as if it were a model: step back, swing up, then swing round.
  const pose = new DOMMatrix().rotate(0, camera.yaw, 0)
    .rotate(-camera.pitch, 0, 0)
    .translate(0, 0, camera.distance);
  // The eye never leaves the origin, so the world makes the opposite move.
  return pose.inverse();
}

/** @param {WebGLRenderingContext} gl @param {Page} page @param {Camera} camera */
function projectionMatrix(gl, page, camera) {
  const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
  const fov = page.get("fov");
  if (page.get("projection") === "perspective") {
    return page.perspective(fov, aspect, 1.0, 100.0);
  }
  // A box as high as the frustum is at the origin, so that things there keep their size.
  const top = camera.distance * Math.tan((fov / 2.0) * (Math.PI / 180));
  return new DOMMatrix().scale(1 / (top * aspect), 1 / top, -2 / (100.0 - 1.0))
    .translate(0, 0, (100.0 + 1.0) / 2).toFloat32Array();
}

/**
 * @param {WebGLRenderingContext} gl @param {Page} page @param {WebGLProgram} program
 * @param {Camera} camera
 */
function drawScene(gl, page, program, camera) {
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);

  // The whole picture has one projection and one view.
  const projection = projectionMatrix(gl, page, camera);
  const u_Projection = gl.getUniformLocation(program, "u_Projection");
  gl.uniformMatrix4fv(u_Projection, false, projection);
  const u_View = gl.getUniformLocation(program, "u_View");
  gl.uniformMatrix4fv(u_View, false, viewMatrix(camera).toFloat32Array());

  // A floor, and a box on each of the world's axes: red on x, green on y and blue on z.
  drawBox(gl, program, [0.0, -0.7, 0.0], [3.0, 0.2, 3.0], [0.6, 0.6, 0.6]);
  drawBox(gl, program, [2.0, 0.0, 0.0], [0.5, 0.5, 0.5], [1.0, 0.3, 0.2]);
  drawBox(gl, program, [0.0, 1.0, 0.0], [0.5, 1.5, 0.5], [0.3, 0.9, 0.4]);
  drawBox(gl, program, [0.0, 0.0, 2.0], [0.5, 0.5, 0.5], [0.2, 0.5, 1.0]);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {number[]} centre
 * @param {number[]} scale @param {number[]} color
 */
function drawBox(gl, program, centre, scale, color) {
  // Every box is the same cube, with a model matrix of its own.
  const model = new DOMMatrix().translate(...centre).scale(...scale);
  const u_Model = gl.getUniformLocation(program, "u_Model");
  gl.uniformMatrix4fv(u_Model, false, model.toFloat32Array());
  const u_Color = gl.getUniformLocation(program, "u_Color");
  gl.uniform3fv(u_Color, color);
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program */
function initBuffers(gl, program) {
  const positions = new Float32Array([
    -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
     1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
    -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
    -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
     1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
    -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
  ]);
  // Each face has a brightness of its own, so that the edges show.
  const shades = new Float32Array([0.8, 0.5, 1.0, 0.3, 0.6, 0.7].flatMap((s) => [s, s, s, s]));
  initArrayBuffer(gl, program, "a_Position", 3, positions);
  initArrayBuffer(gl, program, "a_Shade", 1, shades);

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
