// Starts every page.

import { startCode } from "./code.js";
import { all } from "./dom.js";
import { startNavigation } from "./navigation.js";
import { forgetPlace, showPlace, startLanguageLink } from "./place.js";
import { showFound, startSearch } from "./search.js";
import { startTables } from "./tables.js";

startCode();
startTables();
startNavigation();
startLanguageLink();
startSearch();
showPlace();
addEventListener("hashchange", showFound);

let hasMoved = false;
for (const event of ["wheel", "touchmove", "keydown", "pointerdown"]) addEventListener(event, () => (hasMoved = true), { once: true, passive: true });
for (const live of all(".live")) await (await import("./live.js")).startLesson(live);
for (const journey of all(".journey")) (await import("./journey.js")).startJourney(journey);
// The lesson and its editors have changed the page's height.
if (!hasMoved) showPlace();
forgetPlace();
showFound();
document.documentElement.classList.add("ready");
