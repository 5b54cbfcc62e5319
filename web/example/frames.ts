/** The states that the build drew in advance. */
import type { Json, Reply } from "../runtime/protocol";
import { url } from "../site";

export interface Frame {
  state: Json;
  html: string;
  said: string;
  last: number;
  checkpoint: string;
}

interface Prepared {
  frames: Frame[];
  arrows: [from: number, event: Json, to: number | Reply<Frame>][];
}

/** Equal for equal states and events. A control sends 3 as "3", and step 0 is left out of a state. */
export const keyOf = (values: Json): string =>
  JSON.stringify(
    Object.entries(values)
      .filter(([name, value]) => name !== "step" || Number(value) !== 0)
      .map(([name, value]) => [name, `${typeof value === "object" ? JSON.stringify(value) : value}`])
      .sort(),
  );

const arrived = new Map<string, Prepared>();
Object.assign(window, { khutwaFrames: (id: string, prepared: Prepared) => arrived.set(id, prepared) });

export class Frames {
  private readonly known = new Map<string, Reply<Frame>>();
  private loading?: Promise<void>;

  constructor(
    private readonly id: string,
    private readonly path: string,
  ) {}

  load(): Promise<void> {
    this.loading ??= new Promise((done) => {
      const script = Object.assign(document.createElement("script"), { src: url(this.path) });
      script.onload = script.onerror = () => {
        const prepared = arrived.get(this.id);
        if (prepared) this.learn(prepared);
        else this.loading = undefined;
        script.remove();
        done();
      };
      document.head.append(script);
    });
    return this.loading;
  }

  /** The frame of a state, or of the state that an event leads to, if it was prepared. */
  async find(state: Json, event?: Json): Promise<Reply<Frame> | undefined> {
    await this.load();
    return this.known.get(keyOf(state) + (event ? keyOf(event) : ""));
  }

  private learn({ frames, arrows }: Prepared): void {
    const replies = frames.map((frame): Reply<Frame> => ({ ok: true, ...frame }));
    const keys = frames.map((frame) => keyOf(frame.state));
    for (const [index, reply] of replies.entries()) this.known.set(keys[index] as string, reply);
    for (const [from, event, to] of arrows) {
      this.known.set(keys[from] + keyOf(event), typeof to === "number" ? (replies[to] as Reply<Frame>) : to);
    }
  }
}
