// Lays out the parts of a told story. The words come from the lesson's WebAssembly.

import { make } from "./dom.js";
import { highlightLines } from "./highlight.js";
import { shapeFigure, texelFigure } from "./story-figures.js";

/** @param {Telling} telling @param {import("./probe.js").Pixel} pixel @returns {HTMLElement[]} */
export function partsOf({ parts }, pixel) {
  /** @type {HTMLElement[]} */
  const elements = [];
  /** What follows a figure stands beside it. @type {HTMLElement | null} */
  let beside = null;
  /** @param {string} className @param {Element} figure */
  const addFigure = (className, figure) => {
    const next = make("div");
    elements.push(make("div", `figured ${className}`, figure, next));
    return next;
  };
  for (const [at, { heading, sentence, table, code, detail, shape, texels }] of parts.entries()) {
    const isTexel = detail !== undefined && texelsBefore(parts, at);
    if (beside && (table || isTexel)) {
      beside.append(table ? tableOf(table) : make("p", "", detail?.text ?? ""));
      continue;
    }
    beside = null;
    if (heading) elements.push(make("p", parts[at + 1]?.shape ? "step draw" : "step", heading));
    if (sentence) elements.push(make("p", "said", sentence));
    if (code) elements.push(codeOf(code));
    if (detail) elements.push(make("p", "detail", detail.text));
    if (shape) beside = addFigure("shape", shapeFigure(shape, pixel));
    if (texels) beside = addFigure("texels", texelFigure(texels));
  }
  return elements;
}

/** Whether this part is one of the lines that list a figure's texels. @param {TellingPart[]} parts @param {number} at */
function texelsBefore(parts, at) {
  return [1, 2, 3, 4].some((back) => (parts[at - back]?.texels?.weights.length ?? 0) >= back);
}

/** Each vertex becomes a column, as in the terminal. @param {string[][]} rows */
function tableOf([names, ...vertices]) {
  const rows = names.map((name, field) => {
    const cells = vertices.map((vertex, corner) => make(field === 0 ? "th" : "td", `corner${corner}`, vertex[field]));
    return make("tr", "", make("th", { scope: "row" }, name), ...cells);
  });
  return make("table", "", make("tbody", "", ...rows));
}

/** @param {NonNullable<TellingPart["code"]>} part */
function codeOf({ number, depth, code, value }) {
  const line = make("div", "line", ...highlightLines("glsl", "  ".repeat(depth) + code));
  line.dataset.line = String(number);
  return make("div", "ran", line, make("code", "value", value));
}
