// The Copy button.

import { button, make, say } from "./dom.js";

/** @param {() => string} text */
export function copyButton(text) {
  const label = say("Copy", "复制");
  const copy = button("copy", label, async () => {
    const isCopied = await write(text().trimEnd(), copy);
    copy.textContent = isCopied ? say("Copied", "已复制") : say("Can't copy", "无法复制");
    setTimeout(() => (copy.textContent = label), 1500);
  });
  return copy;
}

/** @param {string} text @param {HTMLElement} pressed */
async function write(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that isn't served securely has no clipboard, but may still copy a selection.
    const field = make("textarea", { value: text, className: "unseen" });
    pressed.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    pressed.focus();
    return isCopied;
  }
}
