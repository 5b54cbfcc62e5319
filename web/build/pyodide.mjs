import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide, version } from "pyodide";
import { ASSETS, digest } from "./output.mjs";

const FOLDER = `${ASSETS}/pyodide`;
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
const STAND_IN = "src/khutwa/publishing/stand_in.py";
const REPLACED = ["asyncio/__init__.py", "pyodide/webloop.py", "pyodide/_package_loader.py"];

/** Pyodide's files, and `start.json`: what the stand-in replaces, and the modules that Pyodide then starts with. */
export async function copyPyodide() {
  const standIn = await readFile(STAND_IN);
  const stamp = digest(version + standIn + REPLACED);
  const path = `${FOLDER}/start.json`;
  if (existsSync(path) && JSON.parse(await readFile(path, "utf8")).stamp === stamp) return;
  await mkdir(FOLDER, { recursive: true });
  await Promise.all(FILES.map((name) => copyFile(`node_modules/pyodide/${name}`, `${FOLDER}/${name}`)));
  const library = unzipSync(await readFile(`${FOLDER}/python_stdlib.zip`));
  for (const name of REPLACED) library[name] = standIn;
  await mkdir(".cache", { recursive: true });
  await writeFile(".cache/python_stdlib.zip", zipSync(library, { level: 0 }));
  const python = await loadPyodide({ stdLibURL: resolve(".cache/python_stdlib.zip") });
  const modules = JSON.parse(python.runPython("import json, sys; json.dumps(sorted(sys.modules))"));
  await writeFile(path, JSON.stringify({ stamp, replaced: REPLACED, modules }));
}
