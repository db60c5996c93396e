// Starts Python, and tends the splash screen or the picture of the table until Python sets <html data-ready>.
import { loadCatalogue, showWords } from "./language.js";
import { install, isInstalled } from "./offline.js";
import { hidePicture, showPicture } from "./waking.js";

const page = document.documentElement;
const splash = document.getElementById("splash");
const message = document.getElementById("splash-message");
const progress = document.getElementById("splash-progress");
const retry = document.getElementById("splash-retry");
const words = (id) => document.getElementById(id).dataset.words;

function fail(cause) {
  if ("ready" in page.dataset || splash.classList.contains("failed")) return;
  // The last line of a Python traceback is the one that says what happened.
  const reason = String(cause?.message ?? cause).trim().split("\n").pop();
  hidePicture();
  splash.classList.add("failed");
  message.textContent = `${words("failed")}\n${reason}`;
  progress.hidden = true;
  retry.hidden = false;
}

// At once, while the interpreter starts. A stream would wait to be read, which comes last.
async function inflated(response) {
  if (!response.ok) return response;
  const content = await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return Object.assign(new Response(), { arrayBuffer: async () => content });
}

// Left alone, PyScript and Pyodide would ask for each file only when done with the one before.
function fetchRuntime() {
  document.head.append(document.getElementById("preloads").content);
  const { interpreter, files } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
  const paths = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) =>
    interpreter.replace("pyodide.mjs", name),
  );
  const address = (path) => new URL(path, location.href).href;
  const { fetch } = window;
  const responses = new Map([
    ...paths.map((path) => [address(path), fetch(path)]),
    ...Object.keys(files).map((path) => [address(path), fetch(path).then(inflated)]),
  ]);
  window.fetch = (path, ...rest) => {
    const response = responses.get(address(path));
    responses.delete(address(path));
    return response ?? fetch(path, ...rest);
  };

  // Pyodide only logs a failure to load its WebAssembly, and then waits for ever.
  const compiled = WebAssembly.compileStreaming(responses.get(address(paths[0])));
  WebAssembly.instantiateStreaming = (_, imports) => {
    const result = compiled.then(async (module) => {
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    result.catch(fail);
    return result;
  };
}

// Pyodide compiles a tiny module round each of hundreds of functions, and most of those are the same.
function shareWrappers() {
  const known = {};
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => (bytes.length < 256 ? (known[bytes] ??= new Module(bytes)) : new Module(bytes)),
  });
}

// PyScript hands an uncaught Python exception to stderr, and then reports that it is done.
function watchPython({ io }) {
  const { stderr } = io;
  let complaint = words("stopped");
  io.stderr = (error) => stderr((complaint = error));
  addEventListener("py:done", () => fail(complaint), { once: true });
}

// PyScript opens a database for packages, of which we have none, and cannot start if storage is
// blocked. Give it an empty stand-in instead.
function withholdPackageDatabase() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, ...rest) => (name.startsWith("IDBMap/") ? answer(database) : open(name, ...rest));
}

async function start() {
  const worded = showWords();
  if (!globalThis.WebAssembly) throw await worded.then(() => new Error(words("no-wasm")));
  withholdPackageDatabase();
  shareWrappers();
  const returning = isInstalled();
  if (returning) fetchRuntime(); // First, so that the files come while the picture is built.
  await worded;
  const catalogue = returning && loadCatalogue();
  showPicture();
  await install((fraction) => (progress.value = fraction));
  if (!returning) fetchRuntime();
  await (catalogue || loadCatalogue()); // On a first visit, through the service worker.
  const { hooks } = await import(new URL(page.dataset.pyscript, location.href));
  hooks.worker.onBeforeRunAsync.clear(); // PyScript's own hook there would need 'unsafe-eval'.
  hooks.main.onReady.add(watchPython);
}

retry.addEventListener("click", () => location.reload());
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
start().catch(fail);
