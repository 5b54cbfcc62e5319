import { url } from "../site";
import type { Shared } from "./shared";

export interface Exports {
  tables: { title: string; html: string; csv: string; markdown: string; latex: string }[];
  files: { label: string; suffix: string; text: string }[];
}

/** `examples/<id>.json`: an example as it was published. */
export interface Published {
  title: string;
  caption: string;
  fingerprint: string;
  citations: Record<"arabic" | "apa" | "bibtex" | "ris", string>;
  exports: Exports;
  exports_follow_step: boolean;
}

export async function published(example: Shared): Promise<Published> {
  return (await fetch(url(`examples/${example.id}.json`))).json();
}
