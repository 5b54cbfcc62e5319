import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import { digest, emit } from "./output.mjs";

const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const ASCII = span(0x20, 0x7e);
const ARABIC = `${span(0x621, 0x655)}${span(0x660, 0x66c)} ،؛؟ٰپچڤگ`;
const LATIN = `${ASCII}\u00a0«»·×÷±°²³¹–—‘’“”…−Ééèïöüž`;
const SIGNS = "¬∧∨⊕⊙↑↓→←↔⇒⇔⟹⟺↦′−×·⋅⋯…≤≥≠≈≡∈∉⊂⊆∪∩∅∀∃∞∑∏ΣΠΘΩΔ√∣⌈⌉⌊⌋✓●■□▪\u2009\u202f⏟⏞";
const MATHEMATICS = `${ASCII}${SIGNS}${span(0x1d434, 0x1d467)}ℎℕℤ`;

const FONTS = {
  "arabic-400": ["ibm-plex-sans-arabic", "arabic-400", ARABIC],
  "arabic-600": ["ibm-plex-sans-arabic", "arabic-600", ARABIC],
  "latin-400": ["ibm-plex-sans-arabic", "latin-400", LATIN],
  "latin-600": ["ibm-plex-sans-arabic", "latin-600", LATIN],
  code: ["ibm-plex-mono", "latin-400", ASCII],
  mathematics: ["stix-two-math", "latin-400", MATHEMATICS],
};

export const FONT_PACKAGES = Object.values(FONTS).map(([family]) => `@fontsource/${family}`);

/** Each font cut down to the characters that the site uses, with its shaping tables. */
export async function buildFonts() {
  const entries = [];
  for (const [name, [family, face, characters]] of Object.entries(FONTS)) {
    const whole = await readFile(`node_modules/@fontsource/${family}/files/${family}-${face}-normal.woff2`);
    entries.push(await emit(`${name}.woff2`, await subset(whole, characters)));
  }
  return Object.fromEntries(entries);
}

async function subset(font, characters) {
  const kept = `.cache/fonts/${digest(font)}-${digest(characters)}.woff2`;
  await mkdir(".cache/fonts", { recursive: true });
  if (!existsSync(kept)) await writeFile(kept, await subsetFont(font, characters, { targetFormat: "woff2" }));
  return readFile(kept);
}
