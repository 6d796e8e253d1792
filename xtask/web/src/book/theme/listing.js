// Listings with numbered lines: which columns they show, and selecting and copying one of them.

import { copyButton } from "./copy.js";
import { all, button, holdStill, make, recall, remember, say } from "./dom.js";
import { highlightLines } from "./highlight.js";

/** Each cell of a listing has one of these classes. */
const COLUMNS = ["js", "rust", "glow", "glsl", "plaintext"];

export function startListings() {
  for (const listing of all(".listing")) {
    for (const column of COLUMNS) startColumn(listing, column);
    if (listing.matches(".pair")) listing.prepend(sidePicker(listing));
  }
  showSide(recall("side") ?? "rust");

  // The markup goes row by row, so a browser left to itself would select across the columns.
  addEventListener("pointerdown", ({ target, button: pressed, shiftKey }) => {
    if (pressed !== 0 || shiftKey) return;
    const cell = target instanceof Element ? target.closest(".rows .line") : null;
    const [rows, column] = [cell?.closest(".rows"), COLUMNS.find((column) => cell?.classList.contains(column))];
    if (rows && rows.getAttribute("data-selecting") === column) return;
    for (const earlier of all("[data-selecting]")) {
      delete earlier.dataset.selecting;
      // Otherwise the old selection would spread to this column, and the press would drag its text.
      getSelection()?.removeAllRanges();
    }
    rows?.setAttribute("data-selecting", column ?? "");
  });
  addEventListener("copy", copySelectedLines);
}

/** @param {ParentNode} listing @param {string} column */
function codeOf(listing, column) {
  return all(`.line.${column} > code`, listing);
}

/** @param {HTMLElement} listing @param {string} column */
function startColumn(listing, column) {
  const lines = codeOf(listing, column);
  if (lines.length === 0) return;
  const text = lines.map((line) => line.textContent).join("\n");
  highlightLines(column === "glow" ? "rust" : column, text).forEach((line, at) => lines[at].replaceChildren(...line.childNodes));
  listing.querySelector(`.head > .${column}`)?.append(copyButton(() => text));
}

/** Copies the selected part of one column, with no gap where only another column has a line. @param {ClipboardEvent} event */
function copySelectedLines(event) {
  const [[rows], selection] = [all("[data-selecting]"), getSelection()];
  if (!rows || !selection?.rangeCount || document.activeElement?.matches("textarea, input")) return;
  const ranges = Array.from({ length: selection.rangeCount }, (_, at) => selection.getRangeAt(at));
  // Firefox cuts the selection into one range for each stretch between cells that can't be selected.
  const whole = ranges[0].cloneRange();
  whole.setEnd(ranges[ranges.length - 1].endContainer, ranges[ranges.length - 1].endOffset);
  if (whole.collapsed || !rows.contains(whole.commonAncestorContainer)) return;
  const lines = codeOf(rows, rows.dataset.selecting ?? "").filter((code) => whole.intersectsNode(code));
  const parts = lines.map((code) => {
    const part = new Range();
    part.selectNodeContents(code);
    if (code.contains(whole.startContainer)) part.setStart(whole.startContainer, whole.startOffset);
    if (code.contains(whole.endContainer)) part.setEnd(whole.endContainer, whole.endOffset);
    return part.toString();
  });
  event.clipboardData?.setData("text/plain", parts.join("\n"));
  event.preventDefault();
}

/** A wide screen sets one of the Rusts beside the JavaScript. A narrow one has room for one column, or for two in turn. @param {HTMLElement} listing */
function sidePicker(listing) {
  const glow = listing.matches(".has-glow") ? { glow: say("Plain glow", "原生 glow") } : {};
  const sides = Object.entries({ js: "JavaScript", rust: "Rust", ...glow, both: say("Both", "对照") });
  const buttons = sides.map(([side, label]) => {
    const choose = () => {
      remember("side", side);
      holdStill(listing, () => showSide(side));
    };
    return Object.assign(button("", label, choose), { value: side });
  });
  return make("div", "sides", ...buttons);
}

/** @param {string} side */
export function showSide(side) {
  document.documentElement.dataset.side = side;
  for (const choice of all(".sides button")) choice.ariaPressed = String(choice.getAttribute("value") === side);
}
