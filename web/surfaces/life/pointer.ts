/** Mouse, pen and fingers on the canvas. */
import type { Board } from "./board";
import type { Hand } from "./hand";

type Point = [x: number, y: number];

/** Pixels to a cell below which a drag can only pan. */
const DRAWABLE = 0.9;
const LINE_HEIGHT = 16;

export function listenToPointer(canvas: HTMLCanvasElement, board: Board, hand: Hand): void {
  const { camera } = board;
  const held = new Map<number, Point>();
  let gesture: "draw" | "pan" | "stamp" | undefined;
  const at = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  canvas.addEventListener("pointerdown", (event) => {
    const cell = camera.cellAt(...at(event));
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, at(event));
    if (held.size > 1) {
      // The first finger was the start of a pinch, not of a stroke.
      hand.cancel();
      gesture = "pan";
      return;
    }
    hand.point(cell);
    const pans = event.button === 1 || event.shiftKey;
    if (hand.stamp && !pans) gesture = "stamp";
    else gesture = pans || hand.pen === "pan" || camera.scale < DRAWABLE ? "pan" : "draw";
    if (gesture === "draw") hand.begin(cell, event.button === 2 || hand.pen === "erase");
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, now] = [held.get(event.pointerId), at(event)];
    if (before) held.set(event.pointerId, now);
    if (before && gesture === "pan") {
      const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
      const span = (point: Point) => (other ? Math.hypot(point[0] - other[0], point[1] - other[1]) : 0) || 1;
      const share = other ? 0.5 : 1;
      camera.pan((now[0] - before[0]) * share, (now[1] - before[1]) * share);
      if (other) camera.magnify(span(now) / span(before), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
      board.viewed();
      return;
    }
    if (gesture === "draw") {
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of [...moves, event]) hand.extend(camera.cellAt(...at(move)));
    }
    hand.point(camera.cellAt(...now));
  });

  const release = (event: PointerEvent) => {
    if (!held.delete(event.pointerId) || held.size) return;
    if (event.type === "pointercancel") hand.cancel();
    else if (gesture === "draw") hand.finish();
    // A finger hides the stamp, so it only moves it; a button places it.
    else if (gesture === "stamp" && event.pointerType === "mouse") hand.place();
    gesture = undefined;
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hand.point(undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

  // A board that scrolls under a resting pointer must not capture the wheel: the pointer has to move onto it.
  let hovered = false;
  let resting = "";
  addEventListener("mousemove", (event) => {
    const place = `${event.clientX} ${event.clientY}`;
    if (place !== resting) hovered = event.target === canvas;
    resting = place;
  });
  const wheel = (event: WheelEvent) => {
    if (!hovered && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? LINE_HEIGHT : 1);
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    const turn = Math.max(-200, Math.min(200, event.ctrlKey ? 4 * pixels : pixels));
    camera.magnify(2 ** (-turn / 300), ...at(event));
    board.viewed();
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}
