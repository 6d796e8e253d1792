// The page of `cargo xtask parity LESSON --open`: the twin beside the Rust, on one set of widgets.

import { Host } from "./host.js";
import { commandLine, fetchLesson, messagesOf, readPicture } from "./lesson.js";
import { Widgets } from "./widgets.js";

/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);

const lesson = await fetchLesson(new URLSearchParams(location.search).get("lesson") ?? "");
const widgets = new Widgets(lesson, restart);
const sides = /** @type {const} */ (["twin", "rust"]).map((side) => ({
  hosted: Host[side](lesson, find(`#${side} canvas`)),
  messages: find(`#${side} pre`),
}));

function restart() {
  find("#command").textContent = commandLine(lesson, widgets.settings);
  return Promise.all(sides.map(restartSide));
}

/** @param {{hosted: Promise<Host>, messages: HTMLElement}} side */
async function restartSide({ hosted, messages }) {
  try {
    const images = await Promise.all([...find("#images input").files].map(readPicture));
    const report = await (await hosted).start({ settings: widgets.settings, images });
    if (!report) return;
    widgets.show(report.values);
    messages.textContent = messagesOf(report);
  } catch (error) {
    messages.textContent = String(error);
  }
}

document.title = find("h1").textContent = lesson.name;
find("#widgets").append(widgets.element);
find("#images").hidden = lesson.images === 0;
find("#images").onchange = restart;
find("#pause").hidden = !lesson.animated;
find("#pause").onchange = () => {
  for (const { hosted } of sides) hosted.then((host) => (host.paused = find("#pause input").checked));
};
await restart();
