// Makes recorded calls again on a canvas of its own, to see the picture after each.

import { Replayer, getContext } from "./canvas.js";
import { make } from "./dom.js";

const PICTURE_WIDTH = 400;

/**
 * @param {Call[]} calls @param {import("./runner.js").Runner["stage"]} stage
 * @returns {HTMLCanvasElement[]} one for each call
 */
export function replay(calls, { images, width, height }) {
  const canvas = make("canvas", { width, height });
  const replayer = new Replayer(getContext(canvas), images);
  const copy = () => {
    const scale = Math.min(1, PICTURE_WIDTH / width);
    const picture = make("canvas", { width: width * scale, height: height * scale });
    picture.getContext("2d")?.drawImage(canvas, 0, 0, picture.width, picture.height);
    return picture;
  };

  let picture = copy();
  const pictures = calls.map((call) => {
    replayer.perform(call);
    if (call.name === "clear" || call.name.startsWith("draw")) picture = copy();
    return picture;
  });
  replayer.end();
  return pictures;
}
