// Makes a shader's listing an editor: a see-through text area over the highlighted lines.

import { messagesOf } from "./canvas.js";
import { copyButton } from "./copy.js";
import { button, make, one, say } from "./dom.js";
import { normalised } from "./edit.js";
import { highlightLines } from "./highlight.js";
import { shadersOf } from "./rehearsal.js";

/** @typedef {import("./runner.js").Runner} Runner */
/** @typedef {import("./edit.js").Edit} Edit */

/** How long typing must pause before the lesson runs again. */
const PAUSE_MS = 250;

/** @param {HTMLElement} root @param {Runner} runner */
export function startEditor(root, runner) {
  const file = root.dataset.file ?? "";
  const edit = /** @type {Edit} */ (runner.edits.get(file));
  const input = make("textarea", { ariaLabel: file, spellcheck: false, autocapitalize: "off" });
  const lines = make("div", { className: "lines", ariaHidden: "true" });
  const status = make("span", { className: "status", role: "status" });
  const errors = make("pre", { className: "explanations", role: "status" });
  const show = button("use", say("Switch to a scene that uses it", "切换到用它的场景"), () => runner.runWith(file));
  /** @param {string} className @param {string} label @param {() => void} change */
  const action = (className, label, change) =>
    button(className, label, () => {
      change();
      showText();
      runner.runWith(file);
    });
  const reset = action("reset", "", () => (edit.displaced?.by === "reset" ? edit.undo() : edit.reset()));
  const release = action("release", "", () => edit.release());
  const swap = action("swap", say("Bring back the other text", "换回另一份文本"), () => edit.undo());
  const warning = make("span");
  const notice = make("p", { className: "notice", role: "alert" }, warning, release, swap);
  let timer = 0;

  function showText() {
    if (input.value !== edit.text) input.value = edit.text;
    lines.replaceChildren(...highlightLines("glsl", edit.text).map(numbered));
    const canUndo = edit.displaced?.by === "reset";
    reset.textContent = canUndo ? say("Undo reset", "撤销还原") : say("Reset", "还原");
    reset.disabled = !edit.isEdited && !canUndo;
    showNotice();
  }

  function showNotice() {
    warning.textContent = warningOf(edit);
    notice.hidden = !warning.textContent;
    release.textContent = edit.hold === "slow" ? say("Run it anyway", "仍然运行") : say("Try it again", "再试一次");
    release.hidden = !edit.hold;
    swap.hidden = edit.displaced?.by !== "tab";
  }

  /** @param {() => unknown} run */
  function runSoon(run) {
    showText();
    clearTimeout(timer);
    timer = setTimeout(run, PAUSE_MS);
  }
  input.oninput = () => {
    edit.type(input.value);
    runSoon(() => runner.runWith(file));
  };
  edit.addEventListener("elsewhere", () => runSoon(() => runner.run()));

  runner.addEventListener("run", () => {
    const isUsed = runner.uses(file);
    const { failure, explanations } = runner.trouble ? { failure: null, explanations: [] } : (runner.rejected ?? runner.report);
    const own = explanations.filter((explanation) => explanation.place?.file === file);
    // An error in linking may lie in the shader that wasn't edited, so an edited one shows them all.
    const shown = edit.isEdited && isUsed ? explanations : own;
    const isBroken = failure !== null && (own.length > 0 || (edit.isEdited && isUsed));
    errors.textContent = messagesOf({ explanations: shown, failure: isBroken && shown.length === 0 ? failure : null });
    [...lines.children].forEach((line, at) => line.classList.toggle("error", own.some((error) => error.place?.line === at + 1)));
    input.ariaInvalid = String(isBroken);
    root.classList.toggle("broken", isBroken || edit.hold !== null);
    show.hidden = isUsed || runner.trouble !== "";
    root.classList.toggle("unused", !show.hidden);
    status.textContent = statusOf(edit, runner, isBroken);
    showNotice();
  });

  one(".copy", root).replaceWith(status, reset, copyButton(() => edit.text));
  one("pre", root).replaceWith(notice, make("div", "editor", lines, input), make("div", "preview", runner.makePreview(), show), errors);
  root.classList.add("editable");
  showText();
}

/** @param {Edit} edit @param {Runner} runner @param {boolean} isBroken */
function statusOf(edit, runner, isBroken) {
  const drawn = normalised(shadersOf(runner.report).get(edit.file) ?? "");
  if (runner.trouble) return runner.trouble;
  if (!runner.uses(edit.file)) return say("This scene doesn't use it", "当前场景没有用到它");
  if (runner.report.failure) return say("The lesson can't draw", "本课无法绘制");
  if (drawn !== normalised(edit.text) || isBroken) {
    const isOriginal = [...shadersOf(runner.report)].every(([file, text]) => normalised(text) === runner.edits.get(file)?.original);
    return isOriginal
      ? say("Showing the lesson's own picture", "改动未生效，显示的是本课原来的画面")
      : say("Showing the last picture that worked", "改动未生效，保留上一个正常的画面");
  }
  if (!edit.isEdited) return say("Edit it, and the picture follows", "可以直接修改，画面随之更新");
  if (edit.isSaved) return say("Edited, and kept in this browser", "已修改，并保存在此浏览器中");
  return say("Edited. This browser can't keep it", "已修改，但此浏览器无法保存");
}

/** @param {Edit} edit */
function warningOf({ hold, displaced }) {
  if (hold === "slow") {
    return say("This shader's loops would take so long that the page would freeze, so it wasn't run.", "这个着色器的循环耗时太长，会让页面卡死，所以没有运行。");
  }
  if (hold === "hung") {
    return say("The last try of this shader hung or took very long, so it wasn't run again. Shorten its loops first.", "上次运行这个着色器时页面卡住或耗时过长，所以没有再运行。请先缩短其中的循环。");
  }
  return displaced?.by === "tab" ? say("This shader was also edited in another tab.", "这个着色器在另一个标签页中也被修改过。") : "";
}

/** @param {HTMLElement} code @param {number} index */
function numbered(code, index) {
  const line = make("div", "line", code);
  line.dataset.line = String(index + 1);
  return line;
}
