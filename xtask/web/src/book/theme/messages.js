// What stands under a picture: why it can't be drawn, and what the lesson would print in a terminal.

import { messagesOf } from "./canvas.js";
import { button, make, say } from "./dom.js";

/** @param {import("./runner.js").Runner} runner */
export function messages(runner) {
  const cause = make("span");
  // A browser that gives WebGL back says so by itself. Otherwise only a new page gets it.
  const retry = button("retry", "", () => (runner.isLost ? location.reload() : runner.run()));
  const trouble = make("p", { className: "notice trouble", role: "alert", hidden: true }, cause, retry);
  const explanations = make("pre", { className: "explanations", role: "status" });

  const explain = () => {
    const standing = runner.trouble ? null : runner.host.messages();
    const text = standing ? messagesOf(standing) : "";
    if (text !== explanations.textContent) explanations.textContent = text;
  };
  runner.addEventListener("run", () => {
    cause.textContent = runner.trouble;
    retry.textContent = runner.isLost ? say("Reload the page", "刷新页面") : say("Try again", "重试");
    trouble.hidden = !runner.trouble;
    explain();
  });
  runner.host.addEventListener("frame", () => explanations.parentElement?.checkVisibility() && explain());
  return [trouble, explanations];
}
