// Gives a lesson its canvas, images and clock. The lesson may be the twin or the Rust build.

import { connectInput, sendTo } from "./input.js";
import { errorOf, fetchAsset, toFlags, withScene } from "./lesson.js";
import { TwinPlayer } from "./twin.js";
import { reuseUploads } from "./uploads.js";

const DEFAULT_SIZE = "400x400";
const MOST_EVENTS = 100_000;

/**
 * @typedef {object} Run
 * @property {Settings} [settings] With `time`, the clock stands still at that second.
 * @property {(HTMLImageElement | undefined)[]} [images] From `readPicture`; the nth is the nth `--image`.
 * @property {Record<string, string>} [shaders] Edited text, by file name.
 * @property {Record<string, string>} [goodShaders] With these, a run that fails goes back to the shaders that
 *   last worked. They stand for those that no run on this host has used.
 * @property {number} [from] The clock starts at this second, and `time` doesn't stop it.
 * @property {"" | "calls" | "state"} [record]
 * @property {boolean} [still] Draws the one frame that `--screenshot` would.
 */

/** @param {HTMLCanvasElement} canvas */
export function getContext(canvas) {
  // Like the native canvas, this one is opaque and unsmoothed. It keeps its picture, so that a
  // first frame can wait for an image half way through, and so that a page can read its pixels.
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true });
  if (!gl) throw errorOf({ en: "This browser has no WebGL.", zh: "此浏览器不支持 WebGL。" });
  return gl;
}

/** Fires "frame" after each frame that it draws, and "error" if a later frame can't get an image. */
export class Host extends EventTarget {
  /** A twin's host replaces this element on every start. */
  canvas;
  seconds = 0;
  /** This run's pictures, by their names in the record. @type {Map<string, HTMLImageElement>} */
  images = new Map();
  /** The run that failed, if the one on the canvas took its place. @type {RunReport | null} */
  rejected = null;
  /** This run's input so far, up to `MOST_EVENTS`. @type {LessonEvent[]} */
  events = [];
  /** Has later starts use the larger build, which can also run a frame on the CPU. */
  loadStory = async () => {};
  #lesson;
  #nextPlayer;
  /** @type {{player: Player, run: Run, isFrozen: boolean} | null} */
  #current = null;
  #isPaused = false;
  #inputFrame = 0;
  /** Counts the times that the clock was stopped, so that an outdated loop can tell. */
  #stops = 0;

  /** Hosts the lesson's main.rs, as WebAssembly. @param {Lesson} lesson @param {HTMLCanvasElement} canvas */
  static async rust(lesson, canvas) {
    const gl = getContext(canvas);
    const load = async (/** @type {string} */ file) => {
      const module = await import(new URL(file, lesson.url).href);
      await module.default();
      return module;
    };
    let wasm = await load("lesson.js");
    const freeUploads = reuseUploads(gl);
    /** @type {Player | null} */
    let player = null;
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to give the context back. The player's objects don't return with it.
      event.preventDefault();
      player = null;
    });
    const host = new Host(lesson, canvas, (host, size) => {
      Object.assign(host.canvas, size);
      if (player && !(player instanceof wasm.Player)) {
        player.release?.();
        player = null;
      }
      return (player ??= /** @type {Player} */ (new wasm.Player(gl)));
    });
    host.loadStory = async () => void (wasm = await load("story.js"));
    host.addEventListener("frame", freeUploads);
    return host;
  }

  /** Hosts the lesson's webgl.js. @param {Lesson} lesson @param {HTMLCanvasElement} canvas */
  static async twin(lesson, canvas) {
    const { default: start } = await import(new URL("webgl.js", lesson.url).href);
    /** @type {WEBGL_lose_context | null} */
    let oldContext = null;
    return new Host(lesson, canvas, (host, size) => {
      // A browser allows few contexts at once, and drops the oldest, which may be in use.
      oldContext?.loseContext();
      const fresh = Object.assign(/** @type {HTMLCanvasElement} */ (host.canvas.cloneNode()), size);
      host.canvas.replaceWith(fresh);
      host.canvas = fresh;
      const gl = getContext(fresh);
      oldContext = gl.getExtension("WEBGL_lose_context");
      return new TwinPlayer(gl, lesson, start);
    });
  }

  /**
   * @param {Lesson} lesson @param {HTMLCanvasElement} canvas
   * @param {(host: Host, size: {width: number, height: number}) => Player} nextPlayer
   */
  constructor(lesson, canvas, nextPlayer) {
    super();
    this.#lesson = lesson;
    this.canvas = canvas;
    this.#nextPlayer = nextPlayer;
  }

  /**
   * Runs the lesson from its beginning, like a page reload. Rejects bad settings.
   * @param {Run} [run]
   * @returns {Promise<RunReport | null>} after the first frame; null if another start overtook this
   */
  async start(run = {}) {
    const { size = DEFAULT_SIZE } = withScene(this.#lesson, run.settings ?? {});
    const [width, height] = size.split("x").map(Number);
    this.stop();
    this.rejected = null;
    const player = this.#nextPlayer(this, { width, height });
    for (const [file, text] of Object.entries({ ...this.#lesson.shaders, ...run.shaders })) {
      player.set_shader(file, text);
    }
    for (const [file, text] of Object.entries(run.goodShaders ?? {})) player.recall_good_shader?.(file, text);

    const first = await this.#begin(player, run);
    if (!first?.failure || !run.goodShaders || !player.restore_good_shaders?.()) return first;
    const second = await this.#begin(player, run);
    if (second) this.rejected = first;
    return second;
  }

  /** Ends the run, and leaves its picture. */
  stop() {
    this.#stops += 1;
    this.#current = null;
  }

  /** @param {Player} player @param {Run} run */
  async #begin(player, run) {
    const { settings = {}, record = "", still = false, from } = run;
    const { time } = withScene(this.#lesson, settings);
    const isFrozen = from === undefined && (still || time !== undefined);
    this.seconds = isFrozen ? Number(time ?? this.#lesson.stillTime) : (from ?? 0);
    this.images = new Map();
    this.events = [];
    player.start(toFlags(settings), record);
    this.#current = { player, run, isFrozen };
    if (!(await this.draw(this.seconds))) return null;
    connectInput(this.canvas, this);
    this.#runClock();
    return this.report();
  }

  /** Whether the lesson wants this kind of input. @param {InputKind} kind */
  listens(kind) {
    return this.#current?.player.listens(kind) ?? false;
  }

  /** Gives the lesson an event. If the clock isn't drawing frames, one is drawn for it. @param {LessonEvent} event */
  send(event) {
    const player = this.#current?.player;
    if (!player || !this.listens(/** @type {InputKind} */ (Object.keys(event)[0]))) return;
    sendTo(player, event);
    if (this.events.length < MOST_EVENTS) this.events.push(event);
    if (!this.#isPaused && !this.#current?.isFrozen && player.is_animating()) return;
    cancelAnimationFrame(this.#inputFrame);
    this.#inputFrame = requestAnimationFrame(() => this.redraw(this.seconds));
  }

  /** Whether the picture is empty, and only the larger build can say why. */
  get wantsStory() {
    return this.#current?.player.wants_story?.() ?? false;
  }

  /** While a pixel is watched, every frame is captured, so that it can be asked about. @param {number[] | null} pixel */
  watch(pixel) {
    this.#current?.player.watch?.(Uint32Array.from(pixel ?? []));
  }

  /** A pixel's story in the page's language, unless its frame wasn't captured. @param {number[]} pixel @returns {Telling | null} */
  tell([x, y]) {
    return JSON.parse(this.#current?.player.tell_pixel?.(x, y, document.documentElement.lang) ?? "null");
  }

  /** The failure and the explanations that hold for the latest frame. @returns {Messages | null} */
  messages() {
    const player = this.#current?.player;
    return player ? JSON.parse(player.standing_report?.() ?? player.report()) : null;
  }

  /** The calls of the set-up and the first frame, and everything explained so far. @returns {RunReport | null} */
  report() {
    if (!this.#current) return null;
    /** @type {RunReport} */
    const report = JSON.parse(this.#current.player.report());
    this.#current.player.spell_calls?.().forEach((text, at) => (report.calls[at].text = text));
    return report;
  }

  get paused() {
    return this.#isPaused;
  }

  /** Stays in force through later starts. */
  set paused(isPaused) {
    this.#isPaused = isPaused;
    this.#runClock();
  }

  /** Draws this run's next frame. @param {number} seconds @returns {Promise<boolean>} false if another start overtook this */
  async draw(seconds) {
    const current = this.#current;
    if (!current) return false;
    const { player, run } = current;
    while (!player.settle(seconds)) {
      /** @type {[number, string][]} */
      const wanted = JSON.parse(player.wanted_images());
      const images = await Promise.all(wanted.map(([slot, name]) => run.images?.[slot] ?? fetchAsset(name)))
        // A run that has been overtaken doesn't miss its pictures.
        .catch((error) => (current === this.#current ? Promise.reject(error) : []));
      if (current !== this.#current) return false;
      images.forEach((image, index) => player.give_image(wanted[index][0], this.#name(image), image));
    }
    player.frame(seconds);
    this.seconds = seconds;
    this.dispatchEvent(new Event("frame"));
    return true;
  }

  /** As `draw`, but a failure fires "error", and gives false. @param {number} seconds */
  redraw(seconds) {
    return this.draw(seconds).catch((error) => {
      this.dispatchEvent(new ErrorEvent("error", { error, message: error instanceof Error ? error.message : String(error) }));
      return false;
    });
  }

  /** Tells apart two pictures whose files have one name. @param {HTMLImageElement} image */
  #name(image) {
    let name = image.alt;
    for (let number = 2; (this.images.get(name) ?? image) !== image; number++) name = `${image.alt} (${number})`;
    this.images.set(name, image);
    return name;
  }

  /** Ends the loop that is running, and starts another if the clock should run. */
  async #runClock() {
    const stops = ++this.#stops;
    const isRunning = () =>
      stops === this.#stops && !this.#isPaused && !this.#current?.isFrozen && this.#current?.player.is_animating();
    /** @type {number | undefined} */
    let zero;
    while (isRunning()) {
      const now = (await new Promise(requestAnimationFrame)) / 1000;
      zero ??= now - this.seconds;
      if (isRunning() && !(await this.redraw(now - zero))) return;
    }
  }
}
