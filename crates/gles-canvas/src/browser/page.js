// The helpers of a twin's `page` that need no clock and no controls.

/** @param {Map<string, string>} shaders @param {string} file */
export function shaderText(shaders, file) {
  const text = shaders.get(file);
  if (text === undefined) throw new Error(`The lesson has no shader ${file}.`);
  return text;
}

/**
 * @param {WebGLRenderingContext} gl @param {Map<string, string>} shaders
 * @param {string} vertexFile @param {string} fragmentFile
 */
export function initShaders(gl, shaders, vertexFile, fragmentFile) {
  const vertexShader = loadShader(gl, gl.VERTEX_SHADER, vertexFile, shaderText(shaders, vertexFile));
  const fragmentShader = loadShader(gl, gl.FRAGMENT_SHADER, fragmentFile, shaderText(shaders, fragmentFile));

  const program = gl.createProgram();
  gl.attachShader(program, vertexShader);
  gl.attachShader(program, fragmentShader);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`${vertexFile} and ${fragmentFile} don't link:\n${gl.getProgramInfoLog(program)}`);
  }
  gl.useProgram(program);
  return program;
}

/**
 * @param {WebGLRenderingContext} gl @param {number} type
 * @param {string} file @param {string} source
 */
function loadShader(gl, type, file, source) {
  const shader = gl.createShader(type);
  if (!shader) throw new Error("The WebGL context is lost.");
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
    throw new Error(`${file} doesn't compile:\n${gl.getShaderInfoLog(shader)}`);
  }
  return shader;
}

/** @param {HTMLImageElement} image */
export function isPowerOfTwo(image) {
  return [image.naturalWidth, image.naturalHeight].every((side) => (side & (side - 1)) === 0);
}

/**
 * DOMMatrix has every other matrix that the lessons need.
 * @param {number} fovyDegrees @param {number} aspect @param {number} near @param {number} far
 */
export function perspective(fovyDegrees, aspect, near, far) {
  const f = 1 / Math.tan((fovyDegrees * Math.PI) / 360);
  // Each line is a column.
  return new Float32Array([
    f / aspect, 0, 0, 0,
    0, f, 0, 0,
    0, 0, (near + far) / (near - far), -1,
    0, 0, (2 * near * far) / (near - far), 0,
  ]);
}
