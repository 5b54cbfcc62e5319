/** Plays the board at a speed in generations a second. A slow device shows fewer frames, not slower ones. */
import type { Board } from "./board";

/** Seconds of play that one frame may make up for. */
const MAX_FRAME_SECONDS = 0.25;
const BRISK = 30;

export class Clock {
  private frame = 0;

  constructor(
    private readonly board: Board,
    private readonly speed: () => number,
  ) {}

  play(): void {
    const { board } = this;
    let [owed, before] = [0, performance.now()];
    const tick = (now: number) => {
      if (!board.playing) return;
      const speed = this.speed();
      board.brisk = speed >= BRISK;
      if (board.remote.awake) owed = Math.min(owed + (speed * (now - before)) / 1000, 1 + speed * MAX_FRAME_SECONDS);
      before = now;
      // Rounding, not flooring, keeps one generation to a frame when the two rates are equal but for jitter.
      const due = board.brisk ? Math.round(owed) : Math.floor(owed);
      if (due > 0 && board.advance(due)) owed -= due;
      this.frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.frame);
    board.playing = true;
    board.request(() => !board.playing || board.go(board.wanted + 1n));
    this.frame = requestAnimationFrame(tick);
  }
}
