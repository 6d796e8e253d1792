// Makes recorded calls again on a plain WebGL context, for the book's stepper and the random check.

import { numberOf } from "./lesson.js";

export class Replayer {
  #gl;
  #images;
  /** What each call returned, by the name that the record gives it. @type {Map<string, unknown>} */
  #results = new Map();
  /** The record's name for the program in use. @type {string | undefined} */
  #program;

  /** @param {WebGLRenderingContext} gl @param {Map<string, TexImageSource>} images by their names in the record */
  constructor(gl, images) {
    this.#gl = gl;
    this.#images = images;
  }

  /** Makes the call, and gives what it returns. @param {Call} call @returns {unknown} */
  perform(call) {
    const { name, args, result } = call;
    const returned = Reflect.get(this.#gl, name).apply(this.#gl, this.argumentsOf(call));
    if (name === "useProgram") this.#program = args[0].object;
    if (result?.object ?? result?.uniform ?? result?.attribute) {
      this.#results.set(keyOf(result), returned);
      // Two programs may each have a variable of this name.
      if (!result.object) this.#results.set(keyOf(result, args[0].object), returned);
    }
    return returned;
  }

  /** The call's arguments, as WebGL takes them. @param {Call} call @returns {any[]} */
  argumentsOf({ args }) {
    return args.map((arg) => this.#revive(arg));
  }

  /** Frees the context. A browser allows few at once, and would drop one that is still wanted. */
  end() {
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** @param {Arg} arg */
  #revive(arg) {
    if (typeof arg === "string") return null;
    if (arg.data) {
      const bytes = new Uint8Array(arg.data.bytes);
      // A texture with packed texels accepts no other kind of array.
      return arg.data.shownAs === "Uint16" ? new Uint16Array(bytes.buffer) : bytes;
    }
    if (arg.output !== undefined) return new Uint8Array(arg.output);
    if (arg.floats) return Float32Array.from(arg.floats, (number) => number ?? NaN);
    if (arg.ints) return new Int32Array(arg.ints);
    if (arg.image) return this.#images.get(arg.image.name);
    if (arg.object ?? arg.uniform ?? arg.attribute) {
      const key = [keyOf(arg, this.#program), keyOf(arg)].find((key) => this.#results.has(key));
      return key ? this.#results.get(key) : (arg.attribute?.index ?? null);
    }
    return arg.source?.text ?? arg.text ?? numberOf(arg);
  }
}

/** @param {Arg} arg @param {string} [program] */
function keyOf({ object, uniform, attribute }, program) {
  return [object, uniform, attribute?.name, program].join("/");
}
