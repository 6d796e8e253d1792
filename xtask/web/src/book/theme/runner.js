// Runs a page's lesson with the reader's choices, for the live picture, the editors and the stepper.

import { Host, fetchLesson } from "./canvas.js";
import { make, say, watchVisibility } from "./dom.js";

/** A narrower canvas is shown enlarged, so that its pixels can be seen. */
const SMALLEST_SIDE = 100;

/** Fires "run" after each run. */
export class Runner extends EventTarget {
  lesson;
  host;
  /** @type {Settings} */
  settings = {};
  /** @type {HTMLImageElement[]} */
  images = [];
  /** The shaders that the reader has changed, by file. @type {Record<string, string>} */
  edits = {};
  /** The run that is on the canvas. @type {RunReport} */
  report = { failure: null, explanations: [], values: {}, calls: [] };
  /** The run with the reader's shaders, if that failed. @type {RunReport | null} */
  rejected = null;
  /** The last edits that ran. @type {Record<string, string>} */
  #working = {};
  #isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {Set<Element>} */
  #viewsInSight = new Set();

  /** @param {string} name @param {HTMLCanvasElement} canvas */
  static async load(name, canvas) {
    const lesson = await fetchLesson(name);
    const wasm = await import(new URL("lesson.js", lesson.url).href);
    await wasm.default();
    Object.assign(lesson, JSON.parse(wasm.describe()));
    return new Runner(lesson, await Host.rust(lesson, canvas));
  }

  /** @param {Lesson} lesson @param {InstanceType<typeof Host>} host */
  constructor(lesson, host) {
    super();
    this.lesson = lesson;
    this.host = host;
  }

  /** Starts again. If the reader's shaders fail, the last that worked take their place. */
  async run() {
    const { settings, images } = this;
    /** @type {RunReport | null} */
    let failed = null;
    for (const shaders of [{ ...this.edits }, this.#working, {}]) {
      const report = await this.host.start({ settings, images, shaders, record: "state" });
      if (!report) return;
      this.report = report;
      this.rejected = report.failure ? null : failed;
      if (!report.failure) {
        const working = shaderFiles(report).map((file) => [file, shaders[file] ?? this.lesson.shaders[file]]);
        Object.assign(this.#working, Object.fromEntries(working));
        break;
      }
      failed ??= report;
    }
    this.host.canvas.classList.toggle("tiny", this.host.canvas.width < SMALLEST_SIDE);
    this.dispatchEvent(new Event("run"));
  }

  /** @param {string} file */
  uses(file) {
    return shaderFiles(this.report).includes(file);
  }

  /** Runs the first scene, or else the first value of a control, that uses a shader. @param {string} file */
  async runWith(file) {
    const { scenes, controls } = this.lesson;
    /** @type {Settings[]} */
    const choices = scenes.map(({ name }) => ({ scene: name }));
    choices.push(...controls.flatMap(({ name, values }) => values.map((value) => ({ [name]: value }))));
    for (const settings of this.uses(file) ? [] : choices) {
      const report = await this.host.start({ settings, record: "calls" });
      if (!report) return;
      if (shaderFiles(report).includes(file)) {
        this.settings = settings;
        break;
      }
    }
    await this.run();
  }

  get paused() {
    return this.#isPaused;
  }

  set paused(isPaused) {
    this.#isPaused = isPaused;
    this.host.paused = isPaused || this.#viewsInSight.size === 0;
  }

  /** The clock runs only while a view is in sight. @param {Element} view */
  addView(view) {
    watchVisibility(view, (isVisible) => {
      this.#viewsInSight[isVisible ? "add" : "delete"](view);
      this.paused = this.#isPaused;
    });
  }

  /** Another canvas with the same picture. */
  makePreview() {
    const { canvas } = this.host;
    const preview = make("canvas", { role: "img", ariaLabel: say("The lesson's picture", "本课的画面") });
    const draw = () => {
      Object.assign(preview, { width: canvas.width, height: canvas.height, className: canvas.className });
      preview.getContext("2d")?.drawImage(canvas, 0, 0);
    };
    this.addView(preview);
    this.addEventListener("run", draw);
    this.host.addEventListener("frame", () => this.#viewsInSight.has(preview) && draw());
    return preview;
  }
}

/** @param {RunReport} report */
function shaderFiles(report) {
  const sources = report.calls.filter(({ name }) => name === "shaderSource");
  return sources.map(({ args }) => args[1].source?.file ?? "");
}
