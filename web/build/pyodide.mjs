import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { loadPyodide, version } from "pyodide";
import { ASSETS } from "./output.mjs";

const FOLDER = `${ASSETS}/pyodide`;
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

/** Pyodide's files, and the names of the modules that it imports in starting. */
export async function copyPyodide() {
  const stamp = `${FOLDER}/version`;
  if (existsSync(stamp) && (await readFile(stamp, "utf8")) === version) return;
  await mkdir(FOLDER, { recursive: true });
  await Promise.all(FILES.map((name) => copyFile(`node_modules/pyodide/${name}`, `${FOLDER}/${name}`)));
  const python = await loadPyodide();
  const modules = python.runPython("import json, sys; json.dumps(sorted({m.split('.')[0] for m in sys.modules}))");
  await writeFile(`${FOLDER}/started-with.json`, modules);
  await writeFile(stamp, version);
}
