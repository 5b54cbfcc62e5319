/** `<khutwa-example>`: brings the HTML that the build printed to life. */
import { button, closest, mark } from "../dom";
import { core } from "../runtime/core";
import { type Json, type Reply, Unanswered } from "../runtime/protocol";
import { Python, type Setup } from "../runtime/python";
import { fromFolder, load } from "../site";
import { WORDS } from "../words";
import { listenToDrags } from "./drag";
import { type Frame, Frames, keyOf } from "./frames";
import { Inputs } from "./inputs";
import { listenToKeys } from "./keys";
import { paint, reveal } from "./paint";
import { Player } from "./player";
import { present } from "./present";
import { recall, remember } from "./saved";
import { type Request, Session } from "./session";
import { Status } from "./status";
import type { Host, Waiting } from "./surface";
import { Surfaces } from "./surfaces";
import { Ties } from "./ties";

const STEPS: Record<string, (now: number, last: number) => number> = {
  first: () => 0,
  back: (now) => now - 1,
  forward: (now) => now + 1,
  last: (_, last) => last,
};

export class ExampleElement extends HTMLElement implements Host {
  readonly view = this.querySelector(".kh-view") as HTMLElement;
  readonly status = new Status(
    ...(this.querySelectorAll(".kh-view ~ :is(.kh-status, .kh-voice)") as Iterable<Element>),
  );
  /** Its HTML is in the page already, and is read only if it must be painted again. */
  readonly printed: Frame = { ...JSON.parse(this.dataset.frame as string), html: "" };
  private readonly frames = new Frames(this.id, this.dataset.frames as string);
  private readonly session = new Session(this.printed, this.frames, {
    render: (state, event) => this.call("widget.render", { name: this.dataset.widget, state, event }),
    busy: () => this.view.setAttribute("aria-busy", "true"),
    show: (whole) => this.show(whole),
    refused: (fault, request) => this.status.refuse(fault, request.field, typedIn(request)),
    unanswered: (error, retry) => this.status.trouble(error, retry),
  });
  private readonly player = new Player(this.view, this.session);
  private readonly inputs = new Inputs(this.view, {
    send: (event, field) => this.send(event, field),
    command: (name) => this.command(name),
    complain: (message, field) => this.status.refuse({ code: "file", message }, field),
  });
  private readonly surfaces = new Surfaces(this.view, this);
  private readonly ties = new Ties(this.view);
  private saving?: ReturnType<typeof setTimeout>;
  private recorded = this.printed;
  private warnedUnsaved = false;

  get state(): Json {
    return this.session.frame.state;
  }

  connectedCallback(): void {
    listenToDrags(this.view);
    listenToKeys(this.view);
    this.addEventListener("click", (event) => this.useTool(closest(event, "[data-tool]")?.dataset.tool));
    const whenNear = new IntersectionObserver((seen) => seen.some((s) => s.isIntersecting) && this.wake(), {
      rootMargin: "600px",
    });
    whenNear.observe(this);
    new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || this.pause()).observe(this);
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    addEventListener("pagehide", () => this.saving && this.save());
  }

  call<Answer>(operation: string, params: Json, { limit, status = this.status }: Waiting = {}): Promise<Reply<Answer>> {
    return status.during((options) => core.call(operation, params, { ...options, limit }));
  }

  python(setup: Setup): Python {
    return new Python(setup);
  }

  send(event: Json, field?: Element): Promise<boolean> {
    this.player.pause();
    const step = event.do === "set" && Object.keys(event).length === 2 ? event.step : undefined;
    return this.session.ask(step === undefined ? { event, field } : { step: () => Number(step), field });
  }

  commit(state: Json): void {
    this.session.frame = { ...this.session.frame, state };
    this.changed();
  }

  /** Replaces the state, as a link does. */
  open(state: Json): Promise<boolean> {
    this.pause();
    return this.session.ask({ open: state });
  }

  /** Brings back the reader's work from an earlier visit, without starting a download unasked. */
  async resume(): Promise<void> {
    const saved = recall(this.id);
    if (!saved) return;
    const { state, frame, past } = saved;
    const reopen = () => this.session.ask({ open: state, past });
    if (frame) {
      Object.assign(this.session, { frame: { ...frame, said: "" }, past });
      this.show(true);
    } else if ((await this.frames.find(state)) || (await core.isAtHand())) {
      reopen();
    } else {
      this.status.notify(WORDS.savedWork, button(WORDS.openSaved, reopen, true));
    }
  }

  private command(name: string): void {
    const step = STEPS[name];
    if (name === "undo" || name === "redo") this.session.ask({ travel: name });
    else if (name === "print") this.session.settled.then((well) => well && print());
    else if (!this.session.frame.last) for (const surface of this.surfaces.mounted) surface.command?.(name);
    else if (name === "play") this.player.toggle();
    else if (step) {
      this.player.pause();
      this.session.ask({ step });
    }
  }

  private async useTool(tool?: string): Promise<void> {
    if (tool === "reset") this.open(this.printed.state);
    if (tool === "present") present(this, (name) => this.command(name));
    if (tool !== "share") return;
    this.pause();
    try {
      (await load<typeof import("../share")>("share")).share(this);
    } catch (error) {
      this.status.trouble(error, () => this.useTool(tool));
    }
  }

  private pause(): void {
    this.player.pause();
    for (const surface of this.surfaces.mounted) surface.pause?.();
  }

  private wake(): void {
    if (fromFolder && this.dataset.kind === "widget") this.status.trouble(new Unanswered("folder"));
    this.frames.load();
    this.surfaces.mount();
  }

  private show(whole: boolean): void {
    const { frame, past, future } = this.session;
    this.view.removeAttribute("aria-busy");
    this.status.clear();
    frame.html ||= this.view.innerHTML;
    paint(this.view, frame.html, {
      duration: Math.min(600, 0.75 * this.player.interval),
      keeps: (box, changed) => !whole && (this.inputs.isTyping(box) || (!changed && box.value !== box.defaultValue)),
    });
    this.player.mark();
    this.ties.light();
    listenToDrags(this.view);
    for (const [command, states] of Object.entries({ undo: past, redo: future })) {
      mark(this.view.querySelector(`[data-command=${command}]:not([data-surface] *)`), "aria-disabled", !states.length);
    }
    this.view.querySelector("[data-depth]")?.replaceChildren(`${past.length}`);
    if (!this.player.playing || this.session.step === frame.last) this.status.announce(frame.said);
    for (const surface of this.surfaces.mounted) surface.update(frame.state);
    this.surfaces.mount();
    this.changed();
    reveal(this.view);
  }

  private get untouched(): boolean {
    return keyOf(this.state) === keyOf(this.printed.state);
  }

  private changed(): void {
    // A refused request changes nothing, and must not overwrite work that was saved earlier.
    if (this.session.frame === this.recorded) return;
    this.recorded = this.session.frame;
    this.querySelector("[data-tool=reset]")?.toggleAttribute("hidden", this.untouched);
    this.dispatchEvent(new CustomEvent("khutwa-change", { bubbles: true }));
    this.saving ??= setTimeout(() => this.save(), 300);
  }

  private save(): void {
    this.saving = undefined;
    const { frame, past } = this.session;
    if (remember(this.id, this.untouched ? undefined : frame, past) || this.untouched || this.warnedUnsaved) return;
    this.warnedUnsaved = true;
    if (!this.status.strip.hasChildNodes()) this.status.notify(WORDS.unsaved);
  }
}

/** The text in which a refusal's position counts. */
function typedIn(request: Request): string | undefined {
  const value = "event" in request ? request.event[request.field?.getAttribute("name") ?? ""] : undefined;
  return typeof value === "string" ? value : undefined;
}
