// Makes a shader's listing an editor: a see-through text area over the highlighted lines.

import { messagesOf } from "./canvas.js";
import { highlightLines } from "./code.js";
import { button, make, one, recall, remember, say } from "./dom.js";

/** How long typing must pause before the lesson runs again. */
const PAUSE_MS = 250;

/** @param {HTMLElement} root @param {import("./runner.js").Runner} runner */
export function startEditor(root, runner) {
  const file = root.dataset.file ?? "";
  const [original, key] = [runner.lesson.shaders[file].trimEnd(), `${runner.lesson.name}/${file}`];
  const input = make("textarea", { value: recall(key) ?? original, ariaLabel: file, spellcheck: false, autocapitalize: "off" });
  const lines = make("div", { className: "lines", ariaHidden: "true" });
  const status = make("span", { className: "status", role: "status" });
  const errors = make("pre", { className: "explanations", role: "status" });
  const show = button("use", say("Switch to a scene that uses it", "切换到用它的场景"), () => runner.runWith(file));
  /** What a reset took away, until the reader types again. @type {string | null} */
  let undone = null;
  let isSaved = true;
  let timer = 0;

  function takeText() {
    const isEdited = input.value !== original;
    if (isEdited) runner.edits[file] = input.value;
    else delete runner.edits[file];
    isSaved = remember(key, isEdited ? input.value : null);
    lines.replaceChildren(...highlightLines("glsl", input.value).map(numbered));
    reset.textContent = undone === null ? say("Reset", "还原") : say("Undo reset", "撤销还原");
    reset.disabled = !isEdited && undone === null;
  }

  const reset = button("reset", "", () => {
    [input.value, undone] = undone === null ? [original, input.value] : [undone, null];
    takeText();
    runner.runWith(file);
  });
  input.oninput = () => {
    undone = null;
    takeText();
    clearTimeout(timer);
    timer = setTimeout(() => runner.runWith(file), PAUSE_MS);
  };

  runner.addEventListener("run", () => {
    const [isUsed, isEdited] = [runner.uses(file), file in runner.edits];
    const { failure, explanations } = runner.rejected ?? runner.report;
    const own = explanations.filter((explanation) => explanation.place?.file === file);
    // An error in linking may lie in the shader that wasn't edited, so an edited one shows them all.
    const shown = isEdited && isUsed ? explanations : own;
    const isBroken = failure !== null && (own.length > 0 || (isEdited && isUsed));
    errors.textContent = messagesOf({ explanations: shown, failure: isBroken && shown.length === 0 ? failure : null });
    [...lines.children].forEach((line, at) => line.classList.toggle("error", own.some((error) => error.place?.line === at + 1)));
    input.ariaInvalid = String(isBroken);
    root.classList.toggle("broken", isBroken);
    root.classList.toggle("unused", !isUsed);
    show.hidden = isUsed;

    if (!isUsed) status.textContent = say("This scene doesn't use it", "当前场景没有用到它");
    else if (isBroken) status.textContent = say("Showing the last picture that worked", "有错误，保留上一个正常的画面");
    else if (!isEdited) status.textContent = say("Edit it, and the picture follows", "可以直接修改，画面随之更新");
    else if (isSaved) status.textContent = say("Edited, and kept in this browser", "已修改，并保存在此浏览器中");
    else status.textContent = say("Edited. This browser can't keep it", "已修改，但此浏览器无法保存");
  });

  one(".head", root).append(status, reset);
  one("pre", root).replaceWith(make("div", "editor", lines, input), make("div", "preview", runner.makePreview(), show), errors);
  root.classList.add("editable");
  takeText();
}

/** @param {HTMLElement} code @param {number} index */
function numbered(code, index) {
  const line = make("div", "line", code);
  line.dataset.line = String(index + 1);
  return line;
}
