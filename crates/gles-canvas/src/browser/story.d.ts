// A pixel's story as the Rust player tells it. gles-pixel's telling/parts.rs has the same shapes.

interface Telling {
  parts: TellingPart[];
  colour: [number, number, number] | null;
  /** It stops early, and would be whole if the frame were drawn again with the pixel watched. */
  lacksTexels: boolean;
}

/** It has one of these keys. */
interface TellingPart {
  heading?: string;
  sentence?: string;
  /** The first row has the columns' names. */
  table?: string[][];
  code?: { number: number; depth: number; code: string; value: string };
  detail?: { depth: number; text: string };
  /** Places count in pixels from the picture's top left. A corner behind the camera has none. */
  shape?: { outline: number[][]; corners: { vertex: number; place: number[] | null; weight: number }[] };
  /** `rows[0]` is lowest in t. `point` and the weights' cells count from its first texel. */
  texels?: { rows: (number[] | null)[][]; point: number[]; weights: [number[], number][] };
}
