/** Fetches what the device lacks of the site. The page does it, since a browser ends a service worker's long task. */
import { download } from "../runtime/fetching";
import { url } from "../site";
import { copyOf, isRuntime, type Missing, RUNTIME_CACHE, SAVED_WHOLE } from "./caches";

const AT_ONCE = 4;
const PAUSES = [0, 1000, 4000];
const WORKER_PATIENCE = 8000;

export interface Plan {
  cache: string;
  /** Each missing file, with its bytes and about how many of them will cross the network. */
  files: { path: string; size: number; sent: number }[];
  total: number;
}

/** What is left to fetch; undefined where there is no service worker to serve it afterwards. */
export async function plan(): Promise<Plan | undefined> {
  const never = new Promise<undefined>((give) => setTimeout(give, WORKER_PATIENCE));
  const worker = navigator.serviceWorker && (await Promise.race([navigator.serviceWorker.ready, never]))?.active;
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({}, [port2]);
  const { data } = await new Promise<MessageEvent<Missing | null>>((give) => {
    port1.onmessage = give;
  });
  if (!data) throw new Error("the list of files did not arrive");
  const head = await fetch(url("offline.json"), { method: "HEAD" }).catch(() => undefined);
  const compresses = head?.headers.has("Content-Encoding");
  const files = data.files.map(([path, size, compressed]) => ({ path, size, sent: compresses ? compressed : size }));
  return { cache: data.cache, files, total: files.reduce((sum, { sent }) => sum + sent, 0) };
}

/** Whether everything was kept. A file that fails is tried again, and does not hold up the rest. */
export async function save({ cache, files }: Plan, onProgress: (done: number) => void): Promise<boolean> {
  const [pages, runtime] = await Promise.all([caches.open(cache), caches.open(RUNTIME_CACHE)]);
  const left = [...files];
  let done = 0;
  const keep = async ({ path, size, sent }: Plan["files"][number]) => {
    let counted = 0;
    const count = (bytes: number) => {
      counted += bytes;
      done += (bytes * sent) / (size || 1);
      onProgress(done);
    };
    try {
      const exact = isRuntime(path) ? size : undefined;
      const { response, body } = await download(url(path), count, { cache: "no-store", size: exact });
      if (!response.ok) throw new Error(`${response.status}`);
      await (isRuntime(path) ? runtime : pages).put(url(path), copyOf(response, await new Response(body).blob()));
      return true;
    } catch {
      count(-counted);
      return false;
    }
  };
  const persist = async (file: Plan["files"][number]) => {
    for (const pause of PAUSES) {
      if (pause) await new Promise((later) => setTimeout(later, pause));
      if (await keep(file)) return true;
    }
    return false;
  };
  // Each of these gives up at its first lasting failure, so a dead line is noticed within seconds.
  const drain = async () => {
    for (let file = left.pop(); file; file = left.pop()) if (!(await persist(file))) return false;
    return true;
  };
  const whole = (await Promise.all(Array.from({ length: AT_ONCE }, drain))).every(Boolean);
  if (whole) await pages.put(url(SAVED_WHOLE), new Response(""));
  return whole;
}
