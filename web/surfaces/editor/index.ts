/** The editor that takes a program's place, with its run button and its output. */
import { indentLess, indentMore } from "@codemirror/commands";
import { button, element, reducedMotion } from "../../dom";
import type { Host, Surface } from "../../example/surface";
import type { Json } from "../../runtime/protocol";
import type { Python } from "../../runtime/python";
import { createEditor, goToLine, MAX_CHARACTERS } from "./codemirror";
import { spawnIsolated } from "./isolation";
import { type Outcome, readOutcome } from "./outcome";
import { WORDS } from "./words";

/** One worker serves every program of the page. */
let sandbox: Python | undefined;

export const open = (holder: HTMLElement, host: Host, focus: boolean): Surface => new Editor(holder, host, focus);

class Editor implements Surface {
  private readonly view;
  private readonly output = element("div", { class: "kh-output" });
  private readonly runButton = button(WORDS.run, () => this.run(), true);
  /** What an exercise asks of the program; a listing asks nothing. */
  private readonly calls: string[];
  private judging = false;

  constructor(
    private readonly holder: HTMLElement,
    private readonly host: Host,
    focus: boolean,
  ) {
    this.calls = JSON.parse(holder.dataset.calls ?? "[]");
    this.view = createEditor(codeOf(host.state), {
      edited: () => this.edited(),
      overflowed: () => host.status.notify(WORDS.tooLong(MAX_CHARACTERS)),
      run: () => this.run(),
    });
    const keys = [
      button(WORDS.indent, () => indentMore(this.view)),
      button(WORDS.outdent, () => indentLess(this.view)),
    ];
    // An on-screen key must not take the caret out of the text.
    for (const key of keys) key.addEventListener("mousedown", (event) => event.preventDefault());
    this.runButton.title = "Ctrl+Enter";
    holder.replaceChildren(
      this.view.dom,
      element("div", { class: "kh-controls" }, this.runButton, ...keys),
      this.output,
    );
    if (focus) (matchMedia("(pointer: coarse)").matches ? this.runButton : this.view).focus();
  }

  private get code(): string {
    return this.view.state.doc.toString();
  }

  update(state: Json): void {
    const code = codeOf(state);
    if (code === this.code) return;
    this.view.dispatch({ changes: { from: 0, to: this.code.length, insert: code } });
    this.output.replaceChildren();
  }

  private edited(): void {
    // The answers were those of the text before.
    const { lines: _lines, answers, step: _step, ...state } = this.host.state;
    if (codeOf(state) === this.code) return;
    this.play(false);
    this.output.toggleAttribute("data-aside", true);
    this.host.commit({ ...state, code: this.code }, !!answers || this.judging);
  }

  private play(playing: boolean): void {
    const control = this.holder.parentElement?.querySelector<HTMLElement>("[data-command=play]");
    if (control && (control.getAttribute("aria-pressed") === "true") !== playing) control.click();
  }

  private async run(): Promise<void> {
    if (this.runButton.hasAttribute("aria-busy")) return;
    const { status } = this.host;
    const params = { code: this.code, calls: this.calls };
    sandbox ??= this.host.python({
      library: "whole_library",
      entry: "pyodide_core.sandbox.entry",
      spawn: spawnIsolated,
    });
    const python = sandbox;
    this.runButton.setAttribute("aria-busy", "true");
    this.play(false);
    status.clear();
    try {
      await this.show(
        readOutcome(await status.during((options) => python.call<Json>("run", params, options))),
        params.code,
      );
    } catch (error) {
      this.output.replaceChildren();
      if (error instanceof SyntaxError) await this.show(readOutcome(null), params.code);
      else status.trouble(error, () => this.run());
    } finally {
      this.runButton.removeAttribute("aria-busy");
    }
  }

  private async show({ parts, fault, line, answers }: Outcome, ran: string): Promise<void> {
    const silent = !parts.length && !this.calls.length;
    this.output.replaceChildren(...parts, ...(silent ? [element("p", {}, WORDS.silent)] : []));
    if (this.output.toggleAttribute("data-aside", ran !== this.code)) return;
    goToLine(this.view, line);
    if (this.calls.length) {
      this.judging = true;
      const judged = await this.host.send({ do: "set", answers, step: reducedMotion() ? Number.MAX_SAFE_INTEGER : 0 });
      this.judging = false;
      if (judged && this.host.state.answers) return this.play(!reducedMotion());
    }
    this.host.status.announce(fault || (silent ? WORDS.silent : WORDS.finished));
  }
}

const codeOf = (state: Json) => `${state.code ?? ""}`.replace(/\r\n?/g, "\n");
