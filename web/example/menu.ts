/** The list that an example's one button opens. It is made anew each time, so it offers only what applies. */
import { closest, element } from "../dom";

export interface Item {
  tool: string;
  label: string;
  run(): unknown;
}

export function toggleMenu(opener: HTMLElement, items: Item[]): void {
  // The press also reaches the open menu's listener, which closes it.
  if (opener.ariaExpanded === "true") return;
  const listening = new AbortController();
  const close = () => {
    listening.abort();
    if (menu.contains(document.activeElement)) opener.focus();
    menu.remove();
    opener.ariaExpanded = "false";
  };
  const buttons = items.map(({ tool, label, run }) => {
    const item = element("button", { type: "button", class: "kh-tool", "data-tool": tool }, label);
    item.addEventListener("click", (event) => {
      event.stopPropagation();
      close();
      run();
    });
    return item;
  });
  const menu = element("div", { class: "kh-menu" }, ...buttons);
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
  };
  opener.after(menu);
  opener.ariaExpanded = "true";
  buttons[0]?.focus();
  addEventListener("keydown", onKey, listening);
  addEventListener("focusin", (event) => closest(event, ".kh-menu") || event.target === opener || close(), listening);
  // Not at once, or the click that opened the menu would close it.
  setTimeout(() => addEventListener("click", close, listening));
}
