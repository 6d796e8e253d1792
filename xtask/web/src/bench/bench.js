// The browser's side of `cargo xtask bench`.

import { Host } from "../../../../crates/gles-canvas/src/browser/host.js";
import { fetchAsset, fetchLesson, readPicture } from "../../../../crates/gles-canvas/src/browser/lesson.js";

/**
 * The seconds from nothing to the PNG of a lesson's first scene.
 * @param {"twin" | "rust"} side @param {string} name
 * @param {string | null} size of the canvas; without one, the lesson gets the photo
 */
export async function timeLarge(side, name, size) {
  const start = performance.now();
  const lesson = await fetchLesson(name);
  const host = await Host[side](lesson, document.body.appendChild(document.createElement("canvas")));
  const photo = size ? null : await (await fetch(new URL("../../photo.jpg", lesson.url))).blob();
  const images = photo ? [await readPicture(new File([photo], "photo.jpg"))] : [];
  const report = await host.start({ settings: size ? { size } : {}, images, still: true });
  if (report?.failure) throw new Error(report.failure.en);
  host.canvas.toDataURL();
  return (performance.now() - start) / 1000;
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
