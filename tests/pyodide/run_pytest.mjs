// Runs pytest inside Pyodide: node run_pytest.mjs PROJECT SITE_PACKAGES ARGUMENT...
import { loadPyodide } from "pyodide";

const [project, packages, ...args] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/project", project);
python.mountNodeFS("/packages", packages);
process.exitCode = python.runPython(`
import os, sys
os.chdir("/project")
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
sys.dont_write_bytecode = True
sys.path += ["/project/src", "/packages"]
import pytest
int(pytest.main(${JSON.stringify(args)}))`);
