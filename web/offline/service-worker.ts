/** Keeps the site for use with no network. Pages name their scripts and core by content, so releases cannot mix. */
import { type Listing, RUNTIME_CACHE, type Saving } from "./caches";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;

const ROOT = self.registration.scope;
const FAMILY = `khutwa:${ROOT}:`;
const CACHE = FAMILY + RELEASE;
const SAVED_WHOLE = "saved-whole";
const HASH = /[./][0-9a-f]{8,10}(?=[./])/;
const NETWORK_PATIENCE = 4000;

/** The path within the site, or undefined for an address outside it. */
function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  if (!(origin + pathname).startsWith(ROOT)) return undefined;
  return decodeURI((origin + pathname).slice(ROOT.length)).replace(/(^|\/)$/, "$1index.html");
}

const isRuntime = (path: string) => path.startsWith("runtime/");
const cacheOf = (path: string) => caches.open(isRuntime(path) ? RUNTIME_CACHE : CACHE);
const kept = async (path: string) => (await cacheOf(path)).match(ROOT + path, { ignoreVary: true });

async function pathsIn(name: string): Promise<string[]> {
  return (await (await caches.open(name)).keys()).flatMap((request) => pathOf(request.url) ?? []);
}

async function put(path: string, response: Response): Promise<void> {
  // A copy, since a response that was redirected cannot answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await cacheOf(path)).put(ROOT + path, new Response(await response.blob(), { headers }));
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

/** This release's version of a file that an older one kept, if it has one. */
async function successors(path: string, files: Listing): Promise<string[]> {
  const name = path.replace(HASH, "");
  const namesakes = Object.entries(files).filter(([other]) => other.replace(HASH, "") === name);
  // The lean and the whole standard library share a name, so their sizes tell them apart.
  const size = isRuntime(path) && namesakes.length > 1 ? ((await (await kept(path))?.blob())?.size ?? 0) : 0;
  namesakes.sort(([, a], [, b]) => Math.abs(a[1] - size) - Math.abs(b[1] - size));
  return namesakes.slice(0, 1).map(([heir]) => heir);
}

/** Fetches this release's version of whatever the last one kept. If that fails, the last one stays, whole. */
async function succeed(): Promise<void> {
  const older = await olderReleases();
  if (!older.length) return;
  const before = (await Promise.all([...older, RUNTIME_CACHE].map(pathsIn))).flat();
  const whole = before.includes(SAVED_WHOLE);
  const files = await listing();
  const wanted = whole ? Object.keys(files) : (await Promise.all(before.map((path) => successors(path, files)))).flat();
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

/** Reports what is left to fetch and, if asked, fetches it. */
async function saveAll(port: MessagePort, fetching: boolean): Promise<void> {
  const tell = (saving: Saving) => port.postMessage(saving);
  try {
    const held = new Set((await Promise.all([CACHE, RUNTIME_CACHE].map(pathsIn))).flat());
    const left = Object.entries(await listing()).filter(([path]) => !held.has(path));
    const compressed = (await fetch(`${ROOT}offline.json`, { method: "HEAD" }).catch(() => undefined))?.headers.has(
      "Content-Encoding",
    );
    const weight = ([, [, size, packed]]: (typeof left)[number]) => (compressed ? packed : size);
    const total = left.reduce((sum, file) => sum + weight(file), 0);
    let done = 0;
    if (!fetching) return tell({ done, total });
    const drain = async () => {
      for (let file = left.pop(); file; file = left.pop()) {
        await keep(file[0], true);
        done += weight(file);
        if (done < total) tell({ done, total });
      }
    };
    await Promise.all([drain(), drain(), drain(), drain()]);
    await put(SAVED_WHOLE, new Response(""));
    tell({ done, total });
  } catch {
    tell({ done: 0, total: 0, failed: true });
  }
}

self.addEventListener("install", (event) => event.waitUntil(succeed().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(retire().finally(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  // The page keeps the runtime itself, and MkDocs's live reload is no part of the site.
  if (event.request.method === "GET" && path && !isRuntime(path) && !path.startsWith("livereload/")) {
    event.respondWith(answer(event, path));
  }
});

self.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (port) return event.waitUntil(saveAll(port, event.data.save));
  const paths = (event.data.keep as string[]).flatMap((address) => pathOf(address) ?? []);
  event.waitUntil(Promise.allSettled(paths.filter((path) => !isRuntime(path)).map((path) => keep(path, false))));
});
