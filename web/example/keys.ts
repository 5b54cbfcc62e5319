/** The keyboard inside a widget. Codes name positions, so they work under an Arabic layout. */
import { closest } from "../dom";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const press = (control: Element) => control.dispatchEvent(new MouseEvent("click", { bubbles: true }));

export function listenToKeys(view: HTMLElement): void {
  view.addEventListener("keydown", (event) => {
    if (closest(event, "input, textarea, select, [data-surface]") || event.altKey) return;
    const control = controlFor(event, view);
    const neighbour = control ? null : neighbourFor(event);
    if (control) press(control);
    neighbour?.focus();
    if (control || neighbour) event.preventDefault();
  });
}

function controlFor(event: KeyboardEvent, view: HTMLElement): Element | null {
  if (event.ctrlKey || event.metaKey) {
    const command = { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" }[event.code];
    return command ? view.querySelector(`[data-command=${command}]`) : null;
  }
  if (event.key === "Enter" || event.key === " ") return closest(event, "[data-event]:not(button)");
  return event.code ? view.querySelector(`[data-keys~="${event.code}"]`) : null;
}

/** Within `data-grid`, arrows follow the picture: the nearest focusable part in that direction. */
function neighbourFor(event: KeyboardEvent): HTMLElement | null {
  const direction = DIRECTIONS[event.key];
  const grid = closest(event, "[data-grid]");
  if (!direction || !grid) return null;
  const [x, y] = centre(event.target as Element);
  const ahead = [...grid.querySelectorAll<HTMLElement>("[tabindex], button")].flatMap((part) => {
    const [px, py] = centre(part);
    const along = (px - x) * direction[0] + (py - y) * direction[1];
    const across = Math.abs((px - x) * direction[1] + (py - y) * direction[0]);
    return along > 2 ? [{ part, cost: along + 4 * across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.part ?? (event.target as HTMLElement);
}

function centre(part: Element): [number, number] {
  const box = part.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}
