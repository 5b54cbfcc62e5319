/** The Life board: input, painting and messaging. The rule, the proof and every sentence come from the core. */
import { closest, element, reducedMotion } from "../../dom";
import type { Mount } from "../../example/surface";
import { Board } from "./board";
import { type Box, boxOf } from "./camera";
import { Clock } from "./clock";
import { Hand, type Pen } from "./hand";
import { listenToKeyboard } from "./keyboard";
import { Painter } from "./painter";
import { Panel } from "./panel";
import { listenToPointer } from "./pointer";
import { recipeOf } from "./remote";
import type { Scene, Setup } from "./scene";
import { listenToSources } from "./sources";

export const mount: Mount = (root, host) => {
  const { fates, printed }: Setup = JSON.parse(root.dataset.setup as string);
  const stage = root.querySelector(".kh-board-stage") as HTMLElement;
  const canvas = element("canvas", { tabindex: "0", role: "application", "aria-label": stage.dataset.label });

  let frame = 0;
  const paint = () => {
    frame = 0;
    panel.update();
    painter.paint(panel.inspected);
  };
  const changed = (scene?: Scene) => {
    if (scene) panel.read(scene);
    if (!frame) frame = requestAnimationFrame(paint);
  };
  const board = new Board(host, printed, changed);
  const hand = new Hand(board, changed);
  const panel = new Panel(root, board, hand, host.status, fates);
  const painter = new Painter(canvas, board, hand);
  const clock = new Clock(board, () => Number(panel.part<HTMLSelectElement>("speed").value));
  const { camera } = board;

  const reveal = () => {
    stage.scrollIntoView({ block: "nearest", behavior: reducedMotion() ? "instant" : "smooth" });
    canvas.focus({ preventScroll: true });
  };
  const go = (to: (now: bigint) => bigint) => {
    board.pause();
    board.request(() => board.go(to(board.wanted)));
  };
  const magnify = (factor: number) => {
    camera.magnify(factor);
    board.refresh();
  };
  /** Shows the board as the proof describes it: the whole of it, or the part in a box. */
  const showProof = (part?: Box) => {
    board.pause();
    board.request(async () => {
      const { settled } = panel;
      const proof = await board.remote.ask<{ html: string }>(board.recipe, "proof");
      if (!proof || settled === undefined) return proof !== undefined;
      if (part) camera.fit(part);
      else if (await board.fit(settled)) panel.part("proof").innerHTML = proof.html;
      else return false;
      board.outlined = true;
      return board.go(settled);
    });
  };

  const acts: Record<string, () => void> = {
    play: () => (board.playing ? acts.pause?.() : clock.play()),
    pause: () => {
      board.queue.interrupt();
      board.pause();
      board.refresh();
    },
    first: () => go(() => 0n),
    back: () => go((now) => now - 1n),
    forward: () => go((now) => now + 1n),
    last: () => go(() => board.recipe.reach),
    closer: () => magnify(2),
    further: () => magnify(0.5),
    fit: () => {
      if (!board.still || !printed || board.queue.busy) return board.request(() => board.fit());
      camera.fit(boxOf(printed.whole));
      changed();
    },
    undo: () => board.request(() => board.travel("undo")),
    redo: () => board.request(() => board.travel("redo")),
    clear: () => {
      board.pause();
      board.request(board.loading(recipeOf(""), 0n, camera.scale < 8 ? undefined : camera.window));
    },
    place: () => hand.place(),
    turn: () => hand.turn(),
    flip: () => hand.flip(),
    cancel: () => hand.drop(),
    proof: () => {
      if (!board.outlined) return showProof();
      board.outlined = false;
      changed();
    },
  };
  const act = (name = "") => {
    acts[name]?.();
    changed();
  };
  const press = (event: Event) => {
    const control = closest(event, "[data-command], [data-pen], [data-piece]");
    if (!control || control.ariaDisabled === "true") return;
    const { command, pen, piece } = control.dataset;
    if (pen) hand.pen = pen as Pen;
    if (piece) showProof(boxOf(JSON.parse(piece)));
    // These buttons are about to vanish, or lie far from what they change.
    if (piece || control.matches("[data-command=place], [data-command=cancel]")) reveal();
    act(command);
  };

  root.addEventListener("click", press);
  root.addEventListener("keydown", (event) => {
    const travel =
      (event.ctrlKey || event.metaKey) && { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" }[event.code];
    if (travel && !closest(event, "input, textarea")) act(travel);
    else if (event.key === "Enter" && closest(event, "[data-piece]")) press(event);
    else return;
    event.preventDefault();
  });
  panel.part("scrubber").addEventListener("input", (event) => {
    const generation = BigInt(Math.round((event.target as HTMLInputElement).valueAsNumber));
    go(() => generation);
  });
  listenToPointer(canvas, board, hand);
  listenToKeyboard(canvas, board, hand, act);
  listenToSources(root, board, hand, host.status, reveal);

  const measure = () => {
    const [width, height] = [Math.max(1, stage.clientWidth), Math.max(1, stage.clientHeight)];
    // A board that grows, as on a projector, shows the same cells larger.
    camera.scale *= Math.min(width, height) / Math.min(camera.width, camera.height);
    Object.assign(camera, { width, height });
    board.curveWidth = Math.min(4000, Math.max(100, panel.part("curve").clientWidth));
    painter.restyle();
  };
  const repaint = () => {
    measure();
    paint();
    board.refresh(false);
  };
  stage.firstElementChild?.replaceWith(canvas);
  measure();
  board.restore(host.state);
  paint();
  new ResizeObserver(repaint).observe(stage);
  new MutationObserver(repaint).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
  new IntersectionObserver((seen) => {
    board.inSight = seen.at(-1)?.isIntersecting ?? true;
    board.refresh(false);
  }).observe(root);
  matchMedia("print").addEventListener("change", repaint);

  return {
    update: (state) => board.restore(state),
    pause: () => {
      board.pause();
      board.refresh(false);
    },
    command: act,
  };
};
