/** A reader's work, kept across reloads: in this tab's own storage first, so that two tabs do not trade states. */
import type { Json } from "../runtime/protocol";
import { site, url } from "../site";
import type { Frame } from "./frames";

const STORES = ["sessionStorage", "localStorage"] as const;
const MAX_EXTRA_LENGTH = 200_000;

/** `frame` is there when this release's core drew it. */
export interface Saved {
  state: Json;
  frame?: Frame;
  /** The states that undo goes back through. */
  past: Json[];
}

const SITE_PATH = new URL(url("")).pathname;
const keyOf = (id: string) => `khutwa:1:${SITE_PATH}:${id}`;

export function recall(id: string): Saved | undefined {
  for (const store of STORES) {
    try {
      const { state, frame, core, past } = JSON.parse(window[store].getItem(keyOf(id)) ?? "{}");
      if (state?.constructor !== Object) continue;
      const drawn = core === site.runtime.core.path && typeof frame?.html === "string";
      return { state, frame: drawn ? { ...frame, state } : undefined, past: Array.isArray(past) ? past : [] };
    } catch {
      // Nothing usable is kept here.
    }
  }
  return undefined;
}

/** Whether it was kept anywhere. With no frame, forgets. */
export function remember(id: string, frame?: Frame, past: Json[] = []): boolean {
  const { state, ...drawn } = frame ?? { state: undefined, html: "" };
  const small = <Extra>(extra: Extra) => (JSON.stringify(extra).length < MAX_EXTRA_LENGTH ? extra : undefined);
  const record = { state, core: site.runtime.core.path, frame: small(drawn), past: small(past) };
  const kept = STORES.map((store) => {
    for (const attempt of [record, { state }]) {
      try {
        window[store].removeItem(keyOf(id));
        if (frame) window[store].setItem(keyOf(id), JSON.stringify(attempt));
        return true;
      } catch {
        // Storage is full or forbidden; the state alone may still fit.
      }
    }
    return false;
  });
  return kept.includes(true);
}
