/** The site's header, its menus and the arrival of an article. */
import { closest } from "./dom";

const drawer = document.querySelector("#__drawer") as HTMLInputElement;

addEventListener("click", (event) => {
  if (closest(event, ".md-sidebar a")) drawer.checked = false;
  if (!closest(event, "[data-scheme]")) return;
  const { dataset } = document.body;
  dataset.mdColorScheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
  try {
    localStorage["khutwa:scheme"] = dataset.mdColorScheme;
  } catch {
    // The choice then lasts for this page.
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "Enter") closest(event, "label[for][tabindex]")?.click();
  if (event.key === "Escape") drawer.checked = false;
});

// The contents list marks the last heading that has passed the middle of the screen.
const headings = [...document.querySelectorAll("article h2[id]")];
const passed = new Set<Element>();
const reading = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) passed[isIntersecting ? "add" : "delete"](target);
    const current = `#${headings.findLast((heading) => passed.has(heading))?.id}`;
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".md-sidebar--secondary a, .kh-sections a")) {
      link.ariaCurrent = link.hash === current ? "location" : null;
    }
    const marked = document.querySelector<HTMLElement>(".kh-sections [aria-current]");
    const line = marked?.parentElement;
    if (marked && line?.clientWidth) line.scrollLeft = marked.offsetLeft + (marked.offsetWidth - line.clientWidth) / 2;
  },
  { rootMargin: "1000000px 0px -50% 0px" },
);
for (const heading of headings) reading.observe(heading);

// What lay off the screen is laid out a little in each frame, so that the scroll bar and links get its true height.
const BLOCKS_A_FRAME = 8;
const blocks = [...document.querySelectorAll("[data-at-top] .md-content__inner > khutwa-example ~ *")];
addEventListener("load", async () => {
  while (blocks.length) {
    await new Promise(requestAnimationFrame);
    for (const block of blocks.splice(0, BLOCKS_A_FRAME)) block.toggleAttribute("data-laid-out");
  }
  document.body.removeAttribute("data-at-top");
});
