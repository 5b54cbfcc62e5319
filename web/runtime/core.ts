import { Python } from "./python";

/** The one worker that serves every widget of the page. */
export const core = new Python({
  library: "library",
  entry: "pyodide_core.api",
  spawn: (script) => new Worker(URL.createObjectURL(script), { type: "module" }),
});
