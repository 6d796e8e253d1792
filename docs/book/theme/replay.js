// Makes recorded calls again on a canvas of its own, to see the picture after each.

import { getContext } from "./canvas.js";
import { make } from "./dom.js";

const PICTURE_WIDTH = 400;

/**
 * @param {Call[]} calls @param {Map<string, HTMLImageElement>} images
 * @param {{width: number, height: number}} size
 * @returns {HTMLCanvasElement[]} one for each call
 */
export function replay(calls, images, { width, height }) {
  const canvas = make("canvas", { width, height });
  const gl = getContext(canvas);
  /** What each call returned, by the name that the record gives it. @type {Map<string, unknown>} */
  const results = new Map();

  /** @param {any} arg */
  const revive = (arg) => {
    if (arg === null || typeof arg !== "object") return arg;
    if (arg.bytes) return new Uint8Array(arg.bytes);
    return arg.floats ?? arg.ints ?? arg.source ?? images.get(arg.image) ?? results.get(nameOf(arg)) ?? null;
  };
  const copy = () => {
    const scale = Math.min(1, PICTURE_WIDTH / width);
    const picture = make("canvas", { width: width * scale, height: height * scale });
    picture.getContext("2d")?.drawImage(canvas, 0, 0, picture.width, picture.height);
    return picture;
  };

  let picture = copy();
  const pictures = calls.map(({ name, args, result }) => {
    results.set(nameOf(Object(result)), Reflect.get(gl, name).apply(gl, args.map(revive)));
    if (name === "clear" || name.startsWith("draw")) picture = copy();
    return picture;
  });
  // A browser allows few contexts at once, and would drop the live lesson's.
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return pictures;
}

/** @param {Record<string, string>} arg */
function nameOf({ object, uniform, attribute }) {
  return [object, uniform, attribute].join("/");
}
