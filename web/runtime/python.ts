/** Python in a worker that starts on the first call and may be killed at any time. */
import { fromFolder, type Part, site, url } from "../site";
import { downloaded, isDownloaded } from "./download";
import { type FromWorker, type Json, type Reply, type ToWorker, type Trouble, Unanswered } from "./protocol";

const START_WITHIN = 120_000;
const ANSWER_WITHIN = 60_000;
const FIRST_HEAP_PAGES = 480;

export type Phase = { name: "downloading"; done: number; total: number } | { name: "starting" | "working" };

export interface CallOptions {
  signal: AbortSignal;
  onPhase(phase: Phase): void;
  /** Milliseconds that the call may take once Python runs. */
  limit?: number;
}

/** A worker, or something that relays to one. */
export type Channel = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

export interface Setup {
  library: "library" | "whole_library";
  entry: string;
  spawn(script: Blob): Promise<Channel> | Channel;
}

type Bytes = ArrayBuffer;

const archivesOf = (names: string[]) => names.map((name) => site.archives[name] as Part);

/** Before the download, which would be wasted on a device that cannot hold Python's first heap. */
function checkMemory(): void {
  try {
    new WebAssembly.Memory({ initial: FIRST_HEAP_PAGES });
  } catch {
    throw new Unanswered("memory");
  }
}

const whyNotStarted = (error: string): Trouble =>
  /RangeError|memory/i.test(error) ? "memory" : /CompileError|SyntaxError/.test(error) ? "old" : "crashed";

export class Python {
  private worker?: Channel;
  private script?: Blob;
  /** The subjects whose code the worker has. */
  private given = new Set<string>();
  private turn: Promise<unknown> = Promise.resolve();
  private interrupt?: (trouble: Trouble) => void;

  constructor(private readonly setup: Setup) {}

  private get parts(): Part[] {
    return (["loader", "glue", "wasm", this.setup.library, "core"] as const).map((role) => site.runtime[role]);
  }

  /** The subjects to fetch with the interpreter: those of this page's widgets. A reader's program may use any. */
  private get expected(): string[] {
    const all = this.setup.library === "whole_library";
    return Object.keys(site.archives).filter((name) => all || document.querySelector(`[data-widget^="${name}."]`));
  }

  /** Whether a call would need no large download. */
  isAtHand(): Promise<boolean> {
    return isDownloaded(this.parts);
  }

  /** Calls run one after another. Rejects with `Unanswered`. */
  call<Answer>(operation: string, params: Json, options: CallOptions): Promise<Reply<Answer>> {
    const attempt = () => this.attempt({ operation, params: JSON.stringify(params) }, options);
    const answer = this.turn.then(attempt).catch((error) => {
      // Every call is a pure function, so a fresh worker can simply be asked again.
      if (error instanceof Unanswered && error.trouble === "crashed") return attempt();
      throw error;
    });
    this.turn = answer.catch(() => undefined);
    const stopped = new Promise<never>((_, reject) => {
      const stop = () => reject(new Unanswered("stopped"));
      options.signal.addEventListener("abort", stop);
      this.turn.then(() => options.signal.removeEventListener("abort", stop));
    });
    return Promise.race([answer, stopped]).then(JSON.parse);
  }

  private async attempt(message: { operation: string; params: string }, options: CallOptions): Promise<string> {
    if (options.signal.aborted) throw new Unanswered("stopped");
    const worker = this.worker ?? (await this.start(options));
    for (let wanted = this.expected; ; ) {
      const names = wanted.filter((name) => !this.given.has(name));
      const zips = await this.fetched(archivesOf(names), options);
      const archives = names.map((name, index): [string, ArrayBuffer] => [name, zips[index] as ArrayBuffer]);
      options.onPhase({ name: "working" });
      for (const name of names) this.given.add(name);
      const answer = await this.ask(worker, { ...message, archives }, options.signal, options.limit ?? ANSWER_WITHIN);
      const needed = /^\{"needs": "(\w+)"\}$/.exec(answer)?.[1];
      if (!needed) return answer;
      if (this.given.has(needed) || !Object.hasOwn(site.archives, needed)) throw new Unanswered("crashed");
      wanted = [needed];
    }
  }

  private async fetched(parts: Part[], { signal, onPhase }: CallOptions): Promise<ArrayBuffer[]> {
    const files = await downloaded(parts, (done, total) => onPhase({ name: "downloading", done, total }), signal);
    return Promise.all(files.map((file) => file.arrayBuffer()));
  }

  private async start(options: CallOptions): Promise<Channel> {
    const { signal, onPhase } = options;
    if (fromFolder) throw new Unanswered("folder");
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") throw new Unanswered("unsupported");
    if ("tooOld" in document.documentElement.dataset) throw new Unanswered("old");
    checkMemory();
    const parts = [...this.parts, ...archivesOf(this.expected)];
    const [script, files] = await Promise.all([this.workerScript(), this.fetched(parts, options)]);
    const [loader, glue, wasm, library, core] = files as [Bytes, Bytes, Bytes, Bytes, Bytes];
    const names = { entry: this.setup.entry, subjects: site.subjects, separate: Object.keys(site.archives) };
    onPhase({ name: "starting" });
    this.given.clear();
    const worker = await this.setup.spawn(script);
    const life = `khutwa-worker-${Math.random()}`;
    await this.ask(worker, { boot: { loader, glue, wasm, library, core, ...names, life } }, signal, START_WITHIN);
    this.worker = worker;
    this.watch(worker, life);
    return worker;
  }

  private async workerScript(): Promise<Blob> {
    if (!this.script) {
      const response = await fetch(url(site.scripts.worker as string)).catch(() => undefined);
      const code = response?.ok && (await response.text().catch(() => ""));
      if (!code) throw new Unanswered(response?.status === 404 ? "outdated" : "download");
      this.script = new Blob([code], { type: "text/javascript" });
    }
    return this.script;
  }

  /** A worker dies without any event, but its lock is released. */
  private async watch(worker: Channel, life: string): Promise<void> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    if (!locks?.held?.some(({ name }) => name === life)) return;
    await navigator.locks.request(life, () => undefined);
    if (this.worker !== worker) return;
    this.worker = undefined;
    this.interrupt?.("crashed");
  }

  private ask(worker: Channel, message: ToWorker, signal: AbortSignal, limit: number): Promise<string> {
    return new Promise((resolve, reject) => {
      const finish = () => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", stop);
        this.interrupt = undefined;
      };
      // A static host gives no shared memory, so the only way to stop Python is to end its worker.
      const interrupt = (trouble: Trouble) => {
        finish();
        this.worker = undefined;
        worker.terminate();
        reject(new Unanswered(trouble));
      };
      const stop = () => interrupt("stopped");
      const watchdog = setTimeout(() => interrupt("timeout"), limit);
      if (signal.aborted) return stop();
      this.interrupt = interrupt;
      signal.addEventListener("abort", stop);
      worker.onerror = () => interrupt("crashed");
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("crash" in data) {
          console.error(data.crash);
          return interrupt("boot" in message ? whyNotStarted(data.crash) : "crashed");
        }
        finish();
        resolve(data.answer);
      };
      worker.postMessage(message);
    });
  }
}
