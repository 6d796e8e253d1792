// Searches by substring, which needs no spaces between words and so suits Chinese too.

import { all, button, make, one, say } from "./dom.js";

/** @typedef {{url: string, page: string, heading: string, text: string}} Section */

const MOST_RESULTS = 30;

export function startSearch() {
  const label = say("Search the book", "搜索全书");
  const input = make("input", { type: "search", placeholder: label, ariaLabel: label, maxLength: 200 });
  const status = make("p", { role: "status" });
  const results = make("div", { className: "results", onclick: () => dialog.close() });
  const close = button("", say("Close", "关闭"), () => dialog.close());
  const dialog = make("dialog", { id: "search", ariaLabel: label }, make("header", "", input, close), status, results);
  document.body.append(dialog);

  /** @type {Section[] | undefined} */
  let sections;
  input.oninput = async () => {
    try {
      sections ??= await (await fetch("search.json")).json();
    } catch {
      status.textContent = say("The index didn't load.", "索引加载失败。");
      return;
    }
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = words.length > 0 ? search(sections ?? [], words) : [];
    results.replaceChildren(...found.slice(0, MOST_RESULTS).map((section) => result(section, words)));
    status.textContent = words.length > 0 ? say(`Sections found: ${found.length}`, `找到 ${found.length} 个小节`) : "";
  };

  one("#find").onclick = () => {
    dialog.showModal();
    input.select();
  };
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    one("#find").click();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.onkeydown = (event) => {
    // While Chinese is being typed, these keys belong to the input method.
    if (event.isComposing) return;
    const stops = [input, ...all("a", results)];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  };
}

/** The sections that hold every word, best first. @param {Section[]} sections @param {string[]} words */
function search(sections, words) {
  const scored = sections.map((section) => {
    const scores = words.map((word) => {
      const [page, heading, text] = [section.page, section.heading, section.text].map(
        (field) => field.toLowerCase().split(word).length - 1,
      );
      return heading * 10 + Math.min(text, 6) + (text > 0 ? page * 4 : 0);
    });
    return { section, score: scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score) };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/** @param {Section} section @param {string[]} words */
function result({ url, page, heading, text }, words) {
  const [before, length] = say([50, 170], [20, 90]);
  const start = Math.max(0, text.toLowerCase().indexOf(words[0]) - before);
  const excerpt = (start > 0 ? "…" : "") + text.slice(start, start + length) + (start + length < text.length ? "…" : "");
  const title = page === heading ? page : `${page} › ${heading}`;
  return make("a", { href: url }, make("b", "", ...marked(title, words)), make("span", "", ...marked(excerpt, words)));
}

/** @param {string} text @param {string[]} words */
function marked(text, words) {
  const pattern = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${pattern})`, "i")).map((piece, at) => (at % 2 ? make("mark", "", piece) : piece));
}
