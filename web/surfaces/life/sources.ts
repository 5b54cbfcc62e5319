/** Where a pattern comes from and goes to: the library, the forms, files and the clipboard. */
import { closest, download } from "../../dom";
import { readText } from "../../example/files";
import type { Status } from "../../example/status";
import type { Board } from "./board";
import { type Integer, written } from "./camera";
import type { Hand } from "./hand";
import { recipeOf } from "./remote";

/** A longer text would freeze the box that shows it. */
const MAX_MENDED = 500_000;

/** `reveal` brings the canvas into sight, since these controls lie well below it. */
export function listenToSources(root: HTMLElement, board: Board, hand: Hand, status: Status, reveal: () => void): void {
  const field = (name: string) => root.querySelector(`[name=${name}]`) as HTMLInputElement;

  const load = (pattern: string, from?: Element, refused?: () => void) => {
    const loading = board.loading(recipeOf(pattern));
    board.pause();
    hand.drop();
    board.request(async () => {
      const done = await loading();
      if (done) reveal();
      else refused?.();
      return done;
    }, from);
  };
  // No text at all is the recipe of the empty board, which is not what an empty file asks for.
  const loadText = (text: string, from?: Element, refused?: () => void) => load(text || " ", from, refused);

  const offerToMend = (text: string) => {
    if (text.length > MAX_MENDED) return;
    field("pasted").value = text;
    field("pasted").closest("details")?.toggleAttribute("open", true);
  };

  const loadFile = (file?: File, from?: Element) =>
    file &&
    readText(file, Number(field("file").dataset.limit)).then(
      (text) => loadText(text, from, () => offerToMend(text)),
      (error) => status.refuse({ code: "file", message: error.message }, from),
    );

  const save = (suffix: string, from: Element) =>
    board.queue.ask(async () => {
      const params = { generation: written(board.wanted), suffix };
      const file = await board.remote.ask<{ text: string }>(board.recipe, "save", params);
      if (file) download(`life-${params.generation}${suffix}`, new Blob([file.text], { type: "text/plain" }));
      return file !== undefined;
    }, from);

  const forms: Record<string, (form: HTMLFormElement) => void> = {
    paste: (form) => loadText(field("pasted").value, form),
    fill: (form) =>
      board.queue.ask(async () => {
        const soup = await board.remote.call<{ pattern: string }>("fill", Object.fromEntries(new FormData(form)));
        if (soup) load(soup.pattern);
        return true;
      }, form),
    jump: (form) => {
      board.pause();
      board.request(async () => {
        const typed = await board.remote.call<{ generation: Integer }>("read_generation", {
          text: field("text").value,
        });
        if (typed) board.go(BigInt(typed.generation));
        reveal();
        return true;
      }, form);
    },
  };

  root.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    forms[form.dataset.do as string]?.(form);
  });
  root.addEventListener("click", (event) => {
    const control = closest(event, "[data-pattern], [data-save]");
    const { pattern, save: suffix } = control?.dataset ?? {};
    if (control && suffix) save(suffix, control);
    else if (pattern && field("adding").checked) {
      hand.take(pattern);
      reveal();
    } else if (pattern) load(pattern);
  });
  field("file").addEventListener("change", () => {
    loadFile(field("file").files?.[0], field("file"));
    field("file").value = "";
  });

  const receive = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (!text || closest(event, "input, textarea"))) return;
    event.preventDefault();
    if (file) loadFile(file);
    else if (text) loadText(text);
  };
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  // Outside a text box, a browser sends a paste to the body whatever has the focus.
  document.addEventListener(
    "paste",
    (event) => root.contains(document.activeElement) && receive(event, event.clipboardData),
  );
}
