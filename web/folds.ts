/** A link into a fold opens it. */

/** Opens every fold around an element, and the element if it is one. Returns whether any was closed. */
export function unfold(target: Element): boolean {
  const fold = target.closest<HTMLDetailsElement>("details:not([open])");
  if (!fold) return false;
  fold.open = true;
  unfold(fold);
  return true;
}

export function followAnchor(hash: string): void {
  // Unlike `decodeURIComponent`, this accepts a stray percent sign.
  const id = new URLSearchParams(`id=${hash.slice(1)}`).get("id");
  const target = id && document.getElementById(id);
  if (target && unfold(target)) target.scrollIntoView();
}
