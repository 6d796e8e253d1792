// Runs a page's lesson with the reader's choices, for the live picture, the editors and the stepper.

import { Host, fetchAsset, fetchLesson, getContext, withScene } from "./canvas.js";
import { Clock } from "./clock.js";
import { causeOf, make, nextTask, say } from "./dom.js";
import { Edit } from "./edit.js";
import { Rehearsal, shadersOf, waitForPicture } from "./rehearsal.js";

/** A narrower canvas is shown enlarged, so that its pixels can be seen. */
const SMALLEST_SIDE = 100;
/** A larger canvas, such as a photo's, is shown shrunk and smoothed. */
const LARGEST_SIDE = 800;
/** An edit whose first frame takes longer stops the clock, and is never run unasked on a later visit. */
const BEARABLE_MS = 5000;
/** Every frame may ask for the larger build, so a download that failed rests for this long. */
const RETRY_MS = 1000;

/** @typedef {{settings: Settings, assets: string[]}} Command one of the page's own, with the files of its `--image` flags */

/** A browser may remember that a script failed until the page is reloaded. */
export const STORY_MISSING = say(
  "The code that tells a pixel's story didn't download. Ask again, or reload the page.",
  "讲解像素所需的代码下载失败。请再试一次，或者刷新页面。",
);

/** Fires "run" after each run, and after each attempt that came to nothing. */
export class Runner extends EventTarget {
  lesson;
  host;
  clock;
  /** By file. @type {Map<string, Edit>} */
  edits;
  /** Without `time`, which the clock has. @type {Settings} */
  settings = {};
  /** The reader's own. @type {HTMLImageElement[]} */
  pictures = [];
  /** Those that a command named. They stand in for the reader's until another scene is chosen. @type {string[]} */
  assets = [];
  /** The command that is on the canvas, if nothing has been changed since. @type {Command | null} */
  command = null;
  /** The latest run to have drawn. While another waits for a download, the host is already that one's. @type {RunReport} */
  report = { failure: null, explanations: [], values: {}, calls: [] };
  /** What that run's calls need to be made again: its pictures by name, and its canvas's size. */
  stage = { images: /** @type {Map<string, HTMLImageElement>} */ (new Map()), width: 0, height: 0 };
  /** The run with the reader's shaders, if that failed and the last that worked took their place. @type {RunReport | null} */
  rejected = null;
  /** Why the lesson can't run, where that is no fault of its program or its shaders. */
  trouble = "";
  #rehearsal;
  /** The run that hasn't begun yet. @type {Promise<void> | null} */
  #waiting = null;
  #latest = Promise.resolve();
  /** Settles once the larger build has arrived. @type {Promise<void> | undefined} */
  #download;
  /** Settles once it is running. @type {Promise<void> | undefined} */
  #story;

  /** @param {string} name @param {HTMLCanvasElement} canvas */
  static async load(name, canvas) {
    const lesson = await fetchLesson(name);
    /** @type {{default(): Promise<unknown>, describe(): string, most_operations(shader: string): number}} */
    let wasm;
    try {
      wasm = await import(new URL("lesson.js", lesson.url).href);
      await wasm.default();
    } catch (cause) {
      throw new Error(say("Its program didn't load.", "本课的程序加载失败。"), { cause });
    }
    Object.assign(lesson, JSON.parse(wasm.describe()));
    return new Runner(lesson, await Host.rust(lesson, canvas), new Rehearsal(lesson, wasm.most_operations));
  }

  /** @param {Lesson} lesson @param {InstanceType<typeof Host>} host @param {Rehearsal} rehearsal */
  constructor(lesson, host, rehearsal) {
    super();
    this.lesson = lesson;
    this.host = host;
    this.clock = new Clock(host);
    this.edits = new Map(Object.keys(lesson.shaders).map((file) => [file, new Edit(lesson, file)]));
    this.#rehearsal = rehearsal;
    this.#begin({}, []);
    host.canvas.addEventListener("webglcontextlost", () => {
      host.stop();
      this.run();
    });
    host.canvas.addEventListener("webglcontextrestored", () => this.run());
    host.addEventListener("frame", () => host.wantsStory && this.loadStory().catch(() => {}));
    host.addEventListener("error", (event) => {
      this.trouble = /** @type {ErrorEvent} */ (event).message;
      this.dispatchEvent(new Event("run"));
    });
  }

  get isLost() {
    return getContext(this.host.canvas).isContextLost();
  }

  /** Starts again, at the clock's second. All that is asked for while one run lasts makes one more. */
  run() {
    this.#waiting ??= this.#latest = this.#latest.then(nextTask).then(async () => {
      this.#waiting = null;
      const trouble = await this.#attempt().then(() => "", causeOf);
      this.trouble = this.isLost ? say("The browser has taken WebGL away from this page.", "浏览器收回了本页的 WebGL 上下文。") : trouble;
      this.host.canvas.classList.toggle("tiny", this.host.canvas.width < SMALLEST_SIDE);
      this.host.canvas.classList.toggle("large", Math.max(this.host.canvas.width, this.host.canvas.height) > LARGEST_SIDE);
      // Its values would put the reader's slider back.
      if (!this.#waiting) this.dispatchEvent(new Event("run"));
    });
    return this.#waiting;
  }

  /** Changes to the build that can explain a pixel, and brings it to the picture that is on show. */
  loadStory() {
    return (this.#story ??= this.#downloadStory().then(async () => {
      const { events } = this.host;
      await this.run();
      events.forEach((event) => this.host.send(event));
      if (events.length > 0) await new Promise(requestAnimationFrame);
    }));
  }

  /** Runs with other values of the controls. @param {Settings} settings */
  adjust(settings) {
    this.settings = settings;
    this.command = null;
    return this.run();
  }

  /** Runs another scene, and drops what was chosen for the last. @param {Settings} settings */
  async choose(settings) {
    this.#begin(settings, []);
    await this.adjust(this.settings);
    // A scene that is there to show a warning is no use once that has passed.
    const { explains = [] } = this.lesson.scenes.find(({ name }) => name === settings.scene) ?? {};
    const isShown = explains.every((code) => this.report.explanations.some((one) => one.code === code));
    if (!isShown && !this.#waiting && this.clock.seconds > 0) await this.restart();
  }

  /** Runs a command as a terminal would, but with the reader's pictures and shaders. @param {Command} command */
  obey(command) {
    this.clock.set(0);
    this.#begin(command.settings, command.assets);
    this.command = command;
    return this.run();
  }

  restart() {
    this.clock.set(0);
    return this.run();
  }

  /** @param {string} file */
  uses(file) {
    return [this.report, this.rejected].some((report) => report && shadersOf(report).has(file));
  }

  /** Runs again, in another scene if this one doesn't use the shader. @param {string} file */
  async runWith(file) {
    const isSettled = this.uses(file) || this.trouble;
    const settings = isSettled ? null : await this.#rehearsal.settingsUsing(file).catch(() => null);
    await (settings ? this.choose(settings) : this.run());
  }

  /** Another canvas with the same picture. */
  makePreview() {
    const { canvas } = this.host;
    const preview = make("canvas", { role: "img", ariaLabel: say("The lesson's picture", "本课的画面") });
    const draw = () => {
      Object.assign(preview, { width: canvas.width, height: canvas.height, className: canvas.className });
      preview.getContext("2d")?.drawImage(canvas, 0, 0);
    };
    this.clock.addView(preview);
    this.addEventListener("run", draw);
    // A preview that comes into sight has missed the frames since the run began.
    this.clock.addEventListener("change", () => this.clock.isInSight(preview) && draw());
    this.host.addEventListener("frame", () => this.clock.isInSight(preview) && draw());
    return preview;
  }

  #downloadStory() {
    return (this.#download ??= this.host.loadStory().catch((cause) => {
      setTimeout(() => (this.#download = this.#story = undefined), RETRY_MS);
      throw new Error(STORY_MISSING, { cause });
    }));
  }

  /** @param {Settings} chosen @param {string[]} assets */
  #begin(chosen, assets) {
    this.settings = Object.fromEntries(Object.entries(chosen).filter(([name]) => name !== "time"));
    this.assets = assets;
    if (this.lesson.animated) this.clock.obey(withScene(this.lesson, chosen).time);
  }

  async #attempt() {
    if (this.isLost) return;
    const edits = [...this.edits.values()];
    // The reader's own shaders and pictures may hold mistakes that only the larger build can find.
    if (edits.some((edit) => edit.isEdited) || this.pictures.length > 0) await this.#downloadStory().catch(() => {});
    const shaders = Object.fromEntries(edits.map((edit) => [edit.file, edit.textToRun]));
    const suspects = edits.filter((edit) => edit.isUntried && this.#rehearsal.isHeavy(edit.text));
    if (suspects.length === 0) await this.#start(shaders);
    else if (!(await this.#tryOut(suspects, shaders))) return;
    if (this.isLost || this.report.failure) return;
    shadersOf(this.report).forEach((text, file) => this.edits.get(file)?.worked(text));
  }

  /**
   * Runs with edits that might be slow. If the page hangs now, the next visit leaves them out.
   * @param {Edit[]} suspects @param {Record<string, string>} shaders
   * @returns {Promise<boolean>} whether what was drawn is fit to run unasked
   */
  async #tryOut(suspects, shaders) {
    const checked = suspects.filter((edit) => !edit.isInsisted);
    suspects.forEach((edit) => edit.beginTrial());
    // Firefox stores nothing until the task ends.
    await nextTask();
    let took = 0;
    try {
      const texts = checked.map(({ file }) => shaders[file]);
      const isSlow = texts.length > 0 && (await this.#rehearsal.isSlow(this.settings, shaders, texts));
      for (const edit of isSlow ? checked : []) {
        if (edit.text === shaders[edit.file]) edit.hold = "slow";
        shaders[edit.file] = edit.good;
      }
      const began = performance.now();
      await this.#start(shaders);
      waitForPicture(this.host.canvas);
      took = performance.now() - began;
    } finally {
      // A browser takes WebGL away from a page whose draw doesn't end.
      if (this.isLost) suspects.forEach((edit) => (edit.hold = "hung"));
      else if (took < BEARABLE_MS) suspects.forEach((edit) => edit.endTrial());
    }
    if (took >= BEARABLE_MS && this.lesson.animated) this.clock.obey(this.clock.seconds.toFixed(2));
    return took < BEARABLE_MS;
  }

  /** @param {Record<string, string>} shaders */
  async #start(shaders) {
    const { pictures, lesson, host } = this;
    const assets = await Promise.all(this.assets.map(fetchAsset));
    const goodShaders = Object.fromEntries([...this.edits].map(([file, edit]) => [file, edit.good]));
    const from = lesson.animated ? this.clock.takeStart() : undefined;
    // `from` gives the second. With `time` too, an empty picture is explained at once, as no other will follow.
    const settings = lesson.animated && this.clock.isPaused ? { ...this.settings, time: "0" } : this.settings;
    const images = [...assets, ...pictures.slice(assets.length)];
    const report = await host.start({ settings, images, shaders, goodShaders, from, record: "state" });
    if (!report) return;
    this.report = report;
    this.stage = { images: host.images, width: host.canvas.width, height: host.canvas.height };
    this.rejected = host.rejected;
  }
}
