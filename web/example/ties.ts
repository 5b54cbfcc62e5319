/** Pointing at, tapping or focusing a part lights every part whose `data-tie` holds its first word. */
import { closest } from "../dom";

export function listenToTies(view: HTMLElement): void {
  const light = (word?: string) => {
    for (const part of view.querySelectorAll(".kh-lit")) part.classList.remove("kh-lit");
    if (word)
      for (const part of view.querySelectorAll(`[data-tie~="${CSS.escape(word)}"]`)) part.classList.add("kh-lit");
  };
  for (const name of ["pointerover", "focusin", "click"]) {
    view.addEventListener(name, (event) => light(closest(event, "[data-tie]")?.dataset.tie?.split(" ")[0]));
  }
  view.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && light());
  view.addEventListener("focusout", () => light());
}
