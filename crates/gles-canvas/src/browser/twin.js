// Runs a lesson's webgl.js in the order in which the Rust canvas runs its main.rs.

import { sendTo } from "./input.js";
import { fromFlags, toText, toValue, withScene } from "./lesson.js";
import { initShaders, isPowerOfTwo, perspective, shaderText } from "./page.js";
import { recordCalls } from "./record.js";

/** @typedef {(gl: WebGLRenderingContext, page: Page) => void} Start */
/** @typedef {{slots: number[], loaded: (images: HTMLImageElement[]) => void}} ImageRequest */

/** In seconds, as in lesson/page.rs. */
const SHORTEST_TIMEOUT = 0.004;

/** Good for one run, because only a new context has WebGL's initial state. @implements {Player} */
export class TwinPlayer {
  #gl;
  #lesson;
  #start;
  /** @type {Map<string, string>} */
  #shaders = new Map();
  /** @type {Settings} */
  #chosen = {};
  /** @type {{name: string, image?: HTMLImageElement}[]} */
  #slots = [];
  /** @type {ImageRequest[]} */
  #requests = [];
  /** @type {{at: number, due: () => void}[]} */
  #timers = [];
  /** @type {((seconds: number) => void) | null} */
  #onFrame = null;
  /** @type {{pointer?: (pointer: Pointer) => void, wheel?: (steps: number) => void, key?: (code: string, isDown: boolean) => void}} */
  #listeners = {};
  /** @type {Pointer | null} */
  #lastPointer = null;
  /** The frames, by their seconds, and the events before the first picture. @type {(number | LessonEvent)[] | null} */
  #opening = null;
  #now = 0;
  /** @type {RunReport} */
  #report = { failure: null, explanations: [], values: {}, calls: [] };
  /** How many calls the set-up and the first frame made. */
  #firstCalls = Infinity;

  /** @param {WebGLRenderingContext} gl @param {Description} lesson @param {Start} start */
  constructor(gl, lesson, start) {
    this.#gl = gl;
    this.#lesson = lesson;
    this.#start = start;
  }

  /** @param {string} file @param {string} text */
  set_shader(file, text) {
    this.#shaders.set(file, text);
  }

  /** @param {string[]} flags @param {string} record */
  start(flags, record) {
    this.#chosen = withScene(this.#lesson, fromFlags(flags));
    for (const { name, default: text } of this.#lesson.controls) {
      this.#report.values[name] = this.#chosen[name] ?? text;
    }
    if (record) recordCalls(this.#gl, this.#report.calls);
    this.#attempt(() => this.#start(this.#gl, this.#page()));
  }

  wanted_images() {
    const wanted = this.#slots.flatMap(({ name, image }, slot) => (image ? [] : [[slot, name]]));
    return JSON.stringify(wanted);
  }

  /** @param {number} slot @param {string} name @param {HTMLImageElement} image */
  give_image(slot, name, image) {
    this.#slots[slot] = { name, image };
  }

  /** @param {number} seconds */
  settle(seconds) {
    const frames = Number(this.#chosen.frames ?? 0);
    if (!this.#opening && !this.#runCallbacks(frames > 1 ? 0 : seconds)) return false;
    for (this.#opening ??= this.#planOpening(frames, seconds); this.#opening.length > 0; this.#opening.shift()) {
      const [step] = this.#opening;
      if (!this.#runCallbacks(typeof step === "number" ? step : this.#now)) return false;
      if (typeof step === "number") {
        this.frame(step);
      } else {
        sendTo(this, step);
        if (this.#firstCalls < Infinity) this.#firstCalls = this.#report.calls.length;
      }
    }
    return this.#runCallbacks(seconds);
  }

  /** As in lesson/opening.rs. @param {number} frames @param {number} seconds */
  #planOpening(frames, seconds) {
    const events = this.#lesson.scenes.find(({ name }) => name === this.#chosen.scene)?.events ?? [];
    const usual = this.#onFrame || events.length > 0 ? [seconds] : [];
    const earlier = frames ? Array.from({ length: frames - 1 }, (_, n) => (seconds * n) / (frames - 1)) : usual;
    return [...earlier.slice(0, 1), ...events, ...earlier.slice(1)];
  }

  /** @param {InputKind} kind */
  listens(kind) {
    return kind in this.#listeners;
  }

  /** @param {PointerAction} action @param {number} x @param {number} y */
  pointer(action, x, y) {
    const before = action === "move" ? this.#lastPointer : null;
    const [dx, dy] = before ? [x - before.x, y - before.y] : [0, 0];
    const pointer = (this.#lastPointer = { action, x, y, dx, dy, isDown: action === "down" || Boolean(before?.isDown) });
    this.#attempt(() => this.#listeners.pointer?.(pointer));
  }

  /** @param {number} steps */
  wheel(steps) {
    this.#attempt(() => this.#listeners.wheel?.(steps));
  }

  /** @param {string} code @param {boolean} isDown */
  key(code, isDown) {
    this.#attempt(() => this.#listeners.key?.(code, isDown));
  }

  /** @param {number} seconds @returns {boolean} false if it wants images first */
  #runCallbacks(seconds) {
    while (this.#report.failure === null) {
      if (this.#slots.some(({ image }) => !image)) return false;
      if (this.#requests.length > 0) {
        this.#deliverImages();
      } else if (this.#timers.length > 0 && this.#timers[0].at <= seconds) {
        const [{ at, due }] = this.#timers.splice(0, 1);
        this.#now = at;
        this.#attempt(due);
      } else {
        break;
      }
    }
    return true;
  }

  /** @param {number} seconds */
  frame(seconds) {
    this.#now = seconds;
    this.#attempt(() => this.#onFrame?.(seconds));
    this.#report.calls.splice(this.#firstCalls);
    this.#firstCalls = this.#report.calls.length;
  }

  is_animating() {
    return this.#report.failure === null && (this.#onFrame !== null || this.#timers.length > 0);
  }

  report() {
    return JSON.stringify(this.#report);
  }

  /** @returns {Page} */
  #page() {
    return {
      get: (name, usual) => this.#get(name, usual),
      shaderText: (file) => shaderText(this.#shaders, file),
      initShaders: (vertex, fragment) => initShaders(this.#gl, this.#shaders, vertex, fragment),
      loadImage: (name, loaded) => this.#request([name], ([image]) => loaded(image)),
      loadImages: (names, loaded) => this.#request(names, loaded),
      setTimeout: (seconds, due) => {
        this.#timers.push({ at: this.#now + Math.max(seconds, SHORTEST_TIMEOUT), due });
        this.#timers.sort((a, b) => a.at - b.at);
      },
      requestAnimationFrames: (frame) => {
        this.#onFrame = frame;
      },
      setCanvasSize: (width, height) => Object.assign(this.#gl.canvas, { width, height }),
      onPointer: (callback) => (this.#listeners.pointer = callback),
      onWheel: (callback) => (this.#listeners.wheel = callback),
      onKey: (callback) => (this.#listeners.key = callback),
      isPowerOfTwo,
      perspective,
    };
  }

  /** @param {string} name @param {unknown} usual */
  #get(name, usual) {
    const control = this.#lesson.controls.find((control) => control.name === name);
    if (!control) throw new Error(`The lesson's main.rs declares no control "${name}".`);
    if (usual !== undefined && !(name in this.#chosen)) {
      this.#report.values[name] = toText(control, usual);
      return usual;
    }
    return toValue(control, this.#chosen[name] ?? control.default);
  }

  /** @param {string[]} names @param {ImageRequest["loaded"]} loaded */
  #request(names, loaded) {
    this.#requests.push({ slots: names.map((name) => this.#slots.push({ name }) - 1), loaded });
  }

  #deliverImages() {
    const [{ slots, loaded }] = this.#requests.splice(this.#chosen["load-order"] === "reverse" ? -1 : 0, 1);
    this.#attempt(() => loaded(slots.flatMap((slot) => this.#slots[slot].image ?? [])));
  }

  /** Runs some of the twin's code, unless it has already failed. @param {() => void} step */
  #attempt(step) {
    try {
      if (this.#report.failure === null) step();
    } catch (error) {
      this.#report.failure = { en: String(error), zh: String(error) };
    }
  }
}
