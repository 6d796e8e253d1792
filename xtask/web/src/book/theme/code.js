// Colours code with the highlight.js that mdBook ships, and adds the buttons around it.

import { all, button, make, recall, remember, say } from "./dom.js";

const hljs = Reflect.get(window, "hljs");

for (const language of ["rust", "js"]) {
  hljs.getLanguage(language).contains.unshift(
    { className: "literal", begin: /\b(gl\.)?[A-Z][A-Z0-9_]+\b/ },
    { className: "call", begin: /\b(gl|page)\.\w+(?=\()/ },
  );
}
hljs.registerLanguage("glsl", () => ({
  keywords: {
    keyword: "attribute uniform varying const precision lowp mediump highp if else for return discard struct in out",
    literal: "true false",
  },
  contains: [
    hljs.C_LINE_COMMENT_MODE,
    hljs.C_BLOCK_COMMENT_MODE,
    hljs.C_NUMBER_MODE,
    { className: "meta", begin: /#.*/ },
    { className: "call", begin: /\bgl_\w+/ },
    { className: "type", begin: /\b(void|bool|int|float|[bi]?vec[2-4]|mat[2-4]|sampler(2D|Cube))\b/ },
  ],
}));

/** One `<code>` for each line. @param {string} language @param {string} text */
export function highlightLines(language, text) {
  /** Carries a block comment from one line to the next. @type {unknown} */
  let mode;
  return text.split("\n").map((line) => {
    const result = hljs.highlight(language, `${line}\n`, true, mode);
    mode = result.top;
    // highlight.js has escaped the text.
    return make("code", { innerHTML: result.value.replace("\n", "") });
  });
}

/** @param {HTMLElement} code */
export function copyButton(code) {
  const label = say("Copy", "复制");
  const copy = button("copy", label, async () => {
    try {
      await navigator.clipboard.writeText(code.textContent.trimEnd());
      copy.textContent = say("Copied", "已复制");
      setTimeout(() => (copy.textContent = label), 1500);
    } catch {
      // A page that isn't served securely has no clipboard, so the reader copies the selection.
      getSelection()?.selectAllChildren(code);
    }
  });
  return copy;
}

export function startCode() {
  for (const code of all("code[class^=language-]")) {
    const language = code.classList[0].replace("language-", "");
    if (language !== "sh" && hljs.getLanguage(language)) {
      // A long call may wrap after its bracket.
      code.innerHTML = hljs.highlight(language, code.textContent, true).value.replace(/\((?!\))/g, "(<wbr>");
    }
  }
  for (const code of all(":not(.shader) > pre > code")) {
    const frame = make("div", "copyable");
    const pre = /** @type {HTMLElement} */ (code.parentElement);
    pre.replaceWith(frame);
    frame.append(pre, copyButton(code));
  }
  all(".pair > .head").forEach(addSidePicker);
  showSide(recall("side") ?? "rust");
}

/** A narrow screen has room for one language, or for both in turn. @param {HTMLElement} head */
function addSidePicker(head) {
  const sides = Object.entries({ js: "JavaScript", rust: "Rust", both: say("Both", "对照") });
  const buttons = sides.map(([side, label]) => {
    const choose = () => {
      const top = head.getBoundingClientRect().top;
      remember("side", side);
      showSide(side);
      scrollBy(0, head.getBoundingClientRect().top - top);
    };
    return Object.assign(button("", label, choose), { value: side });
  });
  head.append(make("div", "sides", ...buttons));
}

/** @param {string} side */
function showSide(side) {
  document.documentElement.dataset.side = side;
  for (const choice of all(".sides button")) choice.ariaPressed = String(choice.getAttribute("value") === side);
}
