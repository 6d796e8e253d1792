// The live lesson's controls and the buttons of its clock.

import { Widgets } from "./canvas.js";
import { button, make, one, say } from "./dom.js";

/** @typedef {import("./runner.js").Runner} Runner */

/** The time slider spans this many seconds, or a multiple once the clock has passed them. */
const TIME_SPAN = 20;

/** @type {Control} */
const LOAD_ORDER = {
  name: "load-order",
  key: "",
  help: { en: "The order in which the pictures arrive", zh: "图片加载完成的先后顺序" },
  kind: "word",
  default: "forward",
  values: ["forward", "reverse"],
};

/** @param {Runner} runner */
export function controls(runner) {
  const { lesson } = runner;
  // Every lesson takes this flag, but it matters only where the page discusses it.
  const extras = one("main").textContent.includes("--load-order") ? [LOAD_ORDER] : [];
  const shown = { ...lesson, controls: [...lesson.controls, ...extras] };
  const widgets = new Widgets(shown, (settings, name) => (name === "scene" ? runner.choose(settings) : runner.adjust(settings)));
  const numbers = lesson.controls.filter(({ kind }) => kind === "number");
  const updateSliders = numbers.map((control) => addSlider(widgets.element, control));
  runner.addEventListener("run", () => {
    widgets.settings = runner.settings;
    widgets.show(runner.trouble ? {} : runner.report.values);
    updateSliders.forEach((update) => update());
  });
  return widgets.element;
}

/**
 * A slider over the values that the control's key reaches. The field beside it takes any other.
 * @param {HTMLFormElement} form @param {Control} control @returns {() => void} moves it to the field's value
 */
function addSlider(form, { name, values, min: floor = 0, max: limit = 0 }) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const highest = Math.max(...values.map(Number));
  const max = limit <= 2 * highest ? limit : highest;
  const min = Math.max(floor, Math.min(-max, ...values.map(Number)));
  const step = max - min > 20 ? "1" : max - min > 2 ? "0.1" : "0.01";
  const slider = make("input", { type: "range", min: String(min), max: String(max), step, ariaLabel: `--${name}` });
  slider.oninput = () => {
    field.value = slider.value;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  };
  slider.onchange = (event) => event.stopPropagation();
  field.after(slider);
  return () => (slider.value = field.value);
}

/** Play, restart and the time slider, for a lesson that moves. @param {Runner} runner */
export function transport(runner) {
  const { clock, host, lesson } = runner;
  if (!lesson.animated) return [];

  const pause = button("pause", "", () => (clock.isPaused ? clock.play() : clock.pause()));
  const restart = button("restart", say("Restart", "重播"), () => {
    runner.restart();
    clock.play();
  });
  const slider = make("input", { type: "range", min: "0", max: String(TIME_SPAN), step: "0.01", ariaLabel: say("Time", "时间") });
  const reading = make("span", "seconds");
  slider.oninput = () => {
    clock.set(slider.valueAsNumber);
    clock.pause();
    runner.run();
  };
  const show = () => {
    const label = clock.isPaused ? say("Play", "播放") : say("Pause", "暂停");
    if (pause.textContent !== label) pause.textContent = label;
    // The scale must not change under a drag.
    const needed = TIME_SPAN * Math.max(1, Math.ceil(clock.seconds / TIME_SPAN));
    if (!clock.isPaused || needed > Number(slider.max)) slider.max = String(needed);
    slider.valueAsNumber = clock.seconds;
    slider.ariaValueText = reading.textContent = clock.seconds.toFixed(2) + say(" s", " 秒");
  };
  clock.addEventListener("change", show);
  host.addEventListener("frame", show);
  const time = make("label", { className: "time", title: say("The lesson's clock", "本课的时钟") }, make("code", "", "--time"), slider, reading);
  return [make("div", "transport", pause, restart, time)];
}
