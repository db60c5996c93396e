// Keeps one whole build of the site in a cache, and serves the page from it.
// The build puts BUILD (its name) and FILES (each path's sha256 and size) above this line.

const SCOPE = new URL(registration.scope);
// Other sites share this origin's caches, other copies of Patience among them.
const PREFIX = `patience:${SCOPE.pathname}:`;
const CACHE = PREFIX + BUILD;

const urlOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SCOPE);
const tagOf = (path) => `"${FILES[path].sha256}.${path.split(".").pop()}"`;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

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

// If any file fails, so does the installation, and the build before it carries on.
async function install() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ourPages = pages.filter((page) => page.url.startsWith(SCOPE.href));
  const total = Object.values(FILES).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const onBytes = (count) => {
    received += count;
    for (const page of ourPages) page.postMessage({ progress: received / total });
  };
  const held = await holdings();
  const obtain = async (path) => store(path, held.get(tagOf(path))?.clone() ?? (await download(path, onBytes)));
  await Promise.all(Object.keys(FILES).map(obtain));
}

async function activate() {
  await clients.claim();
  if (registration.installing) return; // A newer build is filling its cache, and will tidy up after us.
  for (const name of await ourCaches()) {
    if (name !== CACHE) await caches.delete(name);
  }
}

let refilling;

async function respond(path, event) {
  const cached = await caches.match(urlOf(path), { cacheName: CACHE }).catch(() => {});
  if (cached) return cached;
  // A careless neighbour has emptied our cache. Fill all of it again, and use the network meanwhile.
  refilling ??= install().then(() => (refilling = undefined), console.info);
  event.waitUntil(refilling);
  return fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE.href)) return;
  const path = decodeURIComponent(new URL(url).pathname.slice(SCOPE.pathname.length)) || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(respond(path, event));
});
