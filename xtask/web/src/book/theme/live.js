// Puts the running lesson in place of its screenshot, with its controls and its command.

import { Widgets, commandLine, messagesOf, readPicture } from "./canvas.js";
import { copyButton } from "./code.js";
import { startCommands } from "./commands.js";
import { all, button, make, one, say } from "./dom.js";
import { startEditor } from "./editor.js";
import { Runner } from "./runner.js";
import { startStepper } from "./stepper.js";

const LARGEST_FILE_MB = 200;

/** @param {HTMLElement} root */
export async function startLesson(root) {
  const [stage, screenshot] = [one(".stage", root), one("img", root)];
  const canvas = make("canvas", { role: "img", ariaLabel: screenshot.getAttribute("alt") });
  let runner;
  try {
    runner = await Runner.load(root.dataset.lesson ?? "", canvas);
  } catch (error) {
    const note = say("This is a screenshot, as the lesson can't run here.", "本课无法在这里运行，上图是截图。");
    root.append(make("p", "note", `${note} ${error instanceof Error ? error.message : error}`));
    return;
  }

  const notice = make("p", { className: "notice", role: "alert" });
  const panel = make("div", "panel", controls(runner), ...pauseButton(runner), ...pictures(runner, root, notice));
  root.prepend(panel);
  root.append(command(runner), notice, explanations(runner));
  runner.addView(stage);
  runner.host.addEventListener("error", (event) => (notice.textContent = /** @type {ErrorEvent} */ (event).message));
  canvas.addEventListener("webglcontextlost", () => {
    notice.textContent = say("The browser took WebGL away. Reload the page.", "浏览器收回了 WebGL 上下文，请刷新页面。");
  });
  startCommands(runner);
  all(".shader").forEach((shader) => startEditor(shader, runner));
  startStepper(one(".stepper"), runner);

  await runner.run();
  screenshot.replaceWith(canvas);
  root.classList.add("running");
  // The page's own command would only repeat the one that follows the controls.
  const next = root.nextElementSibling;
  if (next?.querySelector("pre")?.textContent.trim() === commandLine(runner.lesson, {})) next.remove();
}

/** @param {Runner} runner */
function controls(runner) {
  const { lesson } = runner;
  /** @type {Control} */
  const loadOrder = {
    name: "load-order",
    key: "",
    help: { en: "The order in which the pictures arrive", zh: "图片加载完成的先后顺序" },
    kind: "word",
    default: "forward",
    values: ["forward", "reverse"],
  };
  // Every lesson takes this flag, but it matters only where the page discusses it.
  const extras = one("main").textContent.includes("--load-order") ? [loadOrder] : [];
  const shown = { ...lesson, controls: [...lesson.controls, ...extras] };
  const widgets = new Widgets(shown, (settings) => {
    runner.settings = settings;
    runner.run();
  });
  const numbers = lesson.controls.filter(({ kind }) => kind === "number");
  const updateSliders = numbers.map((control) => addSlider(widgets.element, control));
  runner.addEventListener("run", () => {
    widgets.settings = runner.settings;
    widgets.show(runner.report.values);
    updateSliders.forEach((update) => update());
  });
  return widgets.element;
}

/**
 * A slider over the values that the control's key reaches. The field beside it takes any other.
 * @param {HTMLFormElement} form @param {Control} control @returns {() => void} moves it to the field's value
 */
function addSlider(form, { name, values, max: limit = 0 }) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const highest = Math.max(...values.map(Number));
  const max = limit <= 2 * highest ? limit : highest;
  const step = max > 20 ? "1" : max > 2 ? "0.1" : "0.01";
  const slider = make("input", { type: "range", min: "0", max: String(max), step, ariaLabel: `--${name}` });
  slider.oninput = () => {
    field.value = slider.value;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  };
  slider.onchange = (event) => event.stopPropagation();
  field.after(slider);
  return () => (slider.value = field.value);
}

/** @param {Runner} runner */
function pauseButton(runner) {
  // One of the page's commands may have stopped the clock with --time.
  const isStill = () => runner.paused || "time" in runner.settings;
  const label = () => (pause.textContent = isStill() ? say("Play", "播放") : say("Pause", "暂停"));
  const pause = button("pause", "", () => {
    runner.paused = !isStill();
    const { time, ...settings } = runner.settings;
    if (time !== undefined) Object.assign(runner, { settings }).run();
    label();
  });
  runner.addEventListener("run", label);
  return runner.lesson.animated ? [pause, button("", say("Restart", "重播"), () => runner.run())] : [];
}

/**
 * Takes the reader's pictures from a button, or from a drop on `zone`.
 * @param {Runner} runner @param {HTMLElement} zone @param {HTMLElement} notice
 */
function pictures(runner, zone, notice) {
  const most = runner.lesson.images;
  if (most === 0) return [];

  /** @param {File[]} files */
  const use = async (files) => {
    try {
      const large = files.find(({ size }) => size > LARGEST_FILE_MB * 1e6);
      if (large) throw new Error(say(`${large.name} is over ${LARGEST_FILE_MB} MB.`, `${large.name} 超过了 ${LARGEST_FILE_MB} MB。`));
      if (files.length > most) throw new Error(say(`Too many pictures: this lesson takes ${most}.`, `图片太多：本课最多用 ${most} 张。`));
      runner.images = await Promise.all(files.map(readPicture));
      notice.textContent = "";
      await runner.run();
    } catch (error) {
      notice.textContent = error instanceof Error ? error.message : String(error);
    }
  };
  const input = make("input", { type: "file", accept: "image/*", multiple: most > 1, hidden: true });
  input.onchange = () => use([...(input.files ?? [])]).then(() => (input.value = ""));
  const choose = button("", say("Use your own picture…", "换成自己的图片…"), () => input.click());
  const restore = button("restore", say("Restore", "恢复原图"), () => use([]));
  runner.addEventListener("run", () => (restore.hidden = runner.images.length === 0));

  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("dropping");
  };
  zone.ondragleave = () => zone.classList.remove("dropping");
  zone.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) use(files);
  };
  const hint = most > 1
    ? say(`Or drop up to ${most} on the canvas.`, `也可以拖到画布上，最多 ${most} 张。`)
    : say("Or drop one on the canvas.", "也可以把图片拖到画布上。");
  const privacy = say(" Pictures stay on your computer.", "图片不会上传。");
  return [make("div", "pictures", input, choose, restore, make("small", "", hint + privacy))];
}

/** @param {Runner} runner */
function command(runner) {
  const code = make("code");
  const edited = make("small", "", say("The picture uses your shader edits. This command doesn't.", "画面用的是你改过的着色器，这条命令不包含这些改动。"));
  runner.addEventListener("run", () => {
    const line = commandLine(runner.lesson, runner.settings);
    const files = runner.images.map(({ alt, src }) => (src.startsWith("blob:") ? alt : `assets/${alt}`));
    const images = files.map((file) => ` --image ${asArgument(file)}`).join("");
    code.textContent = line + (images && !line.includes(" -- ") ? " --" : "") + images;
    edited.hidden = !Object.keys(runner.edits).some((file) => runner.uses(file));
  });
  return make("div", "command copyable", make("pre", "", code), copyButton(code), edited);
}

/** A file's name, quoted so that a shell reads it as one word and no more. @param {string} name */
function asArgument(name) {
  const path = name.startsWith("-") ? `./${name}` : name;
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return path;
  // PowerShell takes curly quotes for straight ones, so no quoting of these suits every shell.
  return /['‘-‛\p{Cc}]/u.test(path) ? "FILE" : `'${path}'`;
}

/** What the lesson would print in a terminal. @param {Runner} runner */
function explanations(runner) {
  const output = make("pre", { className: "explanations", role: "status" });
  /** @param {RunReport | null} report */
  const show = (report) => {
    const text = report ? messagesOf(report) : "";
    if (text !== output.textContent) output.textContent = text;
  };
  runner.addEventListener("run", () => show(runner.report));
  // A later frame may have more to explain.
  if (runner.lesson.animated) setInterval(() => runner.host.paused || show(runner.host.report()), 1000);
  return output;
}
