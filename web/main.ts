/** What every page runs. */
import { closest, dialog, element } from "./dom";
import { ExampleElement } from "./example/element";
import { troubleOf } from "./example/status";
import { followAnchor, unfold } from "./folds";
import { keepOffline } from "./offline/register";
import { followReader, offerPlace } from "./progress/place";
import { fromFolder, load, site, url } from "./site";
import { TROUBLES, WORDS } from "./words";

customElements.define("khutwa-example", ExampleElement);
let examples: ExampleElement[] = [];

/** Opens the state in the address, if there is one, and returns the example that it named. */
async function followLink(): Promise<ExampleElement | undefined> {
  // The decoder is in this bundle, but builds its tables only when it is imported. Every link has a full stop.
  const link = location.hash.includes(".") && (await import("./example/link")).fromFragment(location.hash.slice(1));
  if (!link) {
    followAnchor(location.hash);
    return undefined;
  }
  const named = examples.find(({ id }) => id === link.id);
  const example = named ?? examples[0];
  if (!example) return undefined;
  unfold(example);
  example.scrollIntoView();
  if (named && "state" in link) example.open(link.state);
  else example.status.notify(WORDS["fault" in link ? link.fault : "badLink"]);
  return named;
}

/** Brings the link's state or the reader's saved work to examples that have just arrived. */
async function begin(): Promise<void> {
  const found = [...document.querySelectorAll<ExampleElement>("khutwa-example")];
  if (found[0] && found[0] === examples[0]) return;
  examples = found;
  offerPlace();
  const linked = await followLink();
  for (const example of found) if (example !== linked) example.resume();
  dispatchEvent(new Event("khutwa-ready"));
}

begin();
// Under Material's `navigation.instant`, this announces each page that takes the place of the last.
(window as { document$?: { subscribe(next: () => void): void } }).document$?.subscribe(begin);
addEventListener("hashchange", followLink);
followReader();
// A link to the anchor that is in the address already changes nothing there.
addEventListener("click", (event) => {
  if (closest<HTMLAnchorElement>(event, "a[href]")?.href === location.href) followAnchor(location.hash);
});

/** `data-opens="name"` runs the script of that name. */
async function open(name: string): Promise<void> {
  try {
    (await load<{ open(): void }>(name)).open();
  } catch (error) {
    dialog(document.title, element("p", {}, TROUBLES[troubleOf(error)]));
  }
}

addEventListener("click", (event) => {
  const name = closest(event, "[data-opens]")?.dataset.opens;
  if (name) open(name);
});
addEventListener("keydown", (event) => {
  const typing = closest(event, "input, textarea, select, [contenteditable], dialog, khutwa-example");
  if (event.code !== "Slash" || typing || !document.querySelector("[data-opens=search]")) return;
  event.preventDefault();
  open("search");
});

// Paper cannot unfold a solution.
addEventListener("beforeprint", () => {
  const folds = document.querySelectorAll<HTMLDetailsElement>("article details:not([open], .kh-fold)");
  for (const fold of folds) fold.open = true;
  addEventListener(
    "afterprint",
    () => {
      for (const fold of folds) fold.open = false;
    },
    { once: true },
  );
});

if (site.offline && !fromFolder) addEventListener("load", () => keepOffline(url("sw.js")));
