/** Runs Python. The page hands over every file, so the worker needs no network and minds no host's content types. */
import type { loadPyodide, PyodideConfig } from "pyodide";
import type { Boot, FromWorker, ToWorker } from "./protocol";

const BASE = "https://runtime.invalid/";

let call: (operation: string, params: string) => string;

let python: Awaited<ReturnType<typeof loadPyodide>>;

/** WebKit imports no blob under an opaque origin, and a data address is slower. */
function importCode(code: ArrayBuffer) {
  const type = "text/javascript";
  if (self.origin !== "null") return import(URL.createObjectURL(new Blob([code], { type })));
  return import(`data:${type},${encodeURIComponent(new TextDecoder().decode(code))}`);
}

async function start(boot: Boot): Promise<void> {
  await holdLock(boot.life);
  globalThis.fetch = async (address) => {
    if (`${address}` === `${BASE}python_stdlib.zip`) return new Response(boot.library);
    if (`${address}` !== `${BASE}pyodide.asm.wasm`) throw new TypeError("this worker has no network");
    return new Response(boot.wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide only logs this failure, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch((error) => {
      reply({ crash: `${error}` });
      throw error;
    });
  const [loader, glue] = await Promise.all([importCode(boot.loader), importCode(boot.glue)]);
  python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: BASE,
    createPyodideModule: glue.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } as PyodideConfig["lockFileContents"],
  });
  python.FS.writeFile("/core.zip", new Uint8Array(boot.core));
  call = python.runPython(`
import sys
sys.path.append("/core.zip")
from pyodide_core.loading import answering
answering(*${JSON.stringify([boot.entry, boot.subjects, boot.separate])})`);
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
    else for (const [name, zip] of data.archives ?? []) python.FS.writeFile(`/${name}.zip`, new Uint8Array(zip));
    reply({ answer: "boot" in data ? "null" : call(data.operation, data.params) });
  } catch (error) {
    reply({ crash: `${error}` });
  }
});
