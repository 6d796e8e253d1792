// The browser's side of `cargo xtask bench`.

import { Host } from "../../../../crates/gles-canvas/src/browser/host.js";
import { fetchAsset, fetchLesson, readPicture } from "../../../../crates/gles-canvas/src/browser/lesson.js";

/**
 * Draws a scene with the twin, and gives its PNG.
 * @param {string} name @param {string} scene @param {string} [photo] the address of a picture to use
 */
export async function screenshot(name, scene, photo) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const host = await Host.twin(await fetchLesson(name), canvas);
  const file = photo && new File([await (await fetch(photo)).blob()], photo);
  const images = file ? [await readPicture(file)] : [];
  const report = await host.start({ settings: { scene }, images, still: true });
  if (report?.failure) throw new Error(report.failure.en);
  return canvas.toDataURL();
}

/**
 * A JPEG in base64, with grain enough to be as large as a camera's.
 * @param {number} width @param {number} height
 */
export async function makePhoto(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(await fetchAsset("sky.jpg"), 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const grain = (Math.random() - 0.5) * 20;
    for (let channel = at; channel < at + 3; channel++) pixels.data[channel] += grain;
  }
  context.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}
