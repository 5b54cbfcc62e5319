// Builds everything that a browser needs into the Python package, so that building a site takes only Python.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { buildFonts } from "./fonts.mjs";
import { buildIcons } from "./icons.mjs";
import { writeNotices } from "./notices.mjs";
import { ASSETS, WEB } from "./output.mjs";
import { copyPyodide } from "./pyodide.mjs";
import { buildScripts } from "./scripts.mjs";

await rm(WEB, { recursive: true, force: true });
await mkdir(WEB, { recursive: true });
const [fonts, icons] = await Promise.all([buildFonts(), buildIcons(), copyPyodide()]);
const { scripts, inputs } = await buildScripts(fonts);
await writeNotices(inputs);
await writeFile(`${ASSETS}/manifest.json`, JSON.stringify({ ...fonts, ...icons, ...scripts }, null, 1));
