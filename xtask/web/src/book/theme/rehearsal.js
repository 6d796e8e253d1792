// Runs the lesson out of sight, to learn something before the live picture is touched.

import { Host, withScene } from "./canvas.js";
import { make } from "./dom.js";

/** With fewer operations for each fragment, a shader is quick on any driver. */
const LIGHT = 2000;
/** With more, it is slow on every driver, and even a trial of one pixel could hang the page. */
const HOPELESS = 2e7;
/** The sides of the trial canvases, as parts of the real one's. */
const SCALES = [0, 1 / 64, 1 / 16, 1 / 4];
/** At the largest scale, this much means about eight seconds for one real frame. */
const SLOW_MS = 500;

export class Rehearsal {
  #lesson;
  #mostOperations;
  /** @type {Promise<InstanceType<typeof Host>> | null} */
  #host = null;

  /** @param {Lesson} lesson @param {(shader: string) => number} mostOperations */
  constructor(lesson, mostOperations) {
    this.#lesson = lesson;
    this.#mostOperations = mostOperations;
  }

  /** Whether it might be slow. @param {string} shader */
  isHeavy(shader) {
    return this.#mostOperations(shader) > LIGHT;
  }

  /** The first scene, or else the first value of a control, that uses a shader. @param {string} file */
  async settingsUsing(file) {
    const { scenes, controls } = this.#lesson;
    /** @type {Settings[]} */
    const choices = scenes.map(({ name }) => ({ scene: name }));
    choices.push(...controls.flatMap(({ name, values }) => values.map((value) => ({ [name]: value }))));
    for (const settings of choices) {
      const report = await this.#start({ settings, record: "calls" });
      if (report && shadersOf(report).has(file)) return settings;
    }
    return null;
  }

  /**
   * Draws ever larger pictures, and stops at the first that is slow.
   * @param {Settings} settings @param {Record<string, string>} shaders @param {string[]} suspects some of their texts
   */
  async isSlow(settings, shaders, suspects) {
    if (suspects.some((text) => this.#mostOperations(text) > HOPELESS)) return true;
    const sides = (withScene(this.#lesson, settings).size ?? "400x400").split("x").map(Number);
    // The first run also pays for fetching and compiling.
    let quickest = Infinity;
    for (const scale of SCALES) {
      const size = sides.map((side) => Math.max(1, Math.round(side * scale))).join("x");
      const began = performance.now();
      await this.#start({ settings: { ...settings, size }, shaders });
      const took = performance.now() - began;
      if (took > quickest + SLOW_MS) return true;
      quickest = Math.min(quickest, took);
    }
    return false;
  }

  /** @param {import("../../../../../crates/gles-canvas/src/browser/host.js").Run} run */
  async #start(run) {
    if (!this.#host) {
      const canvas = make("canvas");
      canvas.addEventListener("webglcontextlost", () => (this.#host = null));
      this.#host = Host.rust(this.#lesson, canvas);
    }
    const host = await this.#host;
    const report = await host.start({ ...run, still: true });
    waitForPicture(host.canvas);
    return report;
  }
}

/** WebGL's calls return before the driver has drawn, but reading a pixel doesn't. @param {HTMLCanvasElement} canvas */
export function waitForPicture(canvas) {
  const pen = make("canvas", { width: 1, height: 1 }).getContext("2d");
  pen?.drawImage(canvas, 0, 0);
  pen?.getImageData(0, 0, 1, 1);
}

/** The text of each shader that a run was given, by file. @param {RunReport} report */
export function shadersOf(report) {
  const sources = report.calls.flatMap(({ args }) => args.flatMap(({ source }) => source ?? []));
  return new Map(sources.map(({ file, text }) => [file, text]));
}
