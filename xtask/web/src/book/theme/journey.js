// The matrix chapter's calculator: one corner of lesson 11's cube, from its buffer to its pixel.

import { button, make, say } from "./dom.js";

/** @type {typeof import("../../../../../crates/gles-canvas/src/browser/page.js")} */
const { perspective } = await import(new URL("../browser/page.js", import.meta.url).href);

const NEAR = 0.1;
const FAR = 100;
const CANVAS = 400;
const CORNER = new DOMPoint(1, 1, 1);
/** Bit 0 of a corner's number is its x, bit 1 its y and bit 2 its z. An edge changes one bit. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => new DOMPoint(n & 1 ? 1 : -1, n & 2 ? 1 : -1, n & 4 ? 1 : -1));
const EDGES = CORNERS.flatMap((from, n) => [1, 2, 4].filter((bit) => n & bit).map((bit) => [from, CORNERS[n - bit]]));

const STEPS = say(
  ["Model space", "Rotated", "Eye space", "Clip space", "Divided by w"],
  ["模型空间", "旋转之后", "观察空间", "裁剪空间", "除以 w 之后"],
);

/** @param {HTMLElement} place */
export function startJourney(place) {
  const sliders = {
    turn: slider("turn", say("Rotation", "旋转"), [0, 360, 5], 45, "°"),
    sideways: slider("sideways", say("Sideways", "左右平移"), [-4, 4, 0.1], 0, ""),
    distance: slider("distance", say("Distance", "距离"), [0, 12, 0.1], 5.2, ""),
    fovy: slider("fovy", say("Field of view", "视角"), [20, 120, 5], 45, "°"),
  };
  const above = view(say("Eye space, from above", "俯视观察空间"), "-7.5 -13.5 15 15");
  const canvas = view(say("The canvas", "画布"), "-1 -1 2 2");
  const rows = make("tbody");
  const titles = make("tr", {}, ...[say("Step", "步骤"), "x", "y", "z", "w"].map((title) => make("th", {}, title)));
  const outcome = make("p", { role: "status" });
  const reset = button("", say("Reset", "还原"), () => {
    for (const { input } of Object.values(sliders)) input.value = input.defaultValue;
    update();
  });

  function update() {
    const [turn, sideways, distance, fovy] = Object.values(sliders).map(({ read }) => read());
    const rotation = new DOMMatrix().rotate(0, turn, 0);
    const modelView = new DOMMatrix().translate(sideways, 0, -distance).multiply(rotation);
    const toClip = DOMMatrix.fromFloat32Array(perspective(fovy, 1, NEAR, FAR)).multiply(modelView);
    const [turned, eye, clip] = [rotation, modelView, toClip].map((matrix) => CORNER.matrixTransform(matrix));
    const outside = /** @type {const} */ (["x", "y", "z"]).find((axis) => Math.abs(clip[axis]) > clip.w);
    const divided = outside ? undefined : divide(clip);

    rows.replaceChildren(...[CORNER, turned, eye, clip, divided].map((point, step) => row(STEPS[step], point)));
    outcome.textContent = divided
      ? landing(divided)
      : say(`The corner is clipped: its ${outside} is not between −w and w.`, `这个角被裁掉了：它的 ${outside} 不在 −w 到 w 之间。`);

    const reach = FAR * Math.tan((fovy * Math.PI) / 360);
    const fromAbove = edges(modelView).map(([a, b]) => `M${a.x} ${a.z}L${b.x} ${b.z}`);
    above.svg.replaceChildren(
      path("frustum", `M0 0L${-reach} ${-FAR}H${reach}z`),
      path("cube", fromAbove.join("")),
      path("eye", "M0 0h0"),
      path("corner", `M${eye.x} ${eye.z}h0`),
    );
    const onCanvas = edges(toClip).flatMap(beyondNearPlane).map((edge) => edge.map(divide));
    canvas.svg.replaceChildren(
      path("frustum", "M-1 -1H1V1H-1z"),
      // SVG's y runs downward.
      path("cube", onCanvas.map(([a, b]) => `M${a.x} ${-a.y}L${b.x} ${-b.y}`).join("")),
      path("corner", divided ? `M${divided.x} ${-divided.y}h0` : ""),
    );
  }

  place.append(
    make("div", "views", above.figure, canvas.figure),
    make("div", "sliders", ...Object.values(sliders).map(({ label }) => label)),
    make("table", {}, make("thead", {}, titles), rows),
    make("div", "outcome", outcome, reset),
  );
  place.addEventListener("input", update);
  update();
}

/** @param {string} name @param {string} title @param {number[]} range @param {number} first @param {string} unit */
function slider(name, title, range, first, unit) {
  const [min, max, step] = range.map(String);
  const input = make("input", { type: "range", name, min, max, step, defaultValue: String(first), ariaLabel: title });
  const shown = make("span");
  const read = () => {
    shown.textContent = input.value.replace("-", "−") + unit;
    return input.valueAsNumber;
  };
  return { input, read, label: make("label", {}, title, input, shown) };
}

/** @param {string} caption @param {string} viewBox */
function view(caption, viewBox) {
  const svg = shape("svg", { viewBox, role: "img", "aria-label": caption });
  return { svg, figure: make("figure", {}, svg, make("figcaption", {}, caption)) };
}

/** @param {string} className @param {string} d */
function path(className, d) {
  return shape("path", { class: className, d });
}

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {DOMMatrix} matrix */
function edges(matrix) {
  return EDGES.map((edge) => edge.map((end) => end.matrixTransform(matrix)));
}

/** The part of an edge in clip space that can be divided by w, if any. @param {DOMPoint[]} edge */
function beyondNearPlane(edge) {
  const [near, far] = edge.toSorted((a, b) => a.w - b.w);
  if (far.w < NEAR) return [];
  if (near.w >= NEAR) return [edge];
  const cut = (/** @type {"x" | "y" | "z"} */ axis) => near[axis] + ((far[axis] - near[axis]) * (NEAR - near.w)) / (far.w - near.w);
  return [[new DOMPoint(cut("x"), cut("y"), cut("z"), NEAR), far]];
}

/** @param {DOMPoint} point */
function divide({ x, y, z, w }) {
  return new DOMPoint(x / w, y / w, z / w);
}

/** @param {string} step @param {DOMPoint | undefined} point */
function row(step, point) {
  const numbers = point ? [point.x, point.y, point.z, point.w].map(decimal) : ["–", "–", "–", "–"];
  return make("tr", {}, make("th", { scope: "row" }, step), ...numbers.map((number) => make("td", {}, number)));
}

/** Rounding first keeps a tiny negative number from showing as −0.000. @param {number} number */
function decimal(number) {
  return (Math.round(number * 1000) / 1000).toFixed(3).replace("-", "−");
}

/** @param {DOMPoint} point in normalised device coordinates */
function landing({ x, y, z }) {
  const [left, bottom] = [x, y].map((value) => Math.round(((value + 1) * CANVAS) / 2));
  const depth = decimal((z + 1) / 2);
  return say(
    `The corner is ${left} pixels from the left and ${bottom} from the bottom, at depth ${depth}.`,
    `这个角离左边 ${left} 像素，离下边 ${bottom} 像素，深度为 ${depth}。`,
  );
}
