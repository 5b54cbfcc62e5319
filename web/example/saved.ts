/**
 * A reader's work, kept across reloads: in this tab's own storage first, so that two tabs do not trade states.
 * Saving replaces only the record that the work grew from. Any other, left by another tab or lying under an opened
 * link, moves to a shelf of earlier works.
 */
import type { Json } from "../runtime/protocol";
import { site, url } from "../site";
import type { Typed } from "./drafts";
import { type Frame, keyOf } from "./frames";
import type { Position, Tally } from "./history";

const STORES = ["sessionStorage", "localStorage"] as const;
const MAX_EXTRA_LENGTH = 200_000;
const MAX_SHELVED = 5;

type Store = (typeof STORES)[number];

export interface Work {
  state: Json;
  /** There when this release's core drew it. */
  frame?: Frame;
  past?: Position[];
  tally?: Tally;
  typed?: Typed;
  /** When it was saved. The first release did not say. */
  at?: number;
}

const SITE_PATH = new URL(url("")).pathname;

const identity = ({ state, typed = {}, tally }: Work) => `${keyOf(state)}${keyOf(typed)}${tally?.count ?? 0}`;

export class Saved {
  private readonly key: string;
  /** The identity of the record that the present work grew from. */
  private parent?: string;

  /** `place` tells apart the embeds of one example. */
  constructor(id: string, place = "") {
    this.key = `khutwa:1:${SITE_PATH}:${id}${place && `:${place}`}`;
  }

  /** The work to carry on from. */
  recall(): Work | undefined {
    return this.records[0];
  }

  /** The page shows this work now, so saving may replace its record. */
  adopt(work: Work): void {
    this.parent = identity(work);
  }

  /** Everything kept that is not this work, the latest first. */
  others(work: Work): Work[] {
    const foreign = this.records.filter((record) => identity(record) !== this.parent);
    const shelved = STORES.flatMap((store) => read(store, `${this.key}:earlier`));
    const unlike = [...foreign, ...shelved].filter((other) => identity(other) !== identity(work));
    return distinct(unlike.sort((a, b) => (b.at ?? 0) - (a.at ?? 0))).slice(0, MAX_SHELVED);
  }

  /** Whether it was kept anywhere. With no work, forgets. */
  save(work?: Work): boolean {
    const kept = STORES.map((store) => {
      const [found] = read(store, this.key);
      if (found && identity(found) !== this.parent && !this.shelveIn(store, found)) return false;
      if (!work) return write(store, this.key, []);
      const { state, typed, tally, frame, past } = work;
      const bare = { state, typed, tally, at: Date.now() };
      const drawn = small(frame && { ...frame, state: undefined });
      return write(store, this.key, [
        { ...bare, core: site.runtime.core.path, frame: drawn, history: small(past) },
        bare,
      ]);
    });
    this.parent = work && identity(work);
    return kept.includes(true);
  }

  shelve(work: Work): void {
    for (const store of STORES) this.shelveIn(store, { ...work, at: Date.now() });
  }

  private get records(): Work[] {
    return STORES.flatMap((store) => read(store, this.key));
  }

  private shelveIn(store: Store, work: Work): boolean {
    const key = `${this.key}:earlier`;
    const shelf = distinct([work, ...read(store, key)])
      .slice(0, MAX_SHELVED)
      .map(({ state, typed, tally, past, at }) => ({ state, typed, tally, at, history: small(past) }));
    // In a full store the oldest give way, and if even the newest will not fit, the shelf stays as it was.
    return shelf.some((_, dropped) => put(store, key, shelf.slice(0, shelf.length - dropped)));
  }
}

const small = <Extra>(extra: Extra) => (JSON.stringify(extra ?? 0).length < MAX_EXTRA_LENGTH ? extra : undefined);

function distinct(works: Work[]): Work[] {
  const identities = works.map(identity);
  return works.filter((_, index) => identities.indexOf(identities[index] as string) === index);
}

/** The works under a key, which holds one record or a list of them. */
function read(store: Store, key: string): Work[] {
  try {
    const records = [JSON.parse(window[store].getItem(key) ?? "[]")].flat();
    return records
      .filter((record) => record?.state?.constructor === Object)
      .map(({ state, frame, core, history, past = [], tally, typed, at }) => ({
        state,
        frame: core === site.runtime.core.path && typeof frame?.html === "string" ? { ...frame, state } : undefined,
        // The first release kept bare states, and counted moves by their number.
        past: history ?? past.map((state: Json, count: number) => ({ state, count })),
        tally: tally ?? (past.length ? { count: past.length } : undefined),
        typed: typed ?? {},
        at,
      }));
  } catch {
    // Nothing usable is kept here.
    return [];
  }
}

/** Puts the first of the attempts that fits in the place of what was there. */
function write(store: Store, key: string, attempts: object[]): boolean {
  return put(store, key) && (!attempts.length || attempts.some((attempt) => put(store, key, attempt)));
}

function put(store: Store, key: string, value?: object): boolean {
  try {
    if (value) window[store].setItem(key, JSON.stringify(value));
    else window[store].removeItem(key);
    return true;
  } catch {
    // Storage is full or forbidden.
    return false;
  }
}
