// Starts every page.

import { startCode } from "./code.js";
import { all } from "./dom.js";
import { startNavigation } from "./navigation.js";
import { startSearch } from "./search.js";
import { startTables } from "./tables.js";

startCode();
startTables();
startNavigation();
startSearch();
for (const live of all(".live")) await (await import("./live.js")).startLesson(live);
for (const journey of all(".journey")) (await import("./journey.js")).startJourney(journey);
document.documentElement.classList.add("ready");
