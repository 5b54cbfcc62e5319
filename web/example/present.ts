/** Projector mode: one example fills the screen, and arrow keys or a clicker step it. */
import { button, closest, element } from "../dom";
import { WORDS } from "../words";

const COMMANDS: Record<string, string> = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
  Home: "first",
  End: "last",
  F5: "play",
  " ": "play",
};

export function present(example: HTMLElement, command: (name: string) => void): void {
  const opener = document.activeElement as HTMLElement | null;
  const session = new AbortController();
  const { signal } = session;
  const others = [...everythingBut(example)].filter((other) => !other.inert);
  const switchTo = (on: boolean) => {
    example.classList.toggle("kh-presenting", on);
    for (const other of others) other.inert = on;
  };
  const leave = () => {
    session.abort();
    switchTo(false);
    exit.remove();
    if (document.fullscreenElement) document.exitFullscreen();
    opener?.focus();
  };
  const exit = element("div", { class: "kh-exit" }, button(WORDS.leavePresenting, leave));
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") return leave();
    // A clicker's page keys work wherever the focus is; other keys yield to the control that has it.
    const busy = `input, textarea, select, [contenteditable]${event.key === " " ? ", button, summary" : ""}`;
    const name = COMMANDS[event.key];
    if (!name || event.defaultPrevented || (!event.key.startsWith("Page") && closest(event, busy))) return;
    event.preventDefault();
    command(name);
  };
  example.append(exit);
  switchTo(true);
  example.tabIndex = -1;
  example.focus();
  addEventListener("keydown", onKey, { signal });
  addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
  // Where full screen is refused, as on an iPhone, filling the window is enough.
  example.requestFullscreen?.().catch(() => undefined);
}

function* everythingBut(kept: HTMLElement): Iterable<HTMLElement> {
  for (let node = kept; node.parentElement && node !== document.body; node = node.parentElement) {
    for (const sibling of node.parentElement.children) if (sibling !== node) yield sibling as HTMLElement;
  }
}
