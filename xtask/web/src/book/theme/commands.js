// Lets the reader run the page's own `cargo run` commands where they stand.

import { commandLine, fetchAsset, messagesOf } from "./canvas.js";
import { all, button, make, say } from "./dom.js";

/** @typedef {import("./runner.js").Runner} Runner */

/** @param {Runner} runner */
export function startCommands(runner) {
  for (const code of all("main > .copyable .language-sh")) {
    const frame = /** @type {HTMLElement} */ (code.closest(".copyable"));
    const lines = code.textContent.trim().split("\n");
    /** The settings that each button last ran. @type {Map<HTMLElement, Settings>} */
    const chosen = new Map();
    const buttons = lines.flatMap((line, at) => {
      const command = parse(line, runner.lesson);
      if (!command) return [];
      const label = lines.length > 1 ? say(`Run line ${at + 1} here`, `在这里运行第 ${at + 1} 行`) : say("Run it here", "在这里运行");
      const run = button("", label, async () => {
        runner.images = await Promise.all(command.images.map(fetchAsset));
        runner.settings = command.settings;
        chosen.set(run, command.settings);
        await runner.run();
      });
      return [run];
    });
    if (buttons.length === 0) continue;

    const explanations = make("pre", "explanations");
    // A command above the stepper is there to be stepped through, so it needs no picture of its own.
    const hasPicture = !frame.nextElementSibling?.matches(".stepper");
    const output = make("div", { className: "output", hidden: true }, runner.makePreview(), explanations);
    frame.append(make("div", "run", ...buttons), output);
    runner.addEventListener("run", () => {
      for (const run of buttons) run.ariaPressed = String(chosen.get(run) === runner.settings);
      const top = document.activeElement?.getBoundingClientRect().top ?? 0;
      output.hidden = !hasPicture || ![...chosen.values()].includes(runner.settings);
      // Closing a picture further up must not move what the reader is working on.
      scrollBy(0, (document.activeElement?.getBoundingClientRect().top ?? 0) - top);
      explanations.textContent = messagesOf(runner.report);
    });
  }
}

/**
 * @param {string} line @param {Lesson} lesson
 * @returns {{settings: Settings, images: string[]} | null} null if it needs what a page doesn't have
 */
function parse(line, lesson) {
  const start = `${commandLine(lesson, {})} -- `;
  if (!line.startsWith(start)) return null;
  // The stepper shows what these two would print.
  const words = line.slice(start.length).split(/\s+/).filter((word) => word !== "--trace" && word !== "--state");
  const known = ["scene", "size", "time", "load-order", ...lesson.controls.map(({ name }) => name)];
  /** @type {Settings} */
  const settings = {};
  const images = [];
  for (let at = 0; at < words.length; at += 2) {
    const [name, value = ""] = [words[at].slice(2), words[at + 1]];
    if (name === "image" && value.startsWith("assets/")) images.push(value.slice("assets/".length));
    else if (known.includes(name)) settings[name] = value;
    else return null;
  }
  return words.length > 0 ? { settings, images } : null;
}
