// Takes the reader to the same place, with the same choices, in the other language.

import { all, one } from "./dom.js";

/** Both languages have these in the same order, so their edges divide both pages alike. */
const LANDMARKS = "main :is(h1, h2, h3), main > :is(.live, .listing, .shader, .stepper, .journey), main .exercise";
/** The number of the last edge above the reader's eye, with the part of the way to the next. */
const PLACE = /^#place-(\d+(?:\.\d+)?)$/;
const CARRIED = "learn-gles/carried";

/** The height in the window that stays put. */
const eye = () => innerHeight / 3;

function edges() {
  const boxes = [...all(LANDMARKS), one("main")].map((element) => element.getBoundingClientRect());
  return boxes.flatMap(({ top, bottom }) => [top, bottom]).sort((a, b) => a - b);
}

function currentPlace() {
  const all = edges();
  const at = Math.min(all.findLastIndex((edge) => edge <= eye()), all.length - 2);
  return scrollY > 0 && at >= 0 ? `place-${(at + (eye() - all[at]) / (all[at + 1] - all[at] || 1)).toFixed(3)}` : "";
}

/** Scrolls to the place that the address names, if it names one. */
export function showPlace() {
  const place = Number(PLACE.exec(location.hash)?.[1]);
  const [from, to] = edges().slice(Math.floor(place));
  if (place >= 0 && to !== undefined) scrollBy(0, from + (to - from) * (place % 1) - eye());
}

/** Leaves the address of the section in its stead, so that a reload keeps the reader's later place. */
export function forgetPlace() {
  const heading = all("main :is(h1, h2, h3)[id]").findLast((heading) => heading.getBoundingClientRect().top <= eye());
  if (PLACE.test(location.hash)) history.replaceState(null, "", heading ? `#${heading.id}` : location.pathname);
}

/** @type {Record<string, () => unknown>} */
const choices = {};
/** @type {Record<string, unknown>} */
let carried = {};

export function startLanguageLink() {
  const link = /** @type {HTMLAnchorElement} */ (one("#language"));
  // Each way of following a link begins with one of these, and opening it in another tab has no click.
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, () => (link.hash = currentPlace()));
  try {
    const left = JSON.parse(sessionStorage.getItem(CARRIED) ?? "{}");
    sessionStorage.removeItem(CARRIED);
    if (left.path === location.pathname) carried = left;
    link.addEventListener("click", () => {
      const values = Object.entries(choices).map(([name, read]) => [name, read()]);
      sessionStorage.setItem(CARRIED, JSON.stringify({ ...Object.fromEntries(values), path: link.pathname }));
    });
  } catch {
    // The browser refuses storage, so only the place is kept.
  }
}

/**
 * Has a choice carried to the other language.
 * @template T @param {string} name @param {() => T} read @returns {T | undefined} what was carried here
 */
export function carry(name, read) {
  choices[name] = read;
  return /** @type {T | undefined} */ (carried[name]);
}
