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

// Some modules are in the archive but need a part of the system that a browser lacks. Two others act when imported.
const LIST_IMPORTABLE = `
import json, sys, warnings
warnings.simplefilter("ignore")
def imports(name):
    try:
        return bool(__import__(name))
    except Exception:
        return False
json.dumps([name for name in sorted(sys.stdlib_module_names - {"antigravity", "this"}) if imports(name)])`;

/**
 * Pyodide's files, and `start.json`: what the stand-in replaces, the modules that Pyodide then starts with, and the
 * standard modules that can be imported with the whole library.
 */
export async function copyPyodide() {
  const standIn = await readFile(STAND_IN);
  const stamp = digest(version + standIn + REPLACED + LIST_IMPORTABLE);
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
  const importable = JSON.parse((await loadPyodide()).runPython(LIST_IMPORTABLE));
  await writeFile(path, JSON.stringify({ stamp, replaced: REPLACED, modules, importable }));
}
