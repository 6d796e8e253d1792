// The bar and the contents: this page's outline, the other language, and light or dark.

import { all, make, one, remember } from "./dom.js";

/** Both languages have the same headings, so a heading's number finds it in either. */
const NUMBERED = /^#heading-(\d+)$/;
export function startNavigation() {
  const headings = all("main :is(h1, h2, h3)");
  const outline = addOutline();
  const language = /** @type {HTMLAnchorElement} */ (one("#language"));
  const follow = () => {
    const passed = headings.filter((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
    language.hash = passed.length > 1 ? `heading-${passed.length - 1}` : "";
    const section = passed.findLast((heading) => outline.has(heading));
    outline.forEach((link, heading) => (link.ariaCurrent = heading === section ? "location" : null));
  };
  addEventListener("scroll", follow, { passive: true });

  const wanted = headings[Number(NUMBERED.exec(location.hash)?.[1])];
  if (wanted) history.replaceState(null, "", `#${wanted.id}`);
  wanted?.scrollIntoView();

  one("#scheme").onclick = () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    remember("scheme", style.colorScheme);
  };
}

/** Lists this page's sections under its name in the contents. */
function addOutline() {
  const contents = one("#contents");
  const links = new Map(all("main h2").map((h2) => [h2, make("a", { href: `#${h2.id}` }, h2.textContent)]));
  const outline = make("div", "outline", ...links.values());
  outline.addEventListener("click", () => contents.togglePopover(false));
  for (const current of all("[aria-current=page]", contents)) {
    if (links.size > 0) current.after(outline);
    contents.scrollTop = current.offsetTop + outline.offsetHeight + 2 * current.offsetHeight - contents.clientHeight;
  }
  return links;
}
