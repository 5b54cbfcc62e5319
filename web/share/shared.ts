import type { Frame, Frames } from "../example/frames";
import type { Host } from "../example/surface";

/** What the dialog needs of an example. The example loads the dialog, so the dialog must not import the example. */
export interface Shared extends HTMLElement, Host {
  readonly view: HTMLElement;
  readonly printed: Frame;
  readonly frames: Frames;
}
