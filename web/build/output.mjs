import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";

export const ASSETS = "src/khutwa/assets";
export const WEB = `${ASSETS}/web`;

export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Writes a file under a name that follows its content, and returns the manifest's entry for it. */
export async function emit(name, content) {
  const hashed = name.replace(/\.\w+$/, `.${digest(content)}$&`);
  await writeFile(`${WEB}/${hashed}`, content);
  return [name, hashed];
}
