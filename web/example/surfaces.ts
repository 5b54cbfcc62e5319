/** Loads the script of each surface in a view. A press that comes before its script is kept for it. */
import { closest } from "../dom";
import { fromFolder, load } from "../site";
import { press } from "./keys";
import type { Host, Mount, Surface } from "./surface";

const WAITING = "[data-surface]:not([data-mounted])";

export class Surfaces {
  readonly mounted: Surface[] = [];
  private pressed?: Element;

  constructor(
    private readonly view: HTMLElement,
    private readonly host: Host,
  ) {
    view.addEventListener("click", (event) => {
      const control = closest(event, `${WAITING} button`);
      if (!control) return;
      this.pressed = control;
      this.mount();
    });
    view.addEventListener("submit", (event) => closest(event, WAITING) && event.preventDefault());
  }

  async mount(): Promise<void> {
    // From a folder no script can load, which is worth saying only to a reader who asks for one.
    if (fromFolder && !this.pressed) return;
    for (const holder of this.view.querySelectorAll<HTMLElement>(WAITING)) {
      try {
        const { mount } = await load<{ mount: Mount }>(holder.dataset.surface as string);
        if (!holder.matches(WAITING)) continue;
        holder.dataset.mounted = "";
        this.mounted.push(mount(holder, this.host));
        if (this.pressed) press(this.pressed);
        this.pressed = undefined;
      } catch (error) {
        this.host.status.trouble(error, () => this.mount());
      }
    }
  }
}
