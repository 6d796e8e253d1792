// Colours code, with the highlight.js in vendor/.

import { make } from "./dom.js";
import hljs from "./vendor/core.min.js";
import glsl from "./vendor/glsl.min.js";
import javascript from "./vendor/javascript.min.js";
import rust from "./vendor/rust.min.js";

/** What the lessons are about stands out: GL's calls and constants. */
const GL_WORDS = [
  { scope: "call", begin: /\b(gl|page)\.\w+(?=\()/ },
  { scope: "literal", begin: /\b(gl\.)?[A-Z][A-Z0-9_]+\b/ },
];

for (const [name, define] of Object.entries({ js: javascript, rust, glsl })) {
  hljs.registerLanguage(name, (api) => {
    const language = define(api);
    language.contains.unshift(...(name === "glsl" ? [{ scope: "call", begin: /\bgl_\w+/ }] : GL_WORDS));
    return language;
  });
}

/** One `<code>` for each line. @param {string} language @param {string} text */
export function highlightLines(language, text) {
  if (!hljs.getLanguage(language)) return text.split("\n").map((line) => make("code", "", line));
  /** The spans that a comment or a string carries over from the line before. @type {string[]} */
  const open = [];
  // highlight.js has escaped the text, so the only tags are its own spans.
  return hljs.highlight(text, { language, ignoreIllegals: true }).value.split("\n").map((line) => {
    const innerHTML = open.join("") + line;
    for (const [tag] of line.matchAll(/<[^>]*>/g)) {
      if (tag.startsWith("</")) open.pop();
      else open.push(tag);
    }
    // A long call may wrap after its bracket, but an editor's lines must wrap as its text area does.
    return make("code", { innerHTML: language === "glsl" ? innerHTML : innerHTML.replace(/\((?!\))/g, "(<wbr>") });
  });
}
