// Makes recorded calls again on a canvas of its own, to see the picture after each.

import { getContext, numberOf } from "./canvas.js";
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

  /** @param {Arg} arg */
  const revive = (arg) => {
    if (arg.data) return new Uint8Array(arg.data.bytes);
    if (arg.image) return images.get(arg.image.name);
    if (arg.object ?? arg.uniform ?? arg.attribute) return results.get(nameOf(arg)) ?? null;
    if (typeof arg === "string") return null;
    return arg.floats ?? arg.ints ?? arg.source?.text ?? arg.text ?? numberOf(arg);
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

/** @param {Arg} arg */
function nameOf({ object, uniform, attribute }) {
  return [object, uniform, attribute?.name].join("/");
}
