// Draws a lesson's scenes for `cargo xtask parity`.

import { Host } from "../../../../crates/gles-canvas/src/browser/host.js";
import { fetchLesson } from "../../../../crates/gles-canvas/src/browser/lesson.js";

/**
 * One host draws every scene, as on a page of the book, so state that outlives a run shows up.
 * @param {"twin" | "rust"} side @param {string} name
 */
export async function drawScenes(side, name) {
  const lesson = await fetchLesson(name);
  const host = await Host[side](lesson, document.createElement("canvas"));
  const drawn = [];
  for (const { name: scene } of lesson.scenes) {
    const report = await host.start({ settings: { scene }, record: "calls", still: true });
    drawn.push({ report, picture: host.canvas.toDataURL() });
  }
  return drawn;
}

/** The calls of one run for each of `settings`. @param {"twin" | "rust"} side @param {string} name @param {Settings[]} settings */
export async function recordRuns(side, name, settings) {
  const host = await Host[side](await fetchLesson(name), document.createElement("canvas"));
  const records = [];
  for (const each of settings) {
    records.push((await host.start({ settings: each, record: "calls", still: true }))?.calls);
  }
  return records;
}
