// Puts the running lesson in place of its screenshot, with its controls, its messages and its command.

import { commandLine } from "./canvas.js";
import { currentCommand, startCommands } from "./commands.js";
import { controls, transport } from "./controls.js";
import { all, causeOf, make, one, say } from "./dom.js";
import { startEditor } from "./editor.js";
import { messages } from "./messages.js";
import { pictures } from "./pictures.js";
import { carry } from "./place.js";
import { startProbes } from "./probe.js";
import { Runner } from "./runner.js";
import { startStepper } from "./stepper.js";

/** @param {HTMLElement} root */
export async function startLesson(root) {
  const [stage, screenshot] = [one(".stage", root), one("img", root)];
  const canvas = make("canvas", { role: "img", ariaLabel: screenshot.getAttribute("alt") });
  let runner;
  try {
    runner = await Runner.load(root.dataset.lesson ?? "", canvas);
  } catch (error) {
    const note = say("This is a screenshot, as the lesson can't run here. ", "本课无法在这里运行，上图是截图。");
    root.append(make("p", "note", note + causeOf(error)));
    return;
  }

  const refusal = make("p", { className: "notice", role: "alert" });
  const complain = (/** @type {string} */ cause) => (refusal.textContent = cause);
  const panel = make("div", "panel", controls(runner), ...transport(runner), ...pictures(runner, root, complain));
  root.append(make("div", "view", stage, make("div", "messages", refusal, ...messages(runner))), panel, currentCommand(runner));
  runner.clock.addView(stage);
  startCommands(runner);
  all(".shader").forEach((shader) => startEditor(shader, runner));
  startStepper(one(".stepper"), runner);
  panel.append(startProbes(root, runner));

  const { clock } = runner;
  const carried = carry("lesson", () => ({ settings: runner.settings, assets: runner.assets, seconds: clock.seconds, isPaused: clock.isPaused }));
  if (carried) {
    Object.assign(runner, { settings: carried.settings, assets: carried.assets });
    clock.set(carried.seconds);
    if (carried.isPaused) clock.pause();
  }
  await runner.run();
  screenshot.replaceWith(canvas);
  root.classList.add("running");
  // The page's own command would only repeat the one that follows the controls.
  const next = root.nextElementSibling;
  if (next?.querySelector("pre")?.textContent.trim() === commandLine(runner.lesson, {})) next.remove();
}
