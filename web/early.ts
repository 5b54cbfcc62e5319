/** Written into each page's head. On a slow phone the first example shows well before `main.ts` runs. */
import { TOO_OLD } from "./old";

const TYPES = ["click", "input", "change", "submit", "toggle"];
const events: Event[] = [];

function keep(event: Event): void {
  if (!(event.target instanceof Element && event.target.closest("khutwa-example"))) return;
  // The browser would send the form and load the page anew.
  if (event.type === "submit") event.preventDefault();
  events.push(event);
}

for (const type of TYPES) addEventListener(type, keep, true);

// A plain event has no default action, so nothing that the browser has done is done twice.
addEventListener("khutwa-ready", () => {
  for (const type of TYPES) removeEventListener(type, keep, true);
  for (const { type, target } of events) target?.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
});

// These arrived in Firefox 121, Chrome 111 and Safari 16.4.
const recent =
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color:color-mix(in srgb,red,red)");
if (!recent) {
  document.documentElement.setAttribute("data-too-old", "");
  addEventListener("DOMContentLoaded", () => {
    const notice = Object.assign(document.createElement("p"), { className: "kh-too-old", dir: "rtl" });
    notice.textContent = TOO_OLD;
    notice.style.cssText = "padding:.6em;border:2px solid;border-radius:8px";
    document.querySelector("khutwa-example")?.insertAdjacentElement("beforebegin", notice);
  });
}
