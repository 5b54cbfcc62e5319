import { readdir, readFile, writeFile } from "node:fs/promises";
import { FONT_PACKAGES } from "./fonts.mjs";
import { WEB } from "./output.mjs";

/** NOTICE.md, followed by the licence of every package whose code or glyphs the site carries. */
export async function writeNotices(inputs) {
  const bundled = inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  const parts = [await readFile("NOTICE.md", "utf8")];
  for (const name of [...new Set([...bundled, ...FONT_PACKAGES])].sort()) {
    const licences = (await readdir(`node_modules/${name}`)).filter((file) => /^licen[cs]e/i.test(file));
    const texts = await Promise.all(licences.map((file) => readFile(`node_modules/${name}/${file}`, "utf8")));
    parts.push(`## ${name}`, ...texts);
  }
  await writeFile(`${WEB}/notices.txt`, parts.join("\n\n"));
}
