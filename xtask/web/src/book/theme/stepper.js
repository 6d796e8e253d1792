// Goes through the calls that the live lesson made, one at a time.

import { fetchAsset } from "./canvas.js";
import { highlightLines } from "./code.js";
import { Diagram } from "./diagram.js";
import { all, button, make, say, watchVisibility } from "./dom.js";
import { meaning } from "./meanings.js";
import { replay } from "./replay.js";

/** @param {HTMLElement} root @param {import("./runner.js").Runner} runner */
export function startStepper(root, runner) {
  /** @type {Call[]} */
  let calls = [];
  /** @type {HTMLCanvasElement[]} */
  let pictures = [];
  /** @type {Map<string, HTMLImageElement>} */
  const images = new Map();
  let at = 0;

  const slider = make("input", { type: "range", min: "0", ariaLabel: say("Call", "调用序号") });
  slider.oninput = () => show(slider.valueAsNumber);
  const back = button("back", say("← Back", "← 上一步"), () => show(at - 1));
  const next = button("next primary", say("Next →", "下一步 →"), () => show(at + 1));
  const nextDraw = () => calls.findIndex(({ name }, index) => index > at && name.startsWith("draw"));
  const draw = button("draw", say("Next draw", "下一次绘制"), () => show(Math.max(at, nextDraw())));
  const count = make("span", "count");
  const call = make("div", { className: "call", role: "status" });
  const source = make("div", "listing pair");
  const picture = make("div", "picture");
  const diagram = new Diagram(make("figure", "", picture, make("figcaption", "", say("The canvas so far", "此刻的画布"))));
  const toolbar = make("div", "toolbar", back, next, draw, slider, count, scenePicker(runner));
  root.replaceChildren(make("header", "", toolbar, call), source, diagram.element);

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
    call.replaceChildren(...highlightLines("js", calls[at].text ?? ""), make("p", "", meaning(calls[at])));
    showSource(source, calls[at].line);
    picture.replaceChildren(pictures[at]);
    diagram.show(calls, at, images);
  }

  let isVisible = false;
  /** Replaying takes a WebGL context, so it waits until the stepper is in sight. */
  async function refresh() {
    const fresh = runner.report.calls;
    if (!isVisible || fresh === calls) return;
    for (const name of fresh.flatMap(({ args }) => args.flatMap((arg) => arg.image?.name ?? []))) {
      if (name) images.set(name, runner.images.find(({ alt }) => alt === name) ?? (await fetchAsset(name)));
    }
    if (fresh !== runner.report.calls) return;
    const isSameRun = fresh.length === calls.length;
    calls = fresh;
    pictures = replay(calls, images, runner.host.canvas);
    slider.max = String(calls.length - 1);
    // Every lesson begins by compiling its shaders in the same way.
    show(isSameRun ? at : calls.findIndex(({ name }) => name === "useProgram"));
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
    show(at + step);
  };
}

/** Saves a trip to the top of the page. @param {import("./runner.js").Runner} runner */
function scenePicker(runner) {
  const options = runner.lesson.scenes.map(({ name }) => new Option(name));
  const picker = make("select", { title: say("Scene", "场景"), hidden: options.length < 2 }, ...options);
  picker.onchange = () => Object.assign(runner, { settings: { scene: picker.value } }).run();
  runner.addEventListener("run", () => (picker.value = runner.settings.scene ?? options[0].value));
  return picker;
}

/** Shows the page's own listing of the function that holds a line of Rust. @param {HTMLElement} view @param {number} line */
function showSource(view, line) {
  const selector = `.rust[data-line="${line}"]`;
  const listing = document.querySelector(`main > .pair:not(.excerpt):has(${selector})`);
  const rows = make("div", "rows", ...all(".row", listing ?? make("div")).map((row) => row.cloneNode(true)));
  view.replaceChildren(rows);
  for (const row of all(`.row:has(${selector})`, rows)) {
    row.classList.add("current");
    rows.scrollTop = row.offsetTop - (rows.clientHeight - row.offsetHeight) / 2;
  }
}
