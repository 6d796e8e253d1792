// Compiles two shaders, links them, and draws one triangle.

/** @param {WebGLRenderingContext} gl @param {Page} page */
export default function start(gl, page) {
  const vertexSource = page.shaderText("triangle.vert");
  const fragmentSource = page.shaderText("color.frag");
  const program = initShaders(gl, vertexSource, fragmentSource);
  const n = initVertexBuffers(gl, program, page.get("top"));

  // A uniform has one value for the whole draw.
  const u_Color = gl.getUniformLocation(program, "u_Color");
  gl.uniform4f(u_Color, 1.0, page.get("green"), 0.0, 1.0);

  gl.clearColor(0.1, 0.2, 0.3, 1.0);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, n);
}

/** @param {WebGLRenderingContext} gl @param {string} vertexSource @param {string} fragmentSource */
// From lesson 01 on, page.initShaders makes these calls.
function initShaders(gl, vertexSource, fragmentSource) {
  const vertexShader = loadShader(gl, gl.VERTEX_SHADER, vertexSource);
  const fragmentShader = loadShader(gl, gl.FRAGMENT_SHADER, fragmentSource);

  const program = gl.createProgram();
  gl.attachShader(program, vertexShader);
  gl.attachShader(program, fragmentShader);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`could not link: ${gl.getProgramInfoLog(program)}`);
  }

  gl.useProgram(program);
  return program;
}

/** @param {WebGLRenderingContext} gl @param {number} kind @param {string} source */
function loadShader(gl, kind, source) {
  const shader = gl.createShader(kind);
  if (!shader) throw new Error("could not create a shader");
  gl.shaderSource(shader, source);
  gl.compileShader(shader);

  // Compiling returns nothing, so we have to ask whether it worked.
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
    throw new Error(`could not compile: ${gl.getShaderInfoLog(shader)}`);
  }
  return shader;
}

/** @param {WebGLRenderingContext} gl @param {WebGLProgram} program @param {number} top */
function initVertexBuffers(gl, program, top) {
  const vertices = new Float32Array([
    // x,  y
     0.0,  top,
    -0.5, -0.5,
     0.5, -0.5,
  ]);
  const n = 3;

  // Copy the numbers to where the graphics processor can read them.
  const vertexBuffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, vertexBuffer);
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);

  // a_Position takes two floats from that buffer for each vertex.
  const a_Position = gl.getAttribLocation(program, "a_Position");
  gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(a_Position);
  return n;
}
