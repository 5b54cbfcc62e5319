/** Keeps the site for use with no network. Pages name their scripts and core by content, so releases cannot mix. */
import { copyOf, isRuntime, type Listing, type Missing, RUNTIME_CACHE, SAVED_WHOLE } from "./caches";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;

const ROOT = self.registration.scope;
const FAMILY = `khutwa:${ROOT}:`;
const CACHE = FAMILY + RELEASE;
const HASH = /[./][0-9a-f]{8,10}(?=[./])/;
const NETWORK_PATIENCE = 4000;

/** The file within the site, or undefined for an address outside it. Some hosts serve `x.html` as `x`. */
function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  if (!(origin + pathname).startsWith(ROOT)) return undefined;
  const path = decodeURI((origin + pathname).slice(ROOT.length)).replace(/(^|\/)$/, "$1index");
  return /\.\w+$/.test(path) ? path : `${path}.html`;
}

const cacheOf = (path: string) => caches.open(isRuntime(path) ? RUNTIME_CACHE : CACHE);
const kept = async (path: string) => (await cacheOf(path)).match(ROOT + path, { ignoreVary: true });

async function pathsIn(name: string): Promise<string[]> {
  return (await (await caches.open(name)).keys()).flatMap((request) => pathOf(request.url) ?? []);
}

async function put(path: string, response: Response): Promise<void> {
  await (await cacheOf(path)).put(ROOT + path, copyOf(response, await response.blob()));
}

/** `fresh` for a path whose content may have changed since the browser cached it. */
async function keep(path: string, fresh: boolean): Promise<void> {
  if (await kept(path)) return;
  const unchanged = HASH.test(path) ? await caches.match(ROOT + path) : undefined;
  const response =
    unchanged ?? (await fetch(ROOT + path, { cache: fresh && !HASH.test(path) ? "no-cache" : "force-cache" }));
  if (!response.ok) throw new Error(`${response.status} for ${path}`);
  await put(path, response);
}

async function listing(): Promise<Listing> {
  await keep("offline.json", true);
  return ((await kept("offline.json")) as Response).json();
}

const olderReleases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** This release's versions of the files that an older one kept. Whoever had Python gets all that widgets need of it. */
function successors(before: string[], files: Listing): string[] {
  const names = new Set(before.map((path) => path.replace(HASH, "")));
  const hadPython = before.some(isRuntime);
  const runs = (path: string) => (isRuntime(path) && !path.includes("whole_library")) || path.includes("/unpack.");
  return Object.keys(files).filter((path) => names.has(path.replace(HASH, "")) || (hadPython && runs(path)));
}

/** Fetches this release's version of whatever the last one kept. If that fails, the last one stays, whole. */
async function succeed(): Promise<void> {
  const older = await olderReleases();
  if (!older.length) return;
  const before = (await Promise.all([...older, RUNTIME_CACHE].map(pathsIn))).flat();
  const whole = before.includes(SAVED_WHOLE);
  const files = await listing();
  const wanted = whole ? Object.keys(files) : successors(before, files);
  for (const path of wanted) await keep(path, true);
  if (whole) await put(SAVED_WHOLE, new Response(""));
}

async function retire(): Promise<void> {
  const older = await olderReleases();
  if (!older.length) return;
  const files = await listing();
  const runtime = await caches.open(RUNTIME_CACHE);
  for (const path of await pathsIn(RUNTIME_CACHE)) if (!(path in files)) await runtime.delete(ROOT + path);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(event: FetchEvent, path: string): Promise<Response> {
  const copy = await kept(path).catch(() => undefined);
  if (copy && HASH.test(path)) return copy;
  const network = fetch(event.request).then((response) => {
    // A kept page is replaced only with its whole release, or it could name scripts that are not kept.
    if (response.status === 200 && !copy) event.waitUntil(put(path, response.clone()).catch(() => undefined));
    return response;
  });
  if (!copy) return network.catch((error) => (event.request.mode === "navigate" ? notKept() : Promise.reject(error)));
  const patience = new Promise<Response>((give) => setTimeout(() => give(copy), NETWORK_PATIENCE));
  return Promise.race([
    network.then((response) => (response.status >= 500 ? copy : response)).catch(() => copy),
    patience,
  ]);
}

function notKept(): Response {
  const page = `<!doctype html><html lang="ar" dir="rtl"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>لا اتصال</title><main style="font:1.2rem/1.8 sans-serif;margin:2rem"><h1>لا اتصال بالشبكة</h1><p>هذه الصفحة غير محفوظة في جهازك. افتحها حين يعود الاتصال، أو <a href="${ROOT}">عُد إلى الصفحة الرئيسية</a>.</p></main>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

async function missing(): Promise<Missing> {
  const held = new Set((await Promise.all([CACHE, RUNTIME_CACHE].map(pathsIn))).flat());
  const left = Object.entries(await listing()).filter(([path]) => !held.has(path));
  return { cache: CACHE, files: left.map(([path, [, size, compressed]]) => [path, size, compressed]) };
}

self.addEventListener("install", (event) => event.waitUntil(succeed().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(retire().finally(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  const { method, cache, mode } = event.request;
  // The page keeps the runtime and what it saves itself, and MkDocs's live reload is no part of the site.
  if (
    method === "GET" &&
    (cache !== "no-store" || mode === "navigate") &&
    path &&
    !isRuntime(path) &&
    !path.startsWith("livereload")
  ) {
    event.respondWith(answer(event, path));
  }
});

self.addEventListener("message", (event) => {
  const [port] = event.ports;
  const tell = (files: Missing | null) => port?.postMessage(files);
  if (port) return event.waitUntil(missing().then(tell, () => tell(null)));
  const paths = (event.data.keep as string[]).flatMap((address) => pathOf(address) ?? []);
  event.waitUntil(Promise.allSettled(paths.filter((path) => !isRuntime(path)).map((path) => keep(path, false))));
});
