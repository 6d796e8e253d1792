// The page of `cargo xtask parity LESSON --open`: the twin beside the Rust, on one set of widgets.

import { Host } from "./host.js";
import { commandLine, fetchLesson, inPageLanguage, messagesOf, readPicture } from "./lesson.js";
import { Widgets } from "./widgets.js";

/** @template {Element} T @param {string} selector @param {new () => T} kind */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-CN" : "en";
const [files, pause] = ["#images", "#pause"].map((label) => find(`${label} input`, HTMLInputElement));
const lesson = await fetchLesson(new URLSearchParams(location.search).get("lesson") ?? "");
const widgets = new Widgets(lesson, restart);
const sides = /** @type {const} */ (["twin", "rust"]).map((side) => ({
  hosted: Host[side](lesson, find(`#${side} canvas`, HTMLCanvasElement)),
  messages: find(`#${side} pre`, HTMLElement),
}));

function restart() {
  find("#command", HTMLElement).textContent = commandLine(lesson, widgets.settings);
  return Promise.all(sides.map(restartSide));
}

/** @param {{hosted: Promise<Host>, messages: HTMLElement}} side */
async function restartSide({ hosted, messages }) {
  try {
    const images = await Promise.all([...(files.files ?? [])].map(readPicture));
    const report = await (await hosted).start({ settings: widgets.settings, images });
    if (!report) return;
    widgets.show(report.values);
    messages.textContent = messagesOf(report);
  } catch (error) {
    messages.textContent = String(error);
  }
}

document.title = find("h1", HTMLElement).textContent = lesson.name;
find("#widgets", HTMLElement).append(widgets.element);
find("#images", HTMLElement).hidden = lesson.images === 0;
find("#pause", HTMLElement).hidden = !lesson.animated;
find("#pause span", HTMLElement).textContent = inPageLanguage({ en: "Pause", zh: "暂停" });
files.onchange = restart;
pause.onchange = () => {
  for (const { hosted } of sides) hosted.then((host) => (host.paused = pause.checked));
};
await restart();
