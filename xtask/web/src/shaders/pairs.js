// Puts pairs of shaders through plain WebGL, for `cargo xtask parity --shaders`.

import { getContext } from "../../../../crates/gles-canvas/src/browser/host.js";

/** @typedef {{side: number, corners: number[], uniforms: [string, string, number[]][], textures: number[][]}} Setup */
/** @typedef {{isBroken: boolean, vertex: string, fragment: string}} Pair */

/** Gives each pair's outcome, as exchange.rs has it. @param {Setup} setup @param {Pair[]} pairs */
export function tryPairs(setup, pairs) {
  const gl = getContext(Object.assign(document.createElement("canvas"), { width: setup.side, height: setup.side }));
  setup.textures.forEach((texels, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 4, 4, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(texels));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  });
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(setup.corners), gl.STATIC_DRAW);
  const outcomes = pairs.map((pair) => ({ log: "", located: [], pixels: [], ...tryPair(gl, setup, pair) }));
  if (gl.isContextLost()) throw new Error("The browser lost its context.");
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return outcomes;
}

/** @param {WebGLRenderingContext} gl @param {Setup} setup @param {Pair} pair */
function tryPair(gl, setup, { isBroken, vertex, fragment }) {
  const program = gl.createProgram();
  for (const [kind, text] of new Map([[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return { verdict: "doesn't compile", log: gl.getShaderInfoLog(shader) };
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return { verdict: "doesn't link", log: gl.getProgramInfoLog(program) };

  gl.useProgram(program);
  const located = [];
  for (const [method, name, numbers] of setup.uniforms) {
    const location = gl.getUniformLocation(program, name);
    if (location) located.push(name);
    if (!isBroken) Reflect.get(gl, method).call(gl, location, ...(method.includes("Matrix") ? [false] : []), numbers);
  }
  const position = gl.getAttribLocation(program, "a_Position");
  if (position >= 0) located.push("a_Position");
  if (isBroken) return { verdict: "links", located };

  gl.vertexAttribPointer(position, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(position);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  const pixels = new Uint8Array(setup.side * setup.side * 4);
  gl.readPixels(0, 0, setup.side, setup.side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return { verdict: "links", located, pixels: Array.from(pixels) };
}
