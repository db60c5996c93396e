// Starts Python, and tends the splash screen or the picture of the table until Python sets <html data-ready>.
import { install } from "./offline.js";
import { hidePicture, showPicture } from "./waking.js";

const page = document.documentElement;
const splash = document.getElementById("splash");
const message = document.getElementById("splash-message");
const progress = document.getElementById("splash-progress");
const retry = document.getElementById("splash-retry");

function fail(cause) {
  if ("ready" in page.dataset || splash.classList.contains("failed")) return;
  // The last line of a Python traceback is the one that says what happened.
  const reason = String(cause?.message ?? cause).trim().split("\n").pop();
  hidePicture();
  splash.classList.add("failed");
  message.textContent = `Patience could not start.\n${reason}`;
  progress.hidden = true;
  retry.hidden = false;
}

// Pyodide only logs a failure to load its WebAssembly, and then waits for ever.
function watchWebAssembly() {
  if (!globalThis.WebAssembly) throw new Error("It needs WebAssembly, which is off in this browser.");
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parameters) => {
    const instance = instantiateStreaming(...parameters);
    instance.catch(fail);
    return instance;
  };
}

// PyScript hands an uncaught Python exception to stderr, and then reports that it is done.
function watchPython({ io }) {
  const { stderr } = io;
  let complaint = "Python stopped before the table was ready.";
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
  watchWebAssembly();
  withholdPackageDatabase();
  await install((fraction) => (progress.value = fraction));
  // Left alone, PyScript and Pyodide would ask for their scripts one after another.
  document.head.append(document.getElementById("preloads").content);
  const { hooks } = await import(new URL(page.dataset.pyscript, location.href));
  hooks.worker.onBeforeRunAsync.clear(); // PyScript's own hook there would need 'unsafe-eval'.
  hooks.main.onReady.add(watchPython);
}

retry.addEventListener("click", () => location.reload());
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
showPicture();
start().catch(fail);
