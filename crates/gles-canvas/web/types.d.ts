// The types that twins and the scripts in this folder share. Editors read this file; browsers don't.

/** What a twin gets beside `gl`. Each method matches the Rust `Page`'s method of the same name. */
interface Page {
  /** A control's value: a GL constant's number, a word, a boolean or a number. */
  get(control: string, usual?: unknown): any;
  /** Compiles, links and uses two files of the lesson's shader folder. Throws if that fails. */
  initShaders(vertexFile: string, fragmentFile: string): WebGLProgram;
  loadImage(name: string, loaded: (image: HTMLImageElement) => void): void;
  loadImages(names: string[], loaded: (images: HTMLImageElement[]) => void): void;
  setTimeout(seconds: number, due: () => void): void;
  requestAnimationFrames(frame: (seconds: number) => void): void;
  isPowerOfTwo(image: HTMLImageElement): boolean;
  perspective(fovyDegrees: number, aspect: number, near: number, far: number): Float32Array;
}

/** Flags without their dashes: `scene`, `size`, `time`, `load-order` and the controls. */
type Settings = Record<string, string>;

interface Control {
  name: string;
  key: string;
  help: string;
  kind: "constant" | "word" | "switch" | "number";
  default: string;
  values: string[];
  /** For a constant, WebGL's name for each of `values`. */
  constants?: string[];
  /** For a number, the largest that it takes. */
  max?: number;
}

/** What a lesson prints for `--describe`. */
interface Description {
  name: string;
  description: string;
  images: number;
  animated: boolean;
  stillTime: number;
  controls: Control[];
  scenes: { name: string; settings: Settings; explains: string[] }[];
}

interface Lesson extends Description {
  /** The folder that holds its twin, its shaders and its WebAssembly build. */
  url: URL;
  /** The text of each shader, by file name. */
  shaders: Record<string, string>;
}

interface Call {
  name: string;
  args: unknown[];
  line: number;
  /** The rest come from Rust only. */
  result?: unknown;
  text?: string;
  file?: string;
  state?: any;
}

/** Not `Report`, which browsers already define. */
interface RunReport {
  failure: string | null;
  /** `file` and `line` are the place in a shader or in main.rs, where there is one. */
  explanations: { code: string; text: string; error: string | null; file: string | null; line: number | null }[];
  /** The value that each control had, as a flag spells it. */
  values: Settings;
  calls: Call[];
}

/** Runs one lesson on one canvas. `src/web.rs` is the Rust player, and `twin.js` the other. */
interface Player {
  set_shader(file: string, text: string): void;
  start(flags: string[], record: string): void;
  /** JSON: `[{slot, name}]`. */
  wanted_images(): string;
  give_image(slot: number, name: string, image: HTMLImageElement): void;
  /** Runs due timers and image callbacks. False means that it wants images first. */
  settle(seconds: number): boolean;
  frame(seconds: number): void;
  is_animating(): boolean;
  /** JSON: a `RunReport`. */
  report(): string;
}
