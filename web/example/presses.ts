/**
 * A button that sets a field carries a value worked out from the frame that drew it, such as "this number plus one".
 * If its press had to wait behind others, that value is out of date, and the same button is read in the newest frame.
 */
import { element } from "../dom";
import type { Json } from "../runtime/protocol";

const eventOf = (control: Element): Json => JSON.parse(control.getAttribute("data-event") as string);
const fieldsOf = (control: Element) => Object.keys(eventOf(control)).join();
const nameOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;

/** The event of this control in another frame's HTML: that of its namesake, or else of the control in its place. */
export function follower(control: Element, view: Element): (html: string) => Json | undefined {
  const [fields, name] = [fieldsOf(control), nameOf(control)];
  const alike = (root: ParentNode) => [...root.querySelectorAll("[data-event]")].filter((c) => fieldsOf(c) === fields);
  const before = alike(view);
  return (html) => {
    const now = alike(Object.assign(element("template"), { innerHTML: html }).content);
    const namesakes = now.filter((other) => nameOf(other) === name);
    const inPlace = now.length === before.length ? now[before.indexOf(control)] : undefined;
    const same = namesakes.length === 1 ? namesakes[0] : inPlace;
    return same && eventOf(same);
  };
}
