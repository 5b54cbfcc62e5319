/** Runs Python. The page hands over every file, so the worker needs no network and minds no host's content types. */
import type { loadPyodide, PyodideConfig } from "pyodide";
import type { Boot, FromWorker, ToWorker } from "./protocol";

const BASE = "https://runtime.invalid/";

let call: (operation: string, params: string) => string;

const importBlob = (code: Blob) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));

async function start(boot: Boot): Promise<void> {
  await holdLock(boot.life);
  globalThis.fetch = async (address) => {
    if (`${address}` === `${BASE}python_stdlib.zip`) return new Response(boot.library);
    if (`${address}` !== `${BASE}pyodide.asm.wasm`) throw new TypeError("this worker has no network");
    return new Response(boot.wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, glue, core] = await Promise.all([
    importBlob(boot.loader),
    importBlob(boot.glue),
    boot.core.arrayBuffer(),
  ]);
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: BASE,
    createPyodideModule: glue.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } as PyodideConfig["lockFileContents"],
  });
  python.FS.writeFile("/core.zip", new Uint8Array(core));
  call = python.runPython(`
import json, sys
sys.path.append("/core.zip")
from pyodide_core import subjects
subjects.use(${JSON.stringify(boot.subjects)})
from ${boot.entry} import call
lambda operation, params: json.dumps(call(operation, json.loads(params)))`);
}

function holdLock(name: string): Promise<void> {
  return new Promise((held) => {
    const forever = () => new Promise(() => held());
    // Locks exist only on secure origins; elsewhere the page's watchdog notices a death.
    (navigator.locks?.request(name, forever) ?? Promise.reject()).catch(() => held());
  });
}

const reply = (message: FromWorker) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("boot" in data) await start(data.boot);
    reply({ answer: "boot" in data ? "null" : call(data.operation, data.params) });
  } catch (error) {
    reply({ crash: `${error}` });
  }
});
