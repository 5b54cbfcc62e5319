/** Starts the service worker where there can be one, and has it keep what this page loaded before it was there. */
export async function keepOffline(script: string): Promise<void> {
  try {
    const controlled = navigator.serviceWorker.controller;
    await navigator.serviceWorker.register(script);
    if (controlled) return;
    const { active } = await navigator.serviceWorker.ready;
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    active?.postMessage({ keep: [location.href, ...loaded] });
  } catch {
    // The site works without one.
  }
}
