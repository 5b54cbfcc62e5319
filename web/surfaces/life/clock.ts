/** Plays the board at its speed. A slow device shows fewer frames, not slower ones. */
import { type Board, FAST } from "./board";

/** Seconds of play that one frame may make up for. */
const MAX_FRAME_SECONDS = 0.25;

export class Clock {
  private frame = 0;

  constructor(private readonly board: Board) {}

  play(speed: number): void {
    const { board } = this;
    let [owed, before] = [0, performance.now()];
    const tick = (now: number) => {
      if (!board.state.speed) return;
      if (board.queue.awake) owed = Math.min(owed + (speed * (now - before)) / 1000, 1 + speed * MAX_FRAME_SECONDS);
      before = now;
      // Rounding, not flooring, keeps one generation to a frame when the two rates are equal but for jitter.
      const due = speed >= FAST ? Math.round(owed) : Math.floor(owed);
      if (due > 0 && board.advance(due)) owed -= due;
      this.frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.frame);
    board.queue.interrupt();
    board.set({ ...board.state, speed });
    board.queue.ask(() => board.state.speed && board.go(board.state.position.generation + 1n));
    this.frame = requestAnimationFrame(tick);
  }
}
