// Records the calls that a twin makes on a real context, in the shape of the Rust layer's record.

const KINDS = new Map([
  ["createBuffer", "buffer"],
  ["createTexture", "texture"],
  ["createShader", "shader"],
  ["createProgram", "program"],
  ["createFramebuffer", "framebuffer"],
  ["createRenderbuffer", "renderbuffer"],
]);
const TAKES_ATTRIBUTE = /^(vertexAttrib|getVertexAttrib|(en|dis)ableVertexAttribArray)/;

/** Adds every later call on `gl` to `calls`. @param {WebGLRenderingContext} gl @param {Call[]} calls */
export function recordCalls(gl, calls) {
  const names = new Names();
  const members = Object.getOwnPropertyDescriptors(WebGLRenderingContext.prototype);
  for (const [name, { value: method }] of Object.entries(members)) {
    if (typeof method !== "function" || name === "constructor") continue;
    /** @param {unknown[]} args */
    const recorded = (...args) => {
      // Arrays are copied now, because the twin may fill them again.
      calls.push({ name, args: args.map((arg, at) => names.spell(name, arg, at)), file: "webgl.js", line: twinLine() });
      const result = method.apply(gl, args);
      names.learn(name, args, result);
      return result;
    };
    Reflect.set(gl, name, recorded);
  }
}

/** The innermost line of the twin on the stack, or 0. */
function twinLine() {
  return Number(/\/webgl\.js:(\d+)/.exec(new Error().stack ?? "")?.[1] ?? 0);
}

/** Names for what differs from driver to driver: objects and locations. */
class Names {
  /** @type {Map<unknown, Arg>} */
  #objects = new Map();
  /** @type {Map<string, number>} */
  #counts = new Map();
  /** The name that each location was last looked up by. @type {Map<unknown, string>} */
  #attributes = new Map();

  /** @param {string} call @param {unknown[]} args @param {unknown} result */
  learn(call, args, result) {
    const kind = KINDS.get(call);
    if (kind) {
      const count = (this.#counts.get(kind) ?? 0) + 1;
      this.#counts.set(kind, count);
      this.#objects.set(result, { object: kind + count });
    } else if (call === "getUniformLocation" && result) {
      this.#objects.set(result, { uniform: String(args[1]) });
    } else if (call === "getAttribLocation") {
      this.#attributes.set(result, String(args[1]));
    }
  }

  /** @param {string} call @param {unknown} arg @param {number} position @returns {Arg} */
  spell(call, arg, position) {
    const attribute = position === 0 && TAKES_ATTRIBUTE.test(call) && this.#attributes.get(arg);
    // A failed look-up gives -1, which is no location.
    if (attribute && Number(arg) >= 0) return { attribute: { name: attribute, index: Number(arg) } };
    if (position === 1 && call === "shaderSource") return { source: { file: "", text: String(arg) } };
    if (arg instanceof HTMLImageElement) {
      return { image: { name: arg.alt, width: arg.naturalWidth, height: arg.naturalHeight } };
    }
    if (position > 0 && /^(uniform|vertexAttrib).*v$/.test(call) && typeof arg === "object") {
      const numbers = Array.from(/** @type {ArrayLike<number>} */ (arg));
      return call.endsWith("iv") ? { ints: numbers } : { floats: numbers };
    }
    if (ArrayBuffer.isView(arg) && call === "readPixels") return { output: arg.byteLength };
    if (ArrayBuffer.isView(arg)) return data(new Uint8Array(arg.buffer, arg.byteOffset, arg.byteLength));
    if (arg instanceof ArrayBuffer) return data(new Uint8Array(arg));
    if (arg === null) return /** @type {Arg} */ ("null");
    if (typeof arg === "boolean") return { bool: arg };
    if (typeof arg === "number") return Number.isSafeInteger(arg) ? { int: arg } : { float: arg };
    // A misspelt constant is undefined, and shows as that word.
    return this.#objects.get(arg) ?? { text: String(arg) };
  }
}

/** @param {Uint8Array} bytes @returns {Arg} */
function data(bytes) {
  return { data: { bytes: [...bytes], shownAs: "Uint8" } };
}
