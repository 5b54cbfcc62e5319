/** The worker's copy of a board, which may be lost at any time and is then rebuilt from its recipe. */
import type { Host } from "../../example/surface";
import type { Fault, Json } from "../../runtime/protocol";
import { type Integer, written } from "./camera";
import type { About } from "./scene";

/** A board since its last edit. `name` is what the worker keeps it under, and `reach` its furthest generation. */
export interface Recipe extends About {
  readonly name: string;
  readonly pattern: string;
  readonly edits: [Integer, string, string][];
  reach: bigint;
}

export const freshName = (): string => Math.random().toString(36).slice(2);

export const recipeOf = (pattern: string, edits: Recipe["edits"] = []): Recipe => ({
  name: freshName(),
  pattern,
  edits,
  reach: 0n,
  title: "",
  notes: "",
});

export class Refused extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** Each method answers undefined when the core did only a slice of the work, and must be asked again. */
export class Remote {
  /** Whether Python has answered yet. */
  awake = false;
  private epoch = 0;
  private rebuilding?: Recipe;

  constructor(private readonly host: Host) {}

  /** Makes the answer that is on its way count for nothing. */
  disregard(): void {
    this.epoch++;
  }

  async call<Answer>(operation: string, params: Json): Promise<Answer | undefined> {
    const { epoch } = this;
    const reply = await this.host.call<Answer & { pending?: true }>(`board.${operation}`, params);
    this.awake = true;
    if (epoch !== this.epoch) return undefined;
    if (!reply.ok) throw new Refused(reply.error);
    return reply.pending ? undefined : reply;
  }

  async open(recipe: Recipe): Promise<About | undefined> {
    const { name, pattern, edits, reach } = recipe;
    return this.call<About>("open", { name, pattern, edits, reach: written(reach) });
  }

  async ask<Answer>(recipe: Recipe, operation: string, params: Json = {}): Promise<Answer | undefined> {
    if (this.rebuilding === recipe) {
      if (!(await this.open(recipe))) return undefined;
      this.rebuilding = undefined;
    }
    try {
      return await this.call<Answer>(operation, { name: recipe.name, ...params });
    } catch (error) {
      if (!(error instanceof Refused && error.fault.code === "forgotten")) throw error;
      this.rebuilding = recipe;
      return this.ask(recipe, operation, params);
    }
  }
}
