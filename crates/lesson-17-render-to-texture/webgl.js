// Draws a scene into a texture, then blurs it in two passes.

// A program, and the vertices that it draws.
/** @typedef {{program: WebGLProgram, buffer: WebGLBuffer, a_Position: number}} Shape */

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const cube = initCube(gl, page);
  const corners = new Float32Array([-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0]);
  const quad = initShape(gl, page.initShaders("quad.vert", "blur.frag"), corners);
  gl.clearColor(0.0, 0.0, 0.0, 1.0);

  const [canvasWidth, canvasHeight] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const width = Math.ceil(canvasWidth / page.get("shrink"));
  const height = Math.ceil(canvasHeight / page.get("shrink"));
  const scene = initTarget(gl, width, height);
  attachDepth(gl, width, height);
  const halfBlurred = initTarget(gl, width, height);

  // With a step of 0, every sample is the same texel, so the pass only copies.
  const stepX = page.get("blur-x") ? 1.0 / width : 0.0;
  const stepY = page.get("blur-y") ? 1.0 / height : 0.0;

  page.requestAnimationFrames((seconds) => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, scene.framebuffer);
    gl.viewport(0, 0, width, height);
    drawCube(gl, cube, seconds);

    gl.bindFramebuffer(gl.FRAMEBUFFER, halfBlurred.framebuffer);
    drawBlurred(gl, quad, scene.texture, stepX, 0.0);

    // With no framebuffer bound, drawing goes to the canvas again.
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, canvasWidth, canvasHeight);
    drawBlurred(gl, quad, halfBlurred.texture, 0.0, stepY);
  });
}

/** @param {WebGLRenderingContext} gl @param {number} width @param {number} height */
function initTarget(gl, width, height) {
  // The texture gets a size, but no texels. Drawing will fill it.
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { framebuffer, texture };
}

/** @param {WebGLRenderingContext} gl @param {number} width @param {number} height */
function attachDepth(gl, width, height) {
  // The canvas comes with a depth buffer. A framebuffer has only what is attached to it.
  const depth = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, depth);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT16, width, height);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth);

  if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
    throw new Error("the framebuffer is incomplete");
  }
}

/** @param {WebGLRenderingContext} gl @param {Shape} cube @param {number} seconds */
function drawCube(gl, cube, seconds) {
  useShape(gl, cube, 3);
  const modelView = new DOMMatrix().translate(0.0, 0.0, -5.0)
    .rotate(25.0 * seconds, 0, 0)
    .rotate(0, 35.0 * seconds, 0);
  const u_ModelView = gl.getUniformLocation(cube.program, "u_ModelView");
  gl.uniformMatrix4fv(u_ModelView, false, modelView.toFloat32Array());

  gl.enable(gl.DEPTH_TEST);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_SHORT, 0);
}

/**
 * @param {WebGLRenderingContext} gl @param {Shape} quad @param {WebGLTexture} source
 * @param {number} stepS @param {number} stepT
 */
function drawBlurred(gl, quad, source, stepS, stepT) {
  useShape(gl, quad, 2);
  gl.bindTexture(gl.TEXTURE_2D, source);
  const u_Source = gl.getUniformLocation(quad.program, "u_Source");
  gl.uniform1i(u_Source, 0);
  const u_Step = gl.getUniformLocation(quad.program, "u_Step");
  gl.uniform2f(u_Step, stepS, stepT);

  // The quad replaces every pixel, so it needs no depth test, and nothing needs clearing.
  gl.disable(gl.DEPTH_TEST);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

/** @param {WebGLRenderingContext} gl @param {Shape} shape @param {number} size */
function useShape(gl, shape, size) {
  // An attribute's pointer belongs to the context, not to a program, so each pass sets its own.
  gl.useProgram(shape.program);
  gl.bindBuffer(gl.ARRAY_BUFFER, shape.buffer);
  gl.vertexAttribPointer(shape.a_Position, size, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(shape.a_Position);
}

/**
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {Float32Array} positions
 */
function initShape(gl, program, positions) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, positions, gl.STATIC_DRAW);
  const a_Position = gl.getAttribLocation(program, "a_Position");
  return { program, buffer, a_Position };
}

/** @param {WebGLRenderingContext} gl @param {Page} page */
function initCube(gl, page) {
  const program = page.initShaders("cube.vert", "cube.frag");
  const aspect = gl.drawingBufferWidth / gl.drawingBufferHeight;
  const projection = page.perspective(45, aspect, 1.0, 100.0);
  const u_Projection = gl.getUniformLocation(program, "u_Projection");
  gl.uniformMatrix4fv(u_Projection, false, projection);

  // The colour comes from the position alone, so the faces can share the 8 corners.
  const positions = new Float32Array([
    -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0,
    -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0,
  ]);
  const indices = new Uint16Array([
    0, 1, 2,  0, 2, 3,   5, 4, 7,  5, 7, 6,   3, 2, 6,  3, 6, 7,
    4, 5, 1,  4, 1, 0,   1, 5, 6,  1, 6, 2,   4, 0, 3,  4, 3, 7,
  ]);
  const indexBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indexBuffer);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  return initShape(gl, program, positions);
}
