// From the page's `cargo run` commands to the picture, and from the picture to its command.

import { commandLine, withScene } from "./canvas.js";
import { copyButton } from "./copy.js";
import { all, button, holdStill, make, say } from "./dom.js";
import { normalised } from "./edit.js";
import { messages } from "./messages.js";
import { shadersOf } from "./rehearsal.js";
import { asArgument, unbreakable } from "./shell.js";

/** @typedef {import("./runner.js").Runner} Runner */
/** @typedef {import("./runner.js").Command} Command */

/** Lets the reader run the page's own commands where they stand. @param {Runner} runner */
export function startCommands(runner) {
  for (const code of all("main > .copyable .language-sh")) {
    const frame = /** @type {HTMLElement} */ (code.closest(".copyable"));
    const lines = code.textContent.trim().split("\n");
    const runs = lines.flatMap((line, at) => {
      const command = parse(line, runner.lesson);
      if (!command) return [];
      const label = lines.length > 1 ? say(`Run line ${at + 1} here`, `在这里运行第 ${at + 1} 行`) : say("Run it here", "在这里运行");
      return [{ command, run: button("", label, () => runner.obey(command)) }];
    });
    if (runs.length === 0) continue;

    // A command above the stepper is there to be stepped through, so it needs no picture of its own.
    const hasPicture = !frame.nextElementSibling?.matches(".stepper");
    const output = make("div", { className: "output", hidden: true }, runner.makePreview(), ...messages(runner));
    frame.append(make("div", "run", ...runs.map(({ run }) => run)), output);
    runner.addEventListener("run", () => {
      for (const { command, run } of runs) run.ariaPressed = String(command === runner.command);
      // Closing a picture further up must not move what the reader is working on.
      holdStill(document.activeElement, () => {
        output.hidden = !hasPicture || !runs.some(({ command }) => command === runner.command);
      });
    });
  }
}

/** @param {string} line @param {Lesson} lesson @returns {Command | null} null if it needs what a page doesn't have */
function parse(line, lesson) {
  const start = `${commandLine(lesson, {})} -- `;
  if (!line.startsWith(start)) return null;
  // The stepper shows what these two would print.
  const words = line.slice(start.length).split(/\s+/).filter((word) => word !== "--trace" && word !== "--state");
  const known = ["scene", "size", "time", "frames", "events", "load-order", ...lesson.controls.map(({ name }) => name)];
  /** @type {Settings} */
  const settings = {};
  const assets = [];
  for (let at = 0; at < words.length; at += 2) {
    const [name, value = ""] = [words[at].slice(2), words[at + 1]];
    if (name === "image" && value.startsWith("assets/")) assets.push(value.slice("assets/".length));
    else if (known.includes(name)) settings[name] = value;
    else return null;
  }
  return words.length > 0 ? { settings, assets } : null;
}

/** The command that shows the live picture in a window. @param {Runner} runner */
export function currentCommand(runner) {
  const code = make("code");
  const edited = make("small");
  const show = () => {
    const { lesson, assets, pictures } = runner;
    const line = commandLine(lesson, lesson.animated ? withClock(runner) : runner.settings);
    const files = [...assets.map((name) => `assets/${name}`), ...pictures.slice(assets.length).map(({ alt }) => alt)];
    const images = files.map((file) => ` --image ${asArgument(file)}`).join("");
    const text = line + (images && !line.includes(" -- ") ? " --" : "") + images;
    if (text !== code.textContent) code.replaceChildren(...unbreakable(text));
    edited.textContent = noteOnEdits(runner);
    edited.hidden = !edited.textContent;
  };
  runner.addEventListener("run", show);
  runner.clock.addEventListener("change", show);
  return make("div", "command copyable", make("pre", "", code), copyButton(() => code.textContent), edited);
}

/** @param {Runner} runner @returns {Settings} */
function withClock({ lesson, settings, clock }) {
  const { time, ...flags } = withScene(lesson, settings);
  if (clock.isPaused) return Number(time) === clock.seconds ? settings : { ...settings, time: String(clock.seconds) };
  // No flag restarts a clock that the scene has stopped, so the scene's other flags stand for it.
  return time === undefined ? settings : Object.fromEntries(Object.entries(flags).filter(([name]) => name !== "scene"));
}

/** @param {Runner} runner */
function noteOnEdits({ report, edits, trouble }) {
  if (trouble || report.failure) return "";
  const drawn = [...shadersOf(report)].map(([file, text]) => ({ text: normalised(text), edit: edits.get(file) }));
  const isLatest = drawn.every(({ text, edit }) => !edit || text === normalised(edit.text));
  if (drawn.every(({ text, edit }) => !edit || text === edit.original)) {
    return isLatest ? "" : say("Your shader edits don't run, so this is the lesson's own picture.", "你改过的着色器无法运行，所以这是本课原来的画面。");
  }
  return isLatest
    ? say("The picture uses your shader edits. This command doesn't.", "画面用的是你改过的着色器，这条命令不包含这些改动。")
    : say("The picture uses your last shader edits that worked. This command doesn't.", "画面用的是你上一次能运行的着色器改动，这条命令不包含这些改动。");
}
