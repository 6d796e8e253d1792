// Lets the reader ask any picture of the lesson about a pixel. The story's scripts load on first use.

import { fromFlags, withScene } from "./canvas.js";
import { all, button, make, say } from "./dom.js";
import { STORY_MISSING } from "./runner.js";

/** @typedef {import("./runner.js").Runner} Runner */
/** @typedef {[number, number]} Pixel from the picture's top left */

/** @type {Record<string, Pixel | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} live @param {Runner} runner */
export function startProbes(live, runner) {
  /** @type {Promise<import("./story.js").Story | undefined> | undefined} */
  let loading;
  /** @type {import("./story.js").Story | undefined} */
  let story;
  const missing = make("p", { className: "notice", role: "alert" }, STORY_MISSING);

  /** Opens the story under a block of the page, or says there that it can't. @param {Element} block @param {Pixel} [pixel] */
  async function ask(block, pixel) {
    loading ??= import("./story.js").then(({ Story }) => {
      const made = new Story(runner);
      listen(made.picture, () => made.block ?? live, true);
      return made;
    }, () => (loading = undefined));
    story = await loading;
    if (story) missing.remove();
    else block.after(missing);
    await story?.open(block, pixel);
    return story;
  }

  /** @param {HTMLCanvasElement} canvas @param {() => Element} block @param {boolean} isOwn the story's own picture */
  function listen(canvas, block, isOwn) {
    /** Only the live canvas passes input on, and a lesson that listens has all but Ctrl's and Cmd's. */
    const isOurs = (/** @type {InputKind} */ kind, /** @type {MouseEvent | KeyboardEvent} */ event) =>
      canvas !== runner.host.canvas || !runner.host.listens(kind) || event.ctrlKey || event.metaKey;
    const askAt = (/** @type {MouseEvent} */ { offsetX, offsetY }) =>
      ask(block(), [(offsetX * canvas.width) / canvas.clientWidth, (offsetY * canvas.height) / canvas.clientHeight]);
    /** @type {"drag" | "tap" | null} */
    let gesture = null;

    canvas.tabIndex = 0;
    canvas.dataset.probe = "";
    canvas.addEventListener("pointerdown", (event) => {
      // A finger on a picture may mean to scroll, so only the story's own follows it.
      const kind = event.pointerType === "touch" && !isOwn ? "tap" : "drag";
      gesture = event.button === 0 && isOurs("pointer", event) ? kind : null;
      if (gesture !== "drag") return;
      canvas.setPointerCapture(event.pointerId);
      askAt(event);
    });
    canvas.addEventListener("pointermove", (event) => gesture === "drag" && askAt(event));
    canvas.addEventListener("pointercancel", () => (gesture = null));
    canvas.addEventListener("pointerup", (event) => {
      if (gesture === "tap") askAt(event);
      // Scrolling any sooner would move the picture from under the pointer.
      if (gesture && !isOwn) loading?.then((opened) => opened?.reveal());
      gesture = null;
    });
    canvas.addEventListener("keydown", (event) => {
      const step = story?.block ? ARROWS[event.key] : undefined;
      if (event.key === "Escape") story?.close();
      if (!isOurs("key", event) || event.altKey || !(step || event.key === "Enter")) return;
      event.preventDefault();
      event.stopPropagation();
      const [[x, y], [dx, dy], far] = [story?.pixel ?? [0, 0], step ?? [0, 0], event.shiftKey ? 10 : 1];
      ask(block(), step && [x + dx * far, y + dy * far]).then((opened) => step ?? opened?.reveal());
    });
  }

  listen(runner.host.canvas, () => live, false);
  for (const preview of all(".preview canvas, .output canvas")) {
    listen(/** @type {HTMLCanvasElement} */ (preview), () => preview.closest(".shader, .copyable") ?? live, false);
  }
  for (const block of all(".pixel")) {
    const [x, y] = (block.dataset.pixel ?? "").split(",").map(Number);
    /** @type {import("./runner.js").Command} */
    const command = { settings: fromFlags(block.dataset.flags?.match(/\S+/g) ?? []), assets: [] };
    const tell = async () => {
      // Without a `--time`, the terminal tells of a screenshot's second.
      if (runner.lesson.animated) command.settings.time ??= withScene(runner.lesson, command.settings).time ?? String(runner.lesson.stillTime);
      await runner.obey(command);
      (await ask(block, [x, y]))?.reveal();
    };
    block.firstElementChild?.append(make("div", "run", button("", say("Tell this pixel's story here", "在这里讲解这个像素"), tell)));
  }

  const hint = make("small");
  runner.addEventListener("run", () => {
    hint.textContent = runner.host.listens("pointer")
      ? say("Or click any pixel with Ctrl or Cmd held.", "也可以按住 Ctrl 或 Cmd 单击任意像素。")
      : say("Or click any pixel of the picture.", "也可以直接单击画面上的任意像素。");
  });
  const open = async () => (await ask(live))?.reveal();
  return make("div", "asking", button("", say("Why this colour?", "为什么是这个颜色？"), open), hint);
}
