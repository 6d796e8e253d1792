// The bar and the contents: this page's outline, and light or dark.

import { all, make, one, remember } from "./dom.js";

export function startNavigation() {
  const outline = addOutline();
  const follow = () => {
    const section = [...outline.keys()].findLast((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
    outline.forEach((link, heading) => (link.ariaCurrent = heading === section ? "location" : null));
  };
  addEventListener("scroll", follow, { passive: true });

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
