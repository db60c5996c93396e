// Runs a script in Pyodide, on this process's standard input and output.
// Usage: node solver_host.mjs FOLDER SCRIPT, where FOLDER holds pyodide/ and patience.zip.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide/pyodide.mjs")));
  const pyodide = await loadPyodide({ indexURL: join(folder, "pyodide") });
  pyodide.unpackArchive(new Uint8Array(readFileSync(join(folder, "patience.zip"))), "zip");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
