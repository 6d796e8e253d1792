// The types that twins and the scripts in this folder share. Editors read this file; browsers don't.

/** What a twin gets beside `gl`. Each method matches the Rust `Page`'s method of the same name. */
interface Page {
  /** A control's value: a GL constant's number, a word, a boolean or a number. */
  get(control: string, usual?: unknown): any;
  /** The text of a file in the lesson's shader folder. Throws if there is none. */
  shaderText(file: string): string;
  /** Compiles, links and uses two files of the lesson's shader folder. Throws if that fails. */
  initShaders(vertexFile: string, fragmentFile: string): WebGLProgram;
  loadImage(name: string, loaded: (image: HTMLImageElement) => void): void;
  loadImages(names: string[], loaded: (images: HTMLImageElement[]) => void): void;
  setTimeout(seconds: number, due: () => void): void;
  requestAnimationFrames(frame: (seconds: number) => void): void;
  setCanvasSize(width: number, height: number): void;
  onPointer(callback: (pointer: Pointer) => void): void;
  onWheel(callback: (steps: number) => void): void;
  onKey(callback: (code: string, isDown: boolean) => void): void;
  isPowerOfTwo(image: HTMLImageElement): boolean;
  perspective(fovyDegrees: number, aspect: number, near: number, far: number): Float32Array;
}

type PointerAction = "down" | "move" | "up";
type InputKind = "pointer" | "wheel" | "key";

/** In the canvas's pixels, from its top left. */
interface Pointer {
  action: PointerAction;
  x: number;
  y: number;
  dx: number;
  dy: number;
  isDown: boolean;
}

/** Flags without their dashes: `scene`, `size`, `time`, `frames`, `load-order` and the controls. */
type Settings = Record<string, string>;

// From here to `RunReport`, these are the JSON of the types in crates/gles-record.

/** Not `Text`, which browsers already define. */
interface Words {
  en: string;
  zh: string;
}

/** It has one of these keys. */
interface LessonEvent {
  pointer?: { action: PointerAction; x: number; y: number };
  wheel?: { steps: number };
  key?: { code: string; isDown: boolean };
}

interface Control {
  name: string;
  key: string;
  help: Words;
  kind: "constant" | "word" | "switch" | "number";
  default: string;
  values: string[];
  /** For a constant, WebGL's name for each of `values`. */
  constants?: string[];
  /** For a number, the least and the largest that it takes. */
  min?: number;
  max?: number;
}

/** What a lesson prints for `--describe`. */
interface Description {
  name: string;
  description: Words;
  images: number;
  animated: boolean;
  stillTime: number;
  controls: Control[];
  scenes: { name: string; settings: Settings; events: LessonEvent[]; explains: string[] }[];
}

interface Lesson extends Description {
  /** The folder that holds its twin, its shaders and its WebAssembly build. */
  url: URL;
  /** The text of each shader, by file name. */
  shaders: Record<string, string>;
}

/** An argument or a result has one of these keys. Null is the string "null". */
interface Arg {
  bool?: boolean;
  int?: number;
  /** Null if it isn't finite. */
  float?: number | null;
  constant?: { spelling: string; value: number };
  text?: string;
  object?: string;
  uniform?: string;
  attribute?: { name: string; index: number };
  data?: { bytes: number[]; shownAs: "Uint8" | "Uint16" | "Float32" };
  output?: number;
  floats?: number[];
  ints?: number[];
  image?: { name: string; width: number; height: number };
  source?: { file: string; text: string };
}

interface Call {
  name: string;
  args: Arg[];
  file: string;
  line: number;
  /** The rest come from Rust only. */
  result?: Arg | null;
  /** The call as a line of JavaScript, which `Host.report` adds. */
  text?: string;
  state?: State | null;
}

/** The context after a call. Objects are named as in the trace, and constants by name. */
interface State {
  program: string | null;
  arrayBuffer: string | null;
  elementBuffer: string | null;
  buffers: BufferState[];
  attributes: AttributeState[];
  textures: TextureState[];
  activeUnit: number;
  units: UnitState[];
  samplers: SamplerState[];
  flipY: boolean;
  enabled: string[];
  depth: { func: string; writes: boolean } | null;
  blend: { source: string; destination: string } | null;
  /** For front faces, then for back faces. */
  stencil: { func: string; reference: number; valueMask: number; writeMask: number; operations: string[] }[] | null;
  framebuffer: string | null;
  framebuffers: FramebufferState[];
  viewport: number[];
}

interface FramebufferState {
  name: string;
  attachments: { point: string; image: string; storage: string | null }[];
  incomplete: string | null;
}

interface BufferState {
  name: string;
  target: string | null;
  size: number;
  floats: number[] | null;
}

interface AttributeState {
  name: string;
  enabled: boolean;
  pointer: PointerState | null;
  constant: (number | null)[];
}

interface PointerState {
  buffer: string;
  size: number;
  type: string;
  stride: number;
  offset: number;
  width: number;
  step: number;
  vertices: number;
}

interface TextureState {
  name: string;
  target: string | null;
  image: string | null;
  base: { width: number; height: number; format: string; type: string } | null;
  faces: number;
  levels: number;
  minFilter: string;
  magFilter: string;
  wrapS: string;
  wrapT: string;
  black: string | null;
}

interface UnitState {
  unit: number;
  TEXTURE_2D: string | null;
  TEXTURE_CUBE_MAP: string | null;
}

interface SamplerState {
  name: string;
  unit: number;
  target: string;
  texture: string | null;
  set: boolean;
}

/** A call that the Rust player recorded with its state. */
type Step = Call & { state: State; text: string };

interface Explanation {
  code: string;
  text: Words;
  error: string | null;
  /** In a shader or in main.rs. */
  place: { file: string; line: number; quote: string | null; underline: { start: number; end: number } | null } | null;
}

/** Not `Report`, which browsers already define. */
interface RunReport {
  failure: Words | null;
  explanations: Explanation[];
  /** The value that each control had, as a flag spells it. */
  values: Settings;
  calls: Call[];
}

type Messages = Pick<RunReport, "explanations" | "failure">;

/** Runs one lesson on one canvas. `mod.rs` is the Rust player, and `twin.js` the other. */
interface Player {
  set_shader(file: string, text: string): void;
  start(flags: string[], record: string): void;
  /** JSON: `[[slot, name]]`. */
  wanted_images(): string;
  give_image(slot: number, name: string, image: HTMLImageElement): void;
  /** Runs due timers and image callbacks, and at first the frames and events before the first picture. False means that it wants images first. */
  settle(seconds: number): boolean;
  frame(seconds: number): void;
  listens(kind: InputKind): boolean;
  pointer(action: PointerAction, x: number, y: number): void;
  wheel(steps: number): void;
  key(code: string, isDown: boolean): void;
  is_animating(): boolean;
  /** JSON: a `RunReport`. */
  report(): string;
  /** The Rust player's only: each call of the last report, as JavaScript. */
  spell_calls?(): string[];
  /** The Rust player's only: as `report`, with no calls and no explanation that has ceased to hold. */
  standing_report?(): string;
  /** The Rust player's only: what `restore_good_shaders` goes back to, until a run has used this shader. */
  recall_good_shader?(file: string, text: string): void;
  /** The Rust player's only: goes back to the shaders that last worked. False if it has them already. */
  restore_good_shaders?(): boolean;
  /** The Rust player's only: `[x, y]`, or empty for no pixel. */
  watch?(pixel: Uint32Array): void;
  /** The Rust player's only. JSON: a `Telling`, unless the frame wasn't captured. */
  tell_pixel?(x: number, y: number, language: string): string | undefined;
  /** The Rust player's only: the picture is empty, and only the build with the story can say why. */
  wants_story?(): boolean;
  /** The Rust player's only: leaves the context for another player to take over. */
  release?(): void;
}
