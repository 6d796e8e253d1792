// Searches by substring, which needs no spaces between words and so suits Chinese too.

import { all, button, make, one, say } from "./dom.js";
import { showSide } from "./listing.js";
import { collectNames, literal, patternsOf } from "./spelling.js";

/** @typedef {{url: string, page: string, heading: string, prose: string, tables: string, code: string}} Section */
/** @typedef {{sections: Section[], names: Map<string, string[]>}} Index */

const MOST_RESULTS = 30;
/** A section's kinds of text, the most telling first. */
const PARTS = /** @type {const} */ (["prose", "tables", "code"]);
/** A result's address: the section's anchor, the kind of text and the pattern. */
const FOUND = /^#([^~]*)~(prose|tables|code)~(.+)$/;

export function startSearch() {
  const label = say("Search the book", "搜索全书");
  const input = make("input", { type: "search", placeholder: label, ariaLabel: label, maxLength: 200 });
  const status = make("p", { role: "status" });
  const results = make("div", { className: "results", onclick: () => dialog.close() });
  const close = button("", say("Close", "关闭"), () => dialog.close());
  const dialog = make("dialog", { id: "search", ariaLabel: label }, make("header", "", input, close), status, results);
  document.body.append(dialog);

  /** @type {Promise<Index> | null} */
  let loading = null;
  input.oninput = async () => {
    const index = await (loading ??= loadIndex()).catch(() => (loading = null));
    if (!index) {
      status.textContent = say("The index didn't load. Type on to try again.", "索引加载失败。继续输入即可重试。");
      return;
    }
    const patterns = patternsOf(input.value, index.names);
    const found = patterns.length > 0 ? search(index.sections, patterns) : [];
    results.replaceChildren(...found.slice(0, MOST_RESULTS).map((section) => result(section, patterns)));
    status.textContent = patterns.length > 0 ? say(`Sections found: ${found.length}`, `找到 ${found.length} 个小节`) : "";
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

/** @returns {Promise<Index>} */
async function loadIndex() {
  /** @type {Section[]} */
  const sections = await (await fetch("search.json")).json();
  return { sections, names: collectNames(sections.flatMap((section) => PARTS.map((part) => section[part])).join(" ")) };
}

/** The sections that hold every word. Those that explain it come first, and those that only use it last. @param {Section[]} sections @param {string[]} patterns */
function search(sections, patterns) {
  const words = patterns.map((pattern) => new RegExp(pattern, "gi"));
  const scored = sections.map((section) => {
    const scores = words.map((word) => {
      const fields = [section.page, section.heading, section.prose, section.tables, section.code];
      const [page, heading, prose, tables, code] = fields.map((field) => field.match(word)?.length ?? 0);
      const told = Math.min(heading, 1) * 4 + Math.min(prose, 4) + (prose > 0 ? Math.min(page, 1) * 2 : 0);
      return told * 100 + Math.min(tables, 3) * 10 + Math.min(code, 1);
    });
    return { section, score: scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score) };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/** @param {Section} section @param {string[]} patterns */
function result(section, patterns) {
  const { url, page, heading } = section;
  const word = new RegExp(`(${patterns.join("|")})`, "i");
  const part = PARTS.find((part) => word.test(section[part])) ?? "prose";
  const [text, [before, length]] = [section[part], say([50, 170], [20, 90])];
  const start = Math.max(0, text.search(word) - before);
  const excerpt = (start > 0 ? "…" : "") + text.slice(start, start + length) + (start + length < text.length ? "…" : "");
  const title = page === heading ? page : `${page} › ${heading}`;
  const href = `${url}~${part}~${encodeURIComponent(words(word, section).join(" "))}`;
  return make("a", { href }, make("b", "", ...marked(title, word)), make("span", "", ...marked(excerpt, word)));
}

/** The spellings that a section has. An address holds these and no pattern, as anyone can write one. @param {RegExp} word @param {Section} section */
function words(word, section) {
  const text = [section.heading, ...PARTS.map((part) => section[part])].join(" ");
  return [...new Set(text.match(new RegExp(word, "gi")))].sort((a, b) => b.length - a.length);
}

/** @param {string} text @param {RegExp} word it captures the match */
function marked(text, word) {
  return text.split(word).map((piece, at) => (at % 2 ? make("mark", "", piece) : piece));
}

/** If a search has led here, marks its words in the section and scrolls to the first. */
export function showFound() {
  const [, anchor, part, list] = FOUND.exec(location.hash) ?? [];
  const heading = anchor ? document.getElementById(decodeURIComponent(anchor)) : null;
  if (!heading) return;
  history.replaceState(null, "", `#${anchor}`);
  all("main mark").forEach((mark) => mark.replaceWith(...mark.childNodes));
  one("main").normalize();

  const spellings = decodeURIComponent(list).split(" ").filter(Boolean);
  const word = new RegExp(spellings.map(literal).join("|"), "g");
  const marks = markAll(textsUnder(heading), word);
  const partOf = (/** @type {Element} */ mark) => (mark.closest("pre, .line") ? "code" : mark.closest("table") ? "tables" : "prose");
  const own = marks.filter((mark) => partOf(mark) === part);
  const first = own.find((mark) => mark.checkVisibility()) ?? own[0];
  // The word may be in the column that the listings don't show.
  if (first && !first.checkVisibility()) showSide(first.closest(".js") ? "js" : "rust");
  if (first) first.scrollIntoView({ block: "center" });
  else heading.scrollIntoView();
}

/** Marks each match, even one that runs through several colours of code. @param {Text[]} texts @param {RegExp} word */
function markAll(texts, word) {
  const matches = [...texts.map(({ data }) => data).join("").matchAll(word)];
  let end = 0;
  return texts.flatMap((text) => {
    const start = end;
    end += text.length;
    const own = matches.filter(({ 0: found, index }) => found && index < end && index + found.length > start);
    // From the last to the first, so that the earlier offsets still hold.
    return own.toReversed().map(({ 0: found, index }) => {
      const [range, mark] = [new Range(), make("mark")];
      range.setStart(text, Math.max(index, start) - start);
      range.setEnd(text, Math.min(index + found.length, end) - start);
      range.surroundContents(mark);
      return mark;
    }).toReversed();
  });
}

/** The text of a heading and its section, but for what scripts have written. @param {Element} heading */
function textsUnder(heading) {
  const walker = document.createTreeWalker(one("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  walker.currentNode = heading;
  for (let text; (text = /** @type {Text | null} */ (walker.nextNode())); ) {
    if ((text.parentElement?.closest("h1, h2, h3") ?? heading) !== heading) break;
    if (!text.parentElement?.closest(".live, .stepper, .head, .sides, button, textarea, details, .pager")) texts.push(text);
  }
  return texts;
}
