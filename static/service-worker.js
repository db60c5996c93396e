// Keeps one whole build of the site in a cache, and serves the page from it.
// The build puts BUILD (its name) and FILES (each path's sha256 and size) above this line.

const SCOPE = new URL(registration.scope);
// Other sites share this origin's caches, other copies of Patience among them.
const PREFIX = `patience:${SCOPE.pathname}:`;
const CACHE = PREFIX + BUILD;

const urlOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SCOPE);
const tagOf = (path) => `"${FILES[path].sha256}.${path.split(".").pop()}"`;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// A language's files are kept only once a page has spoken it, in this build or an earlier one.
const isOptional = (path) => path.startsWith("languages-");
const languageOf = (path) => path.split("/").pop().split(".")[0];
const spoken = new Set();

async function neededPaths() {
  for (const name of await ourCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      if (isOptional(url.slice(SCOPE.href.length))) spoken.add(languageOf(url));
    }
  }
  return Object.keys(FILES).filter((path) => !isOptional(path) || spoken.has(languageOf(path)));
}

async function sha256(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(path, onBytes) {
  const response = await fetch(urlOf(path), { cache: "no-store" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  const body = new Blob(chunks);
  if ((await sha256(body)) !== FILES[path].sha256) throw new Error(`${path} is from another build`);
  const headers = { "Content-Type": response.headers.get("Content-Type"), ETag: tagOf(path) };
  return new Response(body, { headers });
}

// What our caches already hold, by tag, so that a new build finds unchanged files whatever their paths.
async function holdings() {
  const responses = [];
  for (const name of await ourCaches()) responses.push(...(await (await caches.open(name)).matchAll()));
  return new Map(responses.map((response) => [response.headers.get("ETag"), response]));
}

// A file is kept under its own address, because that is where the browser files its compiled code.
async function store(path, response) {
  await (await caches.open(CACHE)).put(urlOf(path), response);
}

const underWay = new Map();

// A page and a refill may want the same language at once.
function downloadOnce(path, onBytes = () => {}) {
  if (!underWay.has(path)) {
    const stored = download(path, onBytes).then((response) => store(path, response));
    underWay.set(path, stored.finally(() => underWay.delete(path)));
  }
  return underWay.get(path);
}

// Starts to store each of these files, and gives a promise for each.
async function obtain(paths, onBytes) {
  const held = await holdings();
  return paths.map((path) =>
    held.has(tagOf(path)) ? store(path, held.get(tagOf(path)).clone()) : downloadOnce(path, onBytes),
  );
}

async function ourPages() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(SCOPE.href));
}

// If any file fails, so does the installation, and the build before it carries on.
async function install() {
  const pages = await ourPages();
  const paths = await neededPaths();
  const total = paths.reduce((sum, path) => sum + FILES[path].size, 0);
  let received = 0;
  const onBytes = (count) => {
    received += count;
    for (const page of pages) page.postMessage({ progress: received / total });
  };
  await Promise.all(await obtain(paths, onBytes));
}

async function activate() {
  await clients.claim();
  if (registration.installing) return; // A newer build is filling its cache, and will tidy up after us.
  for (const name of await ourCaches()) {
    if (name !== CACHE) await caches.delete(name);
  }
}

// Tells every page whether the cache is whole, and gives the paths that it lacks.
async function takeStock() {
  const requests = await caches.open(CACHE).then((cache) => cache.keys()).catch(() => []);
  const cached = new Set(requests.map((request) => request.url));
  const missing = (await neededPaths()).filter((path) => !cached.has(urlOf(path).href));
  for (const page of await ourPages()) page.postMessage({ whole: !missing.length });
  return missing;
}

async function refill(paths) {
  await Promise.allSettled(await obtain(paths));
  await takeStock();
}

let refilling;

// The browser, or a careless neighbour, may take files from our cache at any time.
async function check() {
  const missing = await takeStock();
  if (!missing.length) return;
  refilling ??= refill(missing).catch(console.info).finally(() => (refilling = undefined));
  await refilling;
}

async function respond(path, event) {
  const lookUp = () => caches.match(urlOf(path), { cacheName: CACHE }).catch(() => {});
  const cached = (await lookUp()) ?? (isOptional(path) && (await downloadOnce(path).then(lookUp, () => {})));
  if (cached) return cached;
  event.waitUntil(check());
  return fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  const [request, language] = String(event.data).split(" ");
  if (request === "check") {
    spoken.add(language);
    event.waitUntil(check());
  }
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE.href)) return;
  const path = decodeURIComponent(new URL(url).pathname.slice(SCOPE.pathname.length)) || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(respond(path, event));
});
