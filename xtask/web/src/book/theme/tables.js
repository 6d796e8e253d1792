// Prepares Markdown's tables for screens of any width.

import { all } from "./dom.js";

/** A cell with no more characters than this doesn't wrap. */
const SHORT_CELL = 6;
/** A row with more characters than this needs a wide page, or on a phone a line for each cell. */
const LONG_ROW = 150;

export function startTables() {
  // A Chinese character is as wide as two others.
  const isLong = (/** @type {Element} */ row) => row.textContent.replace(/\p{Script=Han}/gu, "xx").length > LONG_ROW;
  // A page's tables are all laid out alike. A lesson's are short enough as they are.
  const isWordy = all(".live").length === 0 && all("main tr").some(isLong);
  for (const table of all("main .table-wrapper")) {
    const titles = all("th", table).map((title) => title.textContent);
    for (const row of all("tr", table)) {
      all("td", row).forEach((cell, column) => {
        cell.classList.toggle("short", cell.textContent.length <= SHORT_CELL);
        cell.dataset.title = titles[column];
      });
    }
    table.classList.toggle("wordy", isWordy && titles.length > 2);
  }
}
