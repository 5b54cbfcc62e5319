/** The board's state. It lives here, on the page's side; the worker only computes what it looks like. */
import type { Host } from "../../example/surface";
import type { Json } from "../../runtime/protocol";
import { type Box, boxOf, Camera, type Cell, type Integer, overlap, RULED, written } from "./camera";
import { Queue, type Task } from "./queue";
import { freshName, type Recipe, Remote, recipeOf } from "./remote";
import { Layer, type Scene, type Setup } from "./scene";

const MAX_UNDOS = 500;
const REPORT_EVERY = 200;
const COMMIT_EVERY = 2000;
/** Milliseconds within which a frame leaves time to work at the proof in the next. */
const ROOM_TO_THINK = 10;

/** Cells that the reader set or cleared, shown at once while the core catches up. */
export interface Stroke {
  alive: boolean;
  cells: Cell[];
  landed?: boolean;
}

interface Position {
  recipe: Recipe;
  generation: bigint;
  window: Box;
}

export class Board {
  readonly camera = new Camera();
  readonly remote: Remote;
  readonly queue: Queue;
  readonly past: Position[] = [];
  readonly future: Position[] = [];
  recipe = recipeOf("");
  scene?: Scene;
  layers: Layer[] = [];
  strokes: Stroke[] = [];
  playing = false;
  /** Whether play is so fast that the next generation is never far off. */
  brisk = false;
  outlined = false;
  curveWidth = 340;
  /** Out of sight, no work is done on the proof. */
  inSight = true;
  /** The generation to show, and the last one that was. */
  wanted = 0n;
  shown = 0n;
  /** Set when the state was changed by the reader and not yet recorded. */
  private dirty = false;
  private stale = false;
  /** Whether the core has more to do on the proof or the curve. */
  private thinking = false;
  private reported = 0;
  private committed = 0;
  private lastLookTook = 0;

  constructor(
    private readonly host: Host,
    private readonly printed: Setup["printed"],
    private readonly changed: (scene?: Scene) => void,
  ) {
    this.remote = new Remote(host);
    this.queue = new Queue(host.status, {
      chore: () => this.chore(),
      stalled: () => {
        this.thinking = false;
        this.pause();
      },
      abandoned: () => {
        this.remote.disregard();
        this.wanted = this.shown;
        this.strokes = this.strokes.filter((stroke) => stroke.landed);
        this.changed();
      },
    });
  }

  /** Whether the scene is the printed one, which holds every live cell. */
  get still(): boolean {
    return this.scene !== undefined && this.scene === this.printed?.scene;
  }

  /** Takes over a state from a link, a reset or an earlier visit. */
  restore(state: Json): void {
    const { pattern = "", edits = [], generation = 0, window } = state as Partial<Recipe> & Json;
    const [recipe, { printed }] = [recipeOf(pattern, edits), this];
    const box = window ? boxOf(window as Integer[]) : undefined;
    this.pause();
    this.queue.interrupt();
    this.dirty = false;
    if (
      printed?.pattern === pattern &&
      !edits.length &&
      `${generation}` === `${printed.scene.generation}` &&
      !this.remote.awake
    ) {
      this.recipe = { ...recipe, title: printed.title, notes: printed.notes, reach: BigInt(printed.scene.reach) };
      this.wanted = this.recipe.reach;
      this.camera.fit(box ?? boxOf(printed.window));
      this.show(printed.scene);
    } else {
      this.queue.ask(this.loading(recipe, BigInt(generation as Integer), box));
    }
  }

  /** Asks for something that changes the state. */
  request(task: Task, field?: Element): void {
    this.queue.ask(async () => {
      const done = await task();
      this.dirty ||= done;
      return done;
    }, field);
  }

  /** The task that replaces the board, and leaves it alone if the pattern is refused. */
  loading(recipe: Recipe, generation = 0n, window?: Box): Task {
    let opened = false;
    return async () => {
      if (!opened) {
        const about = await this.remote.open(recipe);
        if (!about) return false;
        Object.assign(recipe, { title: about.title, notes: about.notes });
        this.remember();
        this.adopt(recipe, 0n);
        opened = true;
      }
      if (window) this.camera.fit(window);
      else if (!(await this.fit(generation, recipe.pattern.length < 40 ? recipe.pattern : ""))) return false;
      return this.go(generation);
    };
  }

  go(generation: bigint): true {
    this.wanted = generation < 0n ? 0n : generation;
    this.stale = true;
    return true;
  }

  async fit(generation = this.wanted, pattern = ""): Promise<boolean> {
    const params = { generation: written(generation), pattern };
    const home = await this.remote.ask<{ window: Integer[] }>(this.recipe, "home", params);
    if (home) this.camera.fit(boxOf(home.window));
    this.stale = true;
    return home !== undefined;
  }

  edit(stroke: Stroke): void {
    if (!this.strokes.includes(stroke)) this.strokes.push(stroke);
    const to = freshName();
    this.request(async () => {
      const { recipe, wanted } = this;
      const params = { generation: written(wanted), to, cells: stroke.cells, alive: stroke.alive };
      const answer = await this.remote.ask<{ pattern?: string; edit?: Recipe["edits"][0] }>(recipe, "edit", {
        ...params,
        edits: recipe.edits.length,
      });
      if (!answer) return false;
      const { pattern, edit } = answer;
      if (edit || pattern) {
        this.remember();
        this.adopt({ ...recipeOf(pattern ?? recipe.pattern, edit && [...recipe.edits, edit]), name: to }, 0n);
      }
      stroke.landed = this.stale = true;
      return true;
    });
    this.changed();
  }

  travel(direction: "undo" | "redo"): true {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const position = from.pop();
    if (!position) return true;
    to.push(this.position);
    // Undoing a stroke leaves the camera alone; undoing a new pattern brings back the old view.
    if (this.recipe.title || !overlap(position.window, this.camera.window)) this.camera.fit(position.window);
    this.adopt(position.recipe, position.generation);
    return true;
  }

  /** Moves on by some generations unless the last move is still being computed; says whether it did. */
  advance(generations: number): boolean {
    if (this.queue.busy || this.wanted !== this.shown) return false;
    this.dirty = this.go(this.wanted + BigInt(generations));
    this.queue.run();
    return true;
  }

  pause(): void {
    if (this.playing) {
      this.playing = false;
      this.go(this.shown);
    }
    this.commit();
    this.changed();
  }

  /** The camera moved, or the board should be shown in another way. `byReader` may start Python. */
  refresh(byReader = true): void {
    this.changed();
    if (this.still || !(byReader || this.remote.awake)) return;
    this.dirty ||= byReader;
    // The next generation brings the new view, and a look at this one would only delay it.
    if (this.playing && this.brisk) return;
    this.stale = true;
    this.queue.run();
  }

  isAlive(cell: Cell): boolean {
    const stroke = this.strokes.findLast(({ cells }) => cells.some(([x, y]) => x === cell[0] && y === cell[1]));
    return stroke?.alive ?? this.layers[0]?.has(cell) ?? false;
  }

  private get position(): Position {
    return { recipe: this.recipe, generation: this.wanted, window: this.camera.window };
  }

  private remember(): void {
    if (!this.scene) return;
    this.past.push(this.position);
    this.past.splice(0, this.past.length - MAX_UNDOS);
    this.future.length = 0;
  }

  private adopt(recipe: Recipe, generation: bigint): void {
    [this.recipe, this.shown, this.reported] = [recipe, 0n, 0];
    this.go(generation);
  }

  private chore(): Task | undefined {
    if (this.stale) return () => this.look();
    if (!this.playing || performance.now() - this.committed > COMMIT_EVERY) this.commit();
    return this.thinking && this.inSight && !this.playing ? () => this.think() : undefined;
  }

  private async look(): Promise<boolean> {
    const { camera, wanted, playing } = this;
    const began = performance.now();
    const report = !playing || began - this.reported > REPORT_EVERY;
    this.stale = false;
    const scene = await this.remote.ask<Scene>(this.recipe, "look", {
      generation: written(wanted),
      window: camera.exactWindow,
      zoom: camera.zoom,
      preview: !playing && camera.scale >= RULED,
      outlines: this.outlined,
      prove: report || this.lastLookTook < ROOM_TO_THINK,
      report: report ? this.curveWidth : 0,
    });
    this.lastLookTook = performance.now() - began;
    this.stale ||= !scene;
    // A pause wins over the frame that was on its way.
    if (scene && (wanted === this.wanted || this.wanted !== this.shown)) {
      if (report) this.reported = performance.now();
      this.show(scene);
    }
    return scene !== undefined;
  }

  private async think(): Promise<boolean> {
    const answer = await this.remote.ask<{ thinking: boolean }>(this.recipe, "think");
    if (answer) {
      this.thinking = answer.thinking;
      this.stale ||= !answer.thinking || performance.now() - this.reported > REPORT_EVERY;
    }
    return true;
  }

  private show(scene: Scene): void {
    this.scene = scene;
    this.layers = scene.layers.map((layer) => new Layer(scene.frame, layer));
    this.strokes = this.strokes.filter((stroke) => !stroke.landed);
    this.thinking = scene.thinking ?? false;
    this.shown = BigInt(scene.generation);
    this.recipe.reach = BigInt(scene.reach);
    this.changed(scene);
  }

  private commit(): void {
    if (!this.dirty) return;
    const { pattern, edits } = this.recipe;
    const fields = {
      pattern,
      edits: edits.length && edits,
      generation: written(this.shown),
      window: this.camera.exactWindow,
      large: this.host.state.large,
    };
    this.dirty = this.wanted !== this.shown;
    this.committed = performance.now();
    this.host.commit(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
  }
}
