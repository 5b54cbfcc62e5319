/** Progress on this device. It is read afresh for each change, so that two tabs add to each other's. */
import { url } from "../site";
import { blank, type Progress, read, written } from "./record";

const KEY = `khutwa-progress:${new URL(url("")).pathname}`;

/** Where storage is full or forbidden, progress lasts as long as the page. */
let unsaved: Progress | undefined;

export function recall(): Progress {
  try {
    const kept = unsaved ?? read(localStorage.getItem(KEY) ?? "");
    return typeof kept === "string" ? blank() : kept;
  } catch {
    return blank();
  }
}

export function change(edit: (progress: Progress) => void): void {
  const progress = recall();
  edit(progress);
  try {
    localStorage.setItem(KEY, written(progress));
    unsaved = undefined;
  } catch {
    unsaved = progress;
  }
}
