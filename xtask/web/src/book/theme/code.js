// Colours the page's code, and gives each piece its Copy button.

import { copyButton } from "./copy.js";
import { all, make, one } from "./dom.js";
import { highlightLines } from "./highlight.js";
import { startListings } from "./listing.js";
import { unbreakable } from "./shell.js";

export function startCode() {
  for (const code of all("pre > code")) {
    const [pre, text] = [/** @type {HTMLElement} */ (code.parentElement), code.textContent];
    const language = /language-(\w+)/.exec(code.className)?.[1] ?? "";
    const lines = () => highlightLines(language, text).flatMap((line, at) => [at > 0 ? "\n" : "", ...line.childNodes]);
    code.replaceChildren(...(language === "sh" ? unbreakable(text) : lines()));

    const [shader, copy] = [pre.closest(".shader"), copyButton(() => text)];
    if (shader) {
      one(".head", shader).append(copy);
    } else {
      const frame = make("div", "copyable");
      pre.replaceWith(frame);
      frame.append(pre, copy);
    }
  }
  startListings();
}
