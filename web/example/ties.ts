/** Pointing at, tapping or focusing a part lights every part whose `data-tie` holds its first word. */
import { closest } from "../dom";

export class Ties {
  private source: HTMLElement | null = null;

  constructor(private readonly view: HTMLElement) {
    // When the page scrolls under a resting mouse, the part that has the focus keeps its light.
    const focused = () => view.querySelector<HTMLElement>("[data-tie]:focus");
    for (const name of ["pointerover", "focusin", "click"]) {
      view.addEventListener(name, (event) => this.light(closest(event, "[data-tie]") ?? focused()));
    }
    view.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.light(focused()));
    view.addEventListener("focusout", () => this.light(null));
  }

  /** With no argument, puts back the light that a new frame has wiped. */
  light(source = this.source): void {
    const { view } = this;
    this.source = source;
    const word = source?.isConnected && source.dataset.tie?.split(" ")[0];
    const tied = new Set(word ? view.querySelectorAll(`[data-tie~="${CSS.escape(word)}"]`) : []);
    for (const part of [...view.querySelectorAll(".kh-lit"), ...tied]) part.classList.toggle("kh-lit", tied.has(part));
  }
}
