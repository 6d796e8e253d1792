// The live lesson's clock, which outlasts each run.

import { watchVisibility } from "./dom.js";

/** Fires "change" when it stops or goes on. */
export class Clock extends EventTarget {
  #host;
  #isPausedByReader = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** A scene or a command with `--time` stops the clock too, but only until another is chosen. */
  #isPausedByFlag = false;
  /** Where the next run begins, if not where this one has got to. @type {number | null} */
  #wanted = null;
  /** @type {Set<Element>} */
  #viewsInSight = new Set();

  /** @param {InstanceType<typeof import("./canvas.js").Host>} host */
  constructor(host) {
    super();
    this.#host = host;
  }

  get seconds() {
    return this.#wanted ?? this.#host.seconds;
  }

  get isPaused() {
    return this.#isPausedByReader || this.#isPausedByFlag;
  }

  play() {
    this.#isPausedByReader = this.#isPausedByFlag = false;
    this.#apply();
  }

  /** Stops on a hundredth of a second, so that a short `--time` gives just this picture. */
  pause() {
    const wasMoving = !this.isPaused;
    this.#isPausedByReader = true;
    if (wasMoving && this.#wanted === null) this.#host.redraw(Number(this.#host.seconds.toFixed(2)));
    this.#apply();
  }

  /** Takes effect with the next run. @param {number} seconds */
  set(seconds) {
    this.#wanted = seconds;
  }

  /** @param {string | undefined} time the `--time` of a scene or a command that has just been chosen */
  obey(time) {
    this.#isPausedByFlag = time !== undefined;
    if (time !== undefined) this.set(Number(time));
    this.#apply();
  }

  /** The second at which a run begins. */
  takeStart() {
    const { seconds } = this;
    this.#wanted = null;
    return seconds;
  }

  /** The clock runs only while a view is in sight. @param {Element} view */
  addView(view) {
    watchVisibility(view, (isVisible) => {
      this.#viewsInSight[isVisible ? "add" : "delete"](view);
      this.#apply();
    });
  }

  /** @param {Element} view */
  isInSight(view) {
    return this.#viewsInSight.has(view);
  }

  #apply() {
    this.#host.paused = this.isPaused || this.#viewsInSight.size === 0;
    this.dispatchEvent(new Event("change"));
  }
}
