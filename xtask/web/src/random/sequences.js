// Runs sequences of calls on plain WebGL, for `cargo xtask parity --random`.

import { getContext } from "../../../../crates/gles-canvas/src/browser/host.js";
import { Replayer } from "../../../../crates/gles-canvas/src/browser/replayer.js";

/** @typedef {{width: number, height: number, calls: Call[], images: Record<string, number[]>}} Script */

/**
 * Gives each call's outcome. xtask/native/src/bin/replay/exchange.rs describes both types.
 * @param {Script[]} scripts
 */
export function runScripts(scripts) {
  return scripts.map((script) => {
    const { width, height, calls } = script;
    const gl = getContext(Object.assign(document.createElement("canvas"), { width, height }));
    const replayer = new Replayer(gl, imagesOf(script));
    const run = new Run(gl, replayer);
    const outcomes = calls.map((call) => run.perform(call));
    replayer.end();
    return outcomes;
  });
}

/** @param {Script} script */
function imagesOf({ calls, images }) {
  const used = calls.flatMap(({ args }) => args.flatMap(({ image }) => image ?? []));
  return new Map(used.map(({ name, width }) => [name, new ImageData(new Uint8ClampedArray(images[name]), width)]));
}

class Run {
  #gl;
  #replayer;
  /** The script's name for each object and location. @type {Map<unknown, Arg>} */
  #names = new Map();
  /** WebGL 1 can't read a buffer back. @type {Map<WebGLBuffer, Uint8Array<ArrayBuffer>>} */
  #contents = new Map();
  /** Chromium's getVertexAttrib also remembers refused calls. @type {Map<number, {buffer: WebGLBuffer, bytes: number, stride: number, offset: number}>} */
  #pointers = new Map();
  /** @type {Map<number, any>} */
  #indexTypes = new Map().set(UNSIGNED_BYTE, Uint8Array).set(UNSIGNED_SHORT, Uint16Array);

  /** @param {WebGLRenderingContext} gl @param {Replayer} replayer */
  constructor(gl, replayer) {
    this.#gl = gl;
    this.#replayer = replayer;
  }

  /** @param {Call} call */
  perform(call) {
    const gl = this.#gl;
    const { name } = call;
    const args = this.#replayer.argumentsOf(call);
    const isDraw = name.startsWith("draw");
    // A browser may refuse such a draw or make up values. The layer must refuse it.
    if (isDraw && this.#readsPastAnEnd(name, args)) return null;
    // A failed look-up leaves no location, and neither language lets `getUniform` take none.
    if (name === "getUniform" && !args[1]) return { error: gl.NO_ERROR, result: "null", pixels: [] };

    // What `readPixels` fills has to be at hand afterwards.
    const isRead = name === "readPixels";
    const returned = isRead ? Reflect.apply(gl.readPixels, gl, args) : this.#replayer.perform(call);
    if (call.result) this.#names.set(returned, call.result);
    const error = gl.getError();
    if (error === gl.NO_ERROR) this.#mirror(name, args);
    const pixels = isDraw ? this.#readPixels() : Array.from(isRead ? args[6] : []);
    return { error, result: this.#toArg(this.#simplify(name, returned)), pixels };
  }

  /** A result that is a record or a list, as the layer records it. @param {string} name @param {any} value */
  #simplify(name, value) {
    if (name === "getExtension") return value !== null;
    if (!value) return value;
    if (name === "getSupportedExtensions") return EXTENSIONS.filter((known) => value.includes(known)).join(" ");
    if (name === "getContextAttributes") return [value.alpha, value.depth, value.stencil, value.antialias];
    if (name === "getShaderPrecisionFormat") return [value.rangeMin, value.rangeMax, value.precision];
    if (name === "getAttachedShaders") return Array.from(value, (shader) => this.#names.get(shader)?.object).join(" ");
    return name.startsWith("getActive") ? `${value.name} ${value.size} ${value.type}` : value;
  }

  /** A result, as the record has it. @param {any} value @returns {Arg | "null"} */
  #toArg(value) {
    if (value === null || value === undefined) return "null";
    if (typeof value === "boolean") return { bool: value };
    if (typeof value === "number") return Number.isInteger(value) ? { int: value } : { float: value };
    if (typeof value === "string") return { text: value };
    if (Symbol.iterator in value) return { floats: Array.from(value, Number) };
    return this.#names.get(value) ?? { text: String(value) };
  }

  #readPixels() {
    const gl = this.#gl;
    const { width, height } = gl.canvas;
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    // An error from this reading is no part of the next call's outcome.
    gl.getError();
    return Array.from(pixels);
  }

  /** @param {number} target */
  #bound(target) {
    const gl = this.#gl;
    return gl.getParameter(target === gl.ARRAY_BUFFER ? gl.ARRAY_BUFFER_BINDING : gl.ELEMENT_ARRAY_BUFFER_BINDING);
  }

  /** @param {string} name @param {any[]} args */
  #mirror(name, args) {
    const [target, second, third] = args;
    if (name === "bufferData") {
      this.#contents.set(this.#bound(target), new Uint8Array(second.buffer ?? second));
    } else if (name === "bufferSubData") {
      this.#contents.get(this.#bound(target))?.set(new Uint8Array(third.buffer), second);
    } else if (name === "getExtension") {
      if (target.toLowerCase() === "oes_element_index_uint") this.#indexTypes.set(UNSIGNED_INT, Uint32Array);
    } else if (name === "vertexAttribPointer") {
      const [index, size, type, , stride, offset] = args;
      const bytes = size * (BYTES.get(type) ?? 0);
      this.#pointers.set(index, { buffer: this.#bound(this.#gl.ARRAY_BUFFER), bytes, stride: stride || bytes, offset });
    }
  }

  /** Worked out from the calls that the browser accepted, so it shares nothing with the layer. @param {string} name @param {any[]} args */
  #readsPastAnEnd(name, args) {
    const gl = this.#gl;
    const last = name === "drawArrays" ? lastOfArrays(args) : this.#largestIndex(args);
    if (last === null) return false;
    // The shaders read attributes 0 and 1.
    return [0, 1].some((index) => {
      const pointer = this.#pointers.get(index);
      if (!pointer?.buffer || !gl.getVertexAttrib(index, gl.VERTEX_ATTRIB_ARRAY_ENABLED)) return false;
      const { buffer, bytes, stride, offset } = pointer;
      return offset + last * stride + bytes > (this.#contents.get(buffer)?.length ?? 0);
    });
  }

  /** Null if the draw is empty, or is wrong in a way that leaves the browser no choice. @param {any[]} args */
  #largestIndex([, count, type, offset]) {
    const gl = this.#gl;
    const Indices = this.#indexTypes.get(type);
    const bytes = this.#contents.get(this.#bound(gl.ELEMENT_ARRAY_BUFFER));
    if (!Indices || !bytes || count <= 0 || offset < 0 || offset % Indices.BYTES_PER_ELEMENT !== 0) return null;
    if (offset + count * Indices.BYTES_PER_ELEMENT > bytes.length) return null;
    return Math.max(...new Indices(bytes.buffer, offset, count));
  }
}

/** @param {any[]} args */
function lastOfArrays([, first, count]) {
  return first >= 0 && count > 0 ? first + count - 1 : null;
}

const { BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT, FLOAT } = WebGLRenderingContext;
const EXTENSIONS = ["OES_element_index_uint", "OES_standard_derivatives"];
const BYTES = new Map([[BYTE, 1], [UNSIGNED_BYTE, 1], [SHORT, 2], [UNSIGNED_SHORT, 2], [FLOAT, 4]]);
