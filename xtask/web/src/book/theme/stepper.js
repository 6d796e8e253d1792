// Goes through the calls that the live lesson made, one at a time.

import { Diagram } from "./diagram.js";
import { all, button, make, say, watchVisibility } from "./dom.js";
import { highlightLines } from "./highlight.js";
import { meaning } from "./meanings.js";
import { withSourceNames } from "./names.js";
import { carry } from "./place.js";
import { replay } from "./replay.js";

/** @param {HTMLElement} root @param {import("./runner.js").Runner} runner */
export function startStepper(root, runner) {
  /** @type {Step[]} */
  let calls = [];
  /** The run that they are from. @type {RunReport | null} */
  let report = null;
  /** The calls up to the one that the reader chose, which may be of an earlier run. @type {Step[]} */
  let visited = [];
  let wasAtEnd = false;
  /** @type {HTMLCanvasElement[]} */
  let pictures = [];
  /** @type {Map<string, HTMLImageElement>} */
  let images = new Map();
  let at = 0;

  const slider = make("input", { type: "range", min: "0", ariaLabel: say("Call", "调用序号") });
  slider.oninput = () => go(slider.valueAsNumber);
  const back = button("back", say("← Back", "← 上一步"), () => go(at - 1));
  const next = button("next primary", say("Next →", "下一步 →"), () => go(at + 1));
  const nextDraw = () => calls.findIndex(({ name }, index) => index > at && name.startsWith("draw"));
  const draw = button("draw", say("Next draw", "下一次绘制"), () => go(Math.max(at, nextDraw())));
  const count = make("span", "count");
  const call = make("div", { className: "call", role: "status" });
  const source = make("div", "listing pair");
  const picture = make("div", "picture");
  const diagram = new Diagram(make("figure", "", picture, make("figcaption", "", say("The canvas so far", "此刻的画布"))));
  const toolbar = make("div", "toolbar", back, next, draw, slider, count, scenePicker(runner));
  root.replaceChildren(make("header", "", toolbar, call), source, diagram.element);

  /** @param {number} index */
  function go(index) {
    show(index);
    [visited, wasAtEnd] = [calls.slice(0, at + 1), at === calls.length - 1];
  }

  /** @param {number} index */
  function show(index) {
    if (calls.length === 0) return;
    at = Math.max(0, Math.min(index, calls.length - 1));
    slider.value = String(at);
    slider.ariaValueText = count.textContent = `${at + 1} / ${calls.length}`;
    // A disabled button would lose the keyboard's focus.
    back.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === calls.length - 1);
    draw.ariaDisabled = String(nextDraw() < 0);
    call.replaceChildren(...highlightLines("js", calls[at].text), make("p", "", meaning(calls[at])));
    showSource(source, calls[at].line);
    picture.replaceChildren(pictures[at]);
    diagram.show(calls, at, images);
  }

  /** @type {number | null} */
  let carried = carry("step", () => (calls.length > 0 ? at : carried)) ?? null;
  let isVisible = false;
  /** Replaying takes a WebGL context, so it waits until the stepper is in sight. */
  function refresh() {
    if (!isVisible || runner.trouble || runner.report === report || runner.report.calls.length === 0) return;
    ({ report, stage: { images } } = runner);
    pictures = replay(report.calls, runner.stage);
    calls = withSourceNames(/** @type {Step[]} */ (report.calls), sourceAt);
    slider.max = String(calls.length - 1);
    if (carried === null) show(wasAtEnd ? calls.length - 1 : samePlace(visited, calls));
    else go(carried);
    carried = null;
  }
  runner.addEventListener("run", refresh);
  watchVisibility(root, (visible) => {
    isVisible = visible;
    refresh();
  });
  root.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    go(at + step);
  };
}

/**
 * The call that best matches the last of `visited`: the same line as often, or else the same call
 * with the same arguments, or else the match of a call before it.
 * @param {Step[]} visited @param {Step[]} calls
 */
function samePlace(visited, calls) {
  /** @type {((a: Step, b: Step) => boolean)[]} */
  const likenesses = [(a, b) => a.line === b.line && a.name === b.name, (a, b) => a.text === b.text, (a, b) => a.name === b.name];
  for (const [at, old] of [...visited.entries()].reverse()) {
    for (const isLike of likenesses) {
      const matches = calls.filter((call) => isLike(call, old));
      const earlier = visited.slice(0, at).filter((call) => isLike(call, old)).length;
      if (matches.length > 0) return calls.indexOf(matches[Math.min(earlier, matches.length - 1)]);
    }
  }
  // Every lesson begins by compiling its shaders in the same way.
  return calls.findIndex(({ name }) => name === "useProgram");
}

/** The page's own listing of the function that holds a line of Rust. @param {number} line */
function listingOf(line) {
  return document.querySelector(`main > .pair:not(.excerpt):has(.rust[data-line="${line}"])`) ?? make("div");
}

/** A line of Rust, after the JavaScript that stands beside it. @param {number} line */
function sourceAt(line) {
  return all(`.row:has(.rust[data-line="${line}"]) code`, listingOf(line)).map((code) => code.textContent);
}

/** Saves a trip to the top of the page. @param {import("./runner.js").Runner} runner */
function scenePicker(runner) {
  const options = runner.lesson.scenes.map(({ name }) => new Option(name));
  const picker = make("select", { title: say("Scene", "场景"), ariaLabel: say("Scene", "场景"), hidden: options.length < 2 }, ...options);
  picker.onchange = () => runner.choose({ scene: picker.value });
  runner.addEventListener("run", () => (picker.value = runner.settings.scene ?? options[0].value));
  return picker;
}

/** @param {HTMLElement} view @param {number} line */
function showSource(view, line) {
  const selector = `.rust[data-line="${line}"]`;
  const rows = make("div", "rows", ...all(".row", listingOf(line)).map((row) => row.cloneNode(true)));
  view.replaceChildren(rows);
  view.classList.toggle("has-glow", listingOf(line).matches(".has-glow"));
  for (const row of all(`.row:has(${selector})`, rows)) {
    row.classList.add("current");
    rows.scrollTop = row.offsetTop - (rows.clientHeight - row.offsetHeight) / 2;
  }
}
