/** Looks after a reader's work in one example: saves it, brings it back, and makes every replacement of it undoable. */
import { button } from "../dom";
import { core } from "../runtime/core";
import type { Json } from "../runtime/protocol";
import { WORDS } from "../words";
import { type Frames, keyOf } from "./frames";
import { Saved, type Work } from "./saved";
import type { Session } from "./session";
import type { Status } from "./status";

const SAVING_DELAY = 300;

const EMBEDDED = new URLSearchParams(location.search).has("bare");

/** An embed's place in the page that holds it, and the check digits of its link. */
function placeOfEmbed(): string {
  const index = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
  return `embed-${index}-${location.hash.split(".")[3] ?? ""}`;
}

export class Keeper {
  /** The state that a reset returns to: the printed one, or in an embed that of its link. */
  private home: Json;
  private saved: Saved;
  private saving?: ReturnType<typeof setTimeout>;
  private warnedUnsaved = false;

  constructor(
    private readonly id: string,
    private readonly session: Session,
    private readonly frames: Frames,
    private readonly status: Status,
  ) {
    this.home = session.frame.state;
    this.saved = new Saved(id, EMBEDDED ? placeOfEmbed() : "");
  }

  get touched(): boolean {
    return this.isWork(this.session.work);
  }

  get earlier(): Work[] {
    return this.saved.others(this.session.work).filter((work) => this.isWork(work));
  }

  /** Brings back the work of an earlier visit, without starting a download unasked. */
  async resume(): Promise<void> {
    // The first release kept an embed's work with the article's.
    const inherited = EMBEDDED ? new Saved(this.id).recall() : undefined;
    const work = this.saved.recall() ?? (inherited?.at || this.earlier.length ? undefined : inherited);
    if (!work) return;
    if (work.frame || (await this.frames.find(work.state)) || (await core.isAtHand())) {
      await this.reopen(work);
    } else {
      this.offer(WORDS.savedWork, WORDS.openSaved, work);
    }
  }

  /** Shows a link's state. Saved work stays as it is until the reader changes something. */
  async follow(state: Json): Promise<boolean> {
    if (EMBEDDED) {
      [this.home, this.saved] = [state, new Saved(this.id, placeOfEmbed())];
      await this.reopen(this.saved.recall() ?? { state });
      return true;
    }
    this.shelve();
    this.session.dropDrafts();
    const opened = await this.session.ask({ open: { state }, passive: true });
    const [earlier] = this.earlier;
    if (opened && earlier) this.offer(WORDS.earlierWork, WORDS.restore(), earlier);
    return opened;
  }

  replace(work: Work): Promise<boolean> {
    return this.session.ask({ open: work, displaces: true });
  }

  /** With `undoable`, the widget's own undo button can take it back too. */
  reset(undoable: boolean): void {
    const { history, frame } = this.session;
    this.replace({ state: this.home, past: undoable ? [...history.past, history.position(frame)] : [] });
  }

  /** Keeps a copy of the present work, which is about to be replaced. */
  shelve(): void {
    if (this.touched) this.saved.shelve(this.session.work);
  }

  displaced(work: Work): void {
    if (!this.isWork(work)) return;
    this.saved.shelve(work);
    this.offer(WORDS.replaced, WORDS.restore(), work);
  }

  edited(): void {
    // Once the reader carries on from a link, a reload must bring back their work. An embed is known by its link.
    if (!EMBEDDED && location.hash.startsWith(`#k1.${this.id}.`)) history.replaceState(null, "", `#${this.id}`);
    this.saving ??= setTimeout(() => this.flush(), SAVING_DELAY);
  }

  flush(): void {
    if (!this.saving) return;
    clearTimeout(this.saving);
    this.saving = undefined;
    const { work } = this.session;
    const worthKeeping = this.isWork(work) || !!work.past?.length;
    if (this.saved.save(worthKeeping ? work : undefined) || !worthKeeping || this.warnedUnsaved) return;
    this.warnedUnsaved = true;
    if (!this.status.strip.hasChildNodes()) this.status.notify(WORDS.unsaved);
  }

  private async reopen(work: Work): Promise<void> {
    if (!(await this.session.ask({ open: work, passive: true }))) return;
    this.saved.adopt(work);
    const [latest] = this.earlier;
    if (latest?.at && work.at && latest.at > work.at) this.offer(WORDS.newerWork, WORDS.openNewer, latest);
  }

  private offer(text: string, label: string, work: Work): void {
    this.status.notify(
      text,
      button(label, () => this.replace(work), true),
    );
  }

  private isWork({ state, typed = {}, tally }: Work): boolean {
    return keyOf(state) !== keyOf(this.home) || !!tally?.count || Object.keys(typed).length > 0;
  }
}
