// The two figures of a pixel's story: a primitive with its weights, and the texels of a read.

import { say } from "./dom.js";

/** Both are drawn in a square of this side. */
const SIDE = 200;
/** Room around a primitive for its labels. */
const MARGIN = 30;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} label @param {Node[]} children */
function figure(label, children) {
  return svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img", "aria-label": label }, ...children);
}

/** @param {number} weight */
const percent = (weight) => `${Math.round(weight * 100)}%`;

/**
 * Each corner's weight is the share of the triangle that lies across from it, so that part has its colour.
 * @param {NonNullable<TellingPart["shape"]>} shape @param {[number, number]} pixel
 */
export function shapeFigure({ outline, corners }, [x, y]) {
  const centre = [x + 0.5, y + 0.5];
  const [across, down] = [0, 1].map((axis) => [centre, ...outline].map((point) => point[axis]));
  const middle = [across, down].map((all) => (Math.min(...all) + Math.max(...all)) / 2);
  const span = Math.max(...[across, down].map((all) => Math.max(...all) - Math.min(...all)), 1);
  const place = (/** @type {number[]} */ point) => point.map((at, axis) => SIDE / 2 + ((at - middle[axis]) * (SIDE - 2 * MARGIN)) / span);
  const polygon = (/** @type {string} */ kind, /** @type {number[][]} */ points) =>
    svg("polygon", { class: kind, points: points.map(place).join(" ") });

  const isWhole = corners.length === 3 && outline.length === 3 && corners.every((corner, at) => String(corner.place) === String(outline[at]));
  const shares = isWhole ? outline.map((_, at) => polygon(`share corner${at}`, [centre, outline[(at + 1) % 3], outline[(at + 2) % 3]])) : [];
  const labels = corners.flatMap(({ vertex, place: at, weight }, corner) => {
    if (!at) return [];
    const [cx, cy] = place(at);
    const text = corners.length === 1 ? String(vertex) : `${vertex}: ${percent(weight)}`;
    const where = { x: Math.max(MARGIN, Math.min(cx, SIDE - MARGIN)), y: cy + (cy < SIDE / 2 ? -10 : 19) };
    return [svg("circle", { class: `corner${corner}`, cx, cy, r: 4 }), svg("text", { class: `corner${corner}`, ...where }, text)];
  });
  const [cx, cy] = place(centre);
  const label = say("The shape around the pixel, with each vertex's weight", "像素所在的图形，以及各顶点的权重");
  return figure(label, [...shares, polygon("outline", outline), ...labels, svg("circle", { class: "spot", cx, cy, r: 4 })]);
}

/** s runs to the right and t upward, as in the lessons' figures. @param {NonNullable<TellingPart["texels"]>} texels */
export function texelFigure({ rows, point, weights }) {
  const size = SIDE / rows.length;
  const box = (/** @type {number} */ s, /** @type {number} */ t) => ({ x: s * size, y: SIDE - (t + 1) * size, width: size, height: size });
  const cells = rows.flatMap((row, t) => row.flatMap((texel, s) => (texel ? [svg("rect", { class: "texel", ...box(s, t), fill: `rgb(${texel.slice(0, 3).join(" ")} / ${texel[3] / 255})` })] : [])));
  const taken = weights.flatMap(([[s, t], weight]) => {
    const { x, y } = box(s, t);
    // The place that is read lies between the texels' centres, so each label stands away from it.
    const isAbove = t + 0.5 > point[1];
    return [svg("rect", { class: "taken", ...box(s, t) }), svg("text", { class: "weight", x: x + size / 2, y: y + (isAbove ? 17 : size - 7) }, percent(weight))];
  });
  const spot = svg("circle", { class: "spot", cx: point[0] * size, cy: SIDE - point[1] * size, r: 5 });
  return figure(say("The texels around the place that is read, magnified", "采样位置周围的纹素（已放大）"), [...cells, ...taken, spot]);
}
