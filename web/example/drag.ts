/** Dragging as a way of pressing two buttons: the one with `data-drag`, then the `data-drop` under the pointer. */
import { closest } from "../dom";
import { press } from "./keys";

/** Pixels that a press may wander and still be a tap. */
const SLACK = 6;
/** Pixels around a part within which a finger drags it rather than the page. */
const REACH = 20;

const heeded = new WeakSet<HTMLElement>();

/** Only once the view has something to drag: a finger that scrolls over a view that listens must wait for the page. */
export function listenToDrags(view: HTMLElement, object: (reason: string) => void): void {
  if (heeded.has(view) || !view.querySelector("[data-drag]")) return;
  heeded.add(view);
  let dragging = false;
  view.addEventListener("pointerdown", (down) => {
    const source = closest<SVGGraphicsElement>(down, "[data-drag]");
    if (!source || down.button || !down.isPrimary) return;
    const { drag, dragMore, dragStuck, whyStuck = "" } = source.dataset;
    const [first, more, stuck] = [partsOf(view, drag), partsOf(view, dragMore), partsOf(view, dragStuck)];
    const level = (part: Element) => isOver(part, down, REACH, 0.5);
    if (stuck.some(level)) return whenPulled(down, () => object(whyStuck));
    const parts = [...first, ...more.slice(0, more.findIndex(level) + 1)];
    if (down.pointerType !== "mouse" && !parts.some((part) => isOver(part, down, REACH))) return;
    dragging = true;
    const presses = parts.length - first.length + (source.getAttribute("aria-pressed") === "true" ? 0 : 1);
    follow(view, source, { parts, presses }, down, () => {
      dragging = false;
    });
  });
  // Safari ignores `touch-action` inside a drawing.
  view.addEventListener("touchmove", (event) => dragging && event.cancelable && event.preventDefault(), {
    passive: false,
  });
}

const partsOf = (view: HTMLElement, keys = "") =>
  keys.split(" ").flatMap((key) => view.querySelector<SVGGraphicsElement>(`[data-key="${key}"]`) ?? []);

/** Runs once if the press turns into a drag. A finger that goes up or down is scrolling the page. */
function whenPulled(down: PointerEvent, pulled: () => void): void {
  const listening = new AbortController();
  const move = (event: PointerEvent) => {
    const [dx, dy] = [Math.abs(event.clientX - down.clientX), Math.abs(event.clientY - down.clientY)];
    if (Math.max(dx, dy) <= SLACK || (down.pointerType !== "mouse" && dy > dx)) return;
    listening.abort();
    pulled();
  };
  addEventListener("pointermove", move, listening);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => listening.abort(), listening);
}

/** `presses` of the source lift the `parts`. */
function follow(
  view: HTMLElement,
  source: SVGGraphicsElement,
  { parts, presses }: { parts: SVGGraphicsElement[]; presses: number },
  down: PointerEvent,
  finished: () => void,
): void {
  const homes = parts.map((part) => (part.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number));
  const scale = source.getScreenCTM()?.a ?? 1;
  const listening = new AbortController();
  let moved = false;

  // The attribute itself changes, so that the next frame glides on from wherever the part was let go.
  const shift = (dx: number, dy: number) => {
    for (const [index, [x = 0, y = 0]] of homes.entries()) {
      parts[index]?.setAttribute("transform", `translate(${+(x + dx).toFixed(2)} ${+(y + dy).toFixed(2)})`);
    }
  };
  const move = (event: PointerEvent) => {
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    moved ||= Math.hypot(dx, dy) > SLACK;
    if (!moved) return;
    for (const part of parts) for (const glide of part.getAnimations()) glide.cancel();
    shift(dx / scale, dy / scale);
  };
  const end = (event: PointerEvent) => {
    listening.abort();
    finished();
    if (!moved) return;
    const targets = [...view.querySelectorAll<SVGGraphicsElement>("[data-drop]")];
    const target = event.type === "pointerup" && targets.find((drop) => isOver(drop, event, 2, 3 * REACH));
    if (target && target !== source) {
      shift(target.getBBox().x - source.getBBox().x, (event.clientY - down.clientY) / scale);
      for (let made = 0; made < presses; made++) press(source);
      press(target);
    } else shift(0, 0);
    // A mouse that comes back to where it was pressed also clicks there.
    const swallow = (click: Event) => click.stopPropagation();
    view.addEventListener("click", swallow, true);
    setTimeout(() => view.removeEventListener("click", swallow, true));
  };

  for (const [name, handle] of Object.entries({ pointermove: move, pointerup: end, pointercancel: end })) {
    addEventListener(name as "pointerup", (event) => event.pointerId === down.pointerId && handle(event), listening);
  }
}

function isOver(part: Element, { clientX: x, clientY: y }: PointerEvent, across: number, down = across): boolean {
  const box = part.getBoundingClientRect();
  return x >= box.left - across && x <= box.right + across && y >= box.top - down && y <= box.bottom + down;
}
