/** Pointing at, tapping or focusing a part lights every part whose `data-tie` holds its first word. */
import { closest } from "../dom";

export function listenToTies(view: HTMLElement): void {
  const light = (source: HTMLElement | null) => {
    for (const part of view.querySelectorAll(".kh-lit")) part.classList.remove("kh-lit");
    const word = source?.dataset.tie?.split(" ")[0];
    if (!word) return;
    for (const part of view.querySelectorAll(`[data-tie~="${CSS.escape(word)}"]`)) part.classList.add("kh-lit");
  };
  // When the page scrolls under a resting mouse, the part that has the focus keeps its light.
  const focused = () => view.querySelector<HTMLElement>("[data-tie]:focus");
  for (const name of ["pointerover", "focusin", "click"]) {
    view.addEventListener(name, (event) => light(closest(event, "[data-tie]") ?? focused()));
  }
  view.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && light(focused()));
  view.addEventListener("focusout", () => light(null));
}
