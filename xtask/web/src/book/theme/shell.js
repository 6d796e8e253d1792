// Commands as a page shows them.

import { make } from "./dom.js";

/** A flag with its value, or any other word. */
const PIECE = /(--?[a-z]\S* (?!-)(?:'[^']*'|\S+)|\S+)/;

/** A command that wraps only between its flags, and not at a hyphen within one. @param {string} text */
export function unbreakable(text) {
  return text.split(PIECE).map((piece, at) => (at % 2 && piece.includes("-") ? make("span", "word", piece) : piece));
}

/** A file's name, quoted so that a shell reads it as one word and no more. @param {string} name */
export function asArgument(name) {
  const path = name.startsWith("-") ? `./${name}` : name;
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return path;
  // PowerShell takes curly quotes for straight ones, so no quoting of these suits every shell.
  return /['‘-‛\p{Cc}]/u.test(path) ? "FILE" : `'${path}'`;
}
