// The panel that tells one pixel's story. There is one, and it moves to the picture that was asked.

import { button, causeOf, holdStill, make, say } from "./dom.js";
import { partsOf } from "./story-parts.js";

/** @typedef {import("./probe.js").Pixel} Pixel */

export class Story {
  /** The block of the page that it stands under, while it is open. @type {Element | null} */
  block = null;
  /** @type {Pixel} */
  pixel;
  /** Its own copy of the picture, with the pixel marked. */
  picture;
  #runner;
  #marker = make("span", "marker");
  #swatch = make("span", "swatch");
  #result = make("span", { className: "result", role: "status" });
  #parts = make("div", "parts");
  #root;
  #isDue = false;
  /** The pixel for which the picture has been drawn again, so that this is tried only once. */
  #retried = "";

  /** @param {import("./runner.js").Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    this.pixel = [runner.host.canvas.width >> 1, runner.host.canvas.height >> 1];
    this.picture = runner.makePreview();
    const title = say("Why this colour?", "为什么是这个颜色？");
    const hint = say("Drag here, or use the arrow keys.", "可以在这里拖动，也可以用方向键。");
    this.#root = make("section", { className: "story", ariaLabel: title },
      make("div", "head", this.#swatch, this.#result, button("close", say("Close", "关闭"), () => this.close())),
      make("div", "where", make("div", "frame", this.picture, this.#marker), make("small", "", hint)),
      this.#parts);
    runner.addEventListener("run", () => this.#tellSoon());
    runner.host.addEventListener("frame", () => this.#tellSoon());
  }

  /** @param {Element} block @param {Pixel} [pixel] the last one, if not given */
  async open(block, pixel = this.pixel) {
    const { clock, lesson } = this.#runner;
    const isNew = this.block === null;
    this.pixel = pixel;
    // Leaving a place further up must not move the picture that the reader has just clicked.
    if (block !== this.block) holdStill(block, () => block.after(this.#root));
    this.block = block;
    if (isNew) {
      this.#watch();
      if (lesson.animated && !clock.isPaused) clock.pause();
      this.#show(null, say("Working it out…", "正在计算……"));
    }
    this.#tellSoon();
    await new Promise(requestAnimationFrame);
  }

  close() {
    if (this.#root.contains(document.activeElement)) {
      /** @type {HTMLElement | null | undefined} */ (this.block?.querySelector("[data-probe], .run button"))?.focus();
    }
    this.block = null;
    this.#root.remove();
    this.#runner.host.watch(null);
  }

  /** Scrolls just far enough to show how the story begins. */
  reveal() {
    const hidden = this.#root.getBoundingClientRect().top - innerHeight * 0.6;
    if (this.block && hidden > 0) scrollBy({ top: hidden, behavior: "instant" });
  }

  /** @param {HTMLCanvasElement} canvas */
  #copy(canvas) {
    Object.assign(this.picture, { width: canvas.width, height: canvas.height });
    this.picture.getContext("2d")?.drawImage(canvas, 0, 0);
  }

  #watch() {
    const { width, height } = this.#runner.host.canvas;
    const within = (/** @type {number} */ at, /** @type {number} */ side) => Math.max(0, Math.min(Math.floor(at), side - 1));
    this.pixel = [within(this.pixel[0], width), within(this.pixel[1], height)];
    this.#runner.host.watch(this.pixel);
  }

  /** A drag or an animation asks far more often than a screen can show. */
  #tellSoon() {
    if (!this.block || this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      if (this.block) this.#tell().catch((error) => this.#show(null, causeOf(error)));
    });
  }

  async #tell() {
    const { host, lesson } = this.#runner;
    await this.#runner.loadStory();
    if (!this.block) return;
    this.#watch();
    const telling = host.tell(this.pixel);
    if (telling && !telling.lacksTexels) this.#retried = "";
    else if (this.#retried !== String(this.pixel)) {
      // Now that the pixel is watched, its frame and its texels are kept. Starting again would
      // lose what the reader's input has done, so a lesson that listens only gets another frame.
      this.#retried = String(this.pixel);
      const isLive = lesson.animated || host.listens("pointer") || host.listens("key") || host.listens("wheel");
      await (isLive ? host.draw(host.seconds) : this.#runner.run());
      return this.#tellSoon();
    }
    this.#show(telling, say("This frame wasn't kept. The next one that is drawn will be.", "这一帧没有保存下来，下一次画出的那一帧会保存。"));
  }

  /** @param {Telling | null} telling @param {string} why there is none */
  #show(telling, why) {
    const [[x, y], { canvas }] = [this.pixel, this.#runner.host];
    this.#copy(canvas);
    const percent = (/** @type {number} */ at, /** @type {number} */ side) => `${((at + 0.5) * 100) / side}%`;
    Object.assign(this.#marker.style, { left: percent(x, canvas.width), top: percent(y, canvas.height) });
    const colour = telling?.colour?.join(" ");
    this.#swatch.style.background = colour ? `rgb(${colour})` : "none";
    this.#result.textContent = say(`Pixel ${x},${y}`, `像素 ${x},${y}`) + (colour ? say(` is ${colour}`, ` 的颜色是 ${colour}`) : "");
    this.#parts.replaceChildren(...(telling ? partsOf(telling, this.pixel) : [make("p", "", why)]));
  }
}
