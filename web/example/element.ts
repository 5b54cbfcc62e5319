/** `<khutwa-example>`: wakes as soon as its own HTML has been parsed, which on a slow phone is long before the article's. */
import type { Json, Reply } from "../runtime/protocol";
import { Example } from "./example";

const LAST_PART = ":scope > figure > .kh-voice";

/** Every link to a state has a full stop. Which example it names is known only once the page is whole. */
export const mayHoldLink = (): boolean => location.hash.includes(".");

export class ExampleElement extends HTMLElement {
  private made?: Example;

  get example(): Example {
    this.made ??= new Example(this);
    return this.made;
  }

  connectedCallback(): void {
    const wake = () => {
      if (!this.querySelector(LAST_PART)) return;
      parsing.disconnect();
      const { example } = this;
      if (document.readyState === "loading" && !mayHoldLink()) example.resume();
    };
    const parsing = new MutationObserver(wake);
    parsing.observe(this, { childList: true, subtree: true });
    wake();
  }

  // For a page's own scripts.

  get state(): Json {
    return this.example.state;
  }

  send(event: Json): Promise<boolean> {
    return this.example.send(event);
  }

  open(state: Json): Promise<boolean> {
    return this.example.open(state);
  }

  commit(state: Json): void {
    this.example.commit(state);
  }

  call<Answer>(operation: string, params: Json): Promise<Reply<Answer>> {
    return this.example.call(operation, params);
  }
}
