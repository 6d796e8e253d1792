// Small helpers for the page. Strings always become text, never markup.

/** The words for this page's language. @template T @param {T} english @param {T} chinese */
export function say(english, chinese) {
  return document.documentElement.lang === "en" ? english : chinese;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string | Partial<HTMLElementTagNameMap[Tag]>} [properties] or class names
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...children);
  return element;
}

/** @param {string} className @param {string} label @param {() => unknown} onclick */
export function button(className, label, onclick) {
  return make("button", { type: "button", className, onclick }, label);
}

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export function all(selector, within = document) {
  return Array.from(within.querySelectorAll(selector));
}

/** @param {string} selector @param {ParentNode} [within] */
export function one(selector, within = document) {
  const [element] = all(selector, within);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @param {Element} element @param {(isVisible: boolean) => void} changed */
export function watchVisibility(element, changed) {
  const observer = new IntersectionObserver((entries) => entries.forEach((entry) => changed(entry.isIntersecting)));
  observer.observe(element);
}

/** Lets the browser handle what is waiting, such as more input. */
export function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Changes the page without moving `anchor` in the window. @param {Element | null} anchor @param {() => void} change */
export function holdStill(anchor, change) {
  const top = () => anchor?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  if (top() !== before) scrollBy(0, top() - before);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** What `remember` kept, or null. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`learn-gles/${key}`);
  } catch {
    return null;
  }
}

/** Keeps text between visits. @param {string} key @param {string | null} text @returns {boolean} if it could */
export function remember(key, text) {
  try {
    if (text === null) localStorage.removeItem(`learn-gles/${key}`);
    else localStorage.setItem(`learn-gles/${key}`, text);
    return true;
  } catch {
    return false;
  }
}
