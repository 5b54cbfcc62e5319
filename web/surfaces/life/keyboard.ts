/** The keyboard on the canvas. Codes name positions, so they work under an Arabic layout. */
import type { Board } from "./board";
import type { Cell } from "./camera";
import type { Hand } from "./hand";
import { within } from "./scene";

const PAN = 48;
const ARROWS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ACTS: Record<string, string> = {
  KeyP: "play",
  KeyN: "forward",
  KeyB: "back",
  KeyF: "fit",
  KeyR: "turn",
  KeyM: "flip",
  Equal: "closer",
  NumpadAdd: "closer",
  Minus: "further",
  NumpadSubtract: "further",
};

export function listenToKeyboard(canvas: HTMLElement, board: Board, hand: Hand, act: (name: string) => void): void {
  const { camera } = board;
  const cursor = (): Cell => {
    return hand.cursor && within(hand.cursor, camera.window) ? hand.cursor : hand.centre;
  };

  const move = ([dx, dy]: Cell, panning: boolean) => {
    const [[x, y], stride, before] = [cursor(), Math.ceil(2 / camera.scale), `${camera.x} ${camera.y}`];
    if (panning) camera.pan(-dx * PAN, -dy * PAN);
    else {
      const next: Cell = [x + dx * stride, y + dy * stride];
      camera.follow(next);
      hand.point(next);
    }
    if (before !== `${camera.x} ${camera.y}`) board.viewed();
  };

  const press = () => {
    if (hand.stamp) return hand.place();
    hand.point(cursor());
    hand.begin(cursor());
    hand.finish();
  };

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && hand.point(cursor()));
  // On a projector, Space and the arrows go on stepping after a click, which would give them to the canvas.
  canvas.addEventListener("click", () => canvas.closest<HTMLElement>(".kh-presenting")?.focus());
  canvas.addEventListener("blur", () => hand.point(undefined));
  canvas.addEventListener("keydown", (event) => {
    const [arrow, name] = [ARROWS[event.key], ACTS[event.code]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) move(arrow, event.shiftKey);
    else if (event.key === "Enter" || event.key === " ") press();
    else if (event.key === "Escape" && hand.stamp) hand.drop();
    else if (name) act(name);
    else return;
    event.preventDefault();
  });
}
