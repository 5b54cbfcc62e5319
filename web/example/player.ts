/** Plays a stepped widget. */
import { closest, mark } from "../dom";

export const STEPS: Record<string, (now: number, last: number) => number> = {
  first: () => 0,
  back: (now) => now - 1,
  forward: (now) => now + 1,
  last: (_, last) => last,
};

/** What a player moves: a widget's session, or a trace. */
export interface Stepping {
  readonly step: number;
  readonly frame: { last: number };
  ask(request: { step: (now: number, last: number) => number }): Promise<boolean>;
}

export class Player {
  private run?: object;

  constructor(
    private readonly view: HTMLElement,
    private readonly session: Stepping,
  ) {
    view.addEventListener("input", (event) => closest(event, "[name]") && this.pause());
  }

  get playing(): boolean {
    return this.run !== undefined;
  }

  /** Milliseconds for one step. */
  get interval(): number {
    const pace = Number(this.button?.dataset.pace ?? 900);
    return pace / Number(this.view.querySelector<HTMLSelectElement>("[data-speed]")?.value ?? 1);
  }

  private get button(): HTMLElement | null {
    return this.view.querySelector("[data-command=play]");
  }

  mark(): void {
    mark(this.button, "aria-pressed", this.playing);
  }

  pause(): void {
    this.run = undefined;
    this.mark();
  }

  async toggle(): Promise<void> {
    if (this.playing) return this.pause();
    const run = {};
    this.run = run;
    this.mark();
    while (this.run === run) {
      const began = performance.now();
      const moved = await this.session.ask({ step: (now, last) => (now < last ? now + 1 : 0) });
      if (!moved || this.session.step >= this.session.frame.last) break;
      await new Promise((wake) =>
        setTimeout(wake, this.interval - Math.min(performance.now() - began, this.interval / 4)),
      );
    }
    if (this.run === run) this.pause();
  }
}
