/** Fetches the runtime's files once: into memory for this page, and into the Cache API for later ones. */

import { RUNTIME_CACHE } from "../offline/caches";
import { type Part, url } from "../site";
import { Unanswered } from "./protocol";

const STALLED_AFTER = 45_000;

export type OnProgress = (done: number, total: number) => void;

const held = new Map<string, Blob>();

async function store(): Promise<Cache | undefined> {
  try {
    return await caches.open(RUNTIME_CACHE);
  } catch {
    return undefined;
  }
}

async function missing(parts: Part[]): Promise<Part[]> {
  const cache = await store();
  for (const part of parts.filter(({ path }) => !held.has(path))) {
    const kept = await cache
      ?.match(url(part.path))
      .then((found) => found?.blob())
      .catch(() => undefined);
    if (kept?.size === part.size) held.set(part.path, kept);
  }
  return parts.filter(({ path }) => !held.has(path));
}

export const isDownloaded = async (parts: Part[]): Promise<boolean> => (await missing(parts)).length === 0;

/** The content of each part. Parts that arrived whole are kept even when another fails. */
export async function downloaded(parts: Part[], onProgress: OnProgress, signal: AbortSignal): Promise<Blob[]> {
  const meters = (await missing(parts)).map((part) => ({ part, share: 0, wire: part.packed }));
  const report = () =>
    onProgress(
      meters.reduce((sum, meter) => sum + meter.share * meter.wire, 0),
      meters.reduce((sum, meter) => sum + meter.wire, 0),
    );
  if (meters.length) report();
  const outcomes = await Promise.allSettled(meters.map((meter) => fetchPart(meter, report, signal)));
  for (const outcome of outcomes) {
    if (outcome.status === "fulfilled") continue;
    throw outcome.reason instanceof Unanswered
      ? outcome.reason
      : new Unanswered(signal.aborted ? "stopped" : "download");
  }
  return parts.map(({ path }) => held.get(path) as Blob);
}

async function fetchPart(meter: { part: Part; share: number; wire: number }, report: () => void, signal: AbortSignal) {
  const { path, size } = meter.part;
  const stop = new AbortController();
  const abort = () => stop.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", abort);
  let stall = setTimeout(abort, STALLED_AFTER);
  try {
    const response = await fetch(url(path), { signal: stop.signal });
    if (!response.ok || !response.body) throw new Unanswered(response.status === 404 ? "outdated" : "download");
    if (!response.headers.has("Content-Encoding")) meter.wire = size;
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      meter.share += read.value.length / size;
      clearTimeout(stall);
      stall = setTimeout(abort, STALLED_AFTER);
      report();
    }
    const content = new Blob(chunks);
    if (content.size !== size) throw new Unanswered("download");
    held.set(path, content);
    store().then((cache) => cache?.put(url(path), new Response(content)).catch(() => undefined));
  } finally {
    clearTimeout(stall);
  }
}
