/** What every page of an offline site does for it. */
import { closest, download } from "../dom";
import { load, url } from "../site";

const savingKey = () => `khutwa:saving:${new URL(url("")).pathname}`;

/** Notes that the reader asked for the whole site and it has not all arrived, so that the next page carries on. */
export function markSaving(saving: boolean): void {
  try {
    if (saving) localStorage.setItem(savingKey(), "1");
    else localStorage.removeItem(savingKey());
  } catch {
    // Saving then waits for another press.
  }
}

/** Chromium sends a download past the service worker, so the page fetches the file itself. */
async function downloadKept(event: Event): Promise<void> {
  const link = closest<HTMLAnchorElement>(event, "a[download]");
  if (!link?.href.startsWith(url("")) || !navigator.serviceWorker.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  if (response?.ok) download(link.download || (link.pathname.split("/").at(-1) as string), await response.blob());
  else location.assign(link.href);
}

/** Starts the service worker where there can be one, and has it keep what this page loaded before it was there. */
export async function keepOffline(script: string): Promise<void> {
  try {
    const controlled = navigator.serviceWorker.controller;
    await navigator.serviceWorker.register(script);
    addEventListener("click", downloadKept);
    const { active } = await navigator.serviceWorker.ready;
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    if (!controlled) active?.postMessage({ keep: [location.href, ...loaded] });
    if (localStorage.getItem(savingKey())) await (await load<typeof import("./save")>("save")).resume();
  } catch {
    // The site works without one.
  }
}
