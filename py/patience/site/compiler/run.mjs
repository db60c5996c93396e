// Runs precompile.py in Pyodide. Usage: node run.mjs FOLDER
// FOLDER holds pyodide/, precompile.py and sources.zip, and receives compiled.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const inFolder = (name) => join(process.argv[2], name);

// Line numbers are enough for a traceback, and columns weigh a sixth of the bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };

try {
  const { loadPyodide } = await import(pathToFileURL(inFolder("pyodide/pyodide.mjs")));
  // Left to itself, Pyodide reads its folder from a stack trace, and brackets in the path mislead it.
  const pyodide = await loadPyodide({ indexURL: inFolder("pyodide"), env });
  pyodide.FS.writeFile("sources.zip", readFileSync(inFolder("sources.zip")));
  pyodide.runPython(readFileSync(inFolder("precompile.py"), "utf8"));
  writeFileSync(inFolder("compiled.zip"), pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
