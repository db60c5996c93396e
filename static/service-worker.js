// Keeps one whole build of the site in a cache, and serves the page from it.
// The build puts BUILD (its name) and FILES (each path's sha256 and size) above this line.

const SCOPE = new URL(registration.scope);
// Other sites share this origin's caches, other copies of Patience among them.
const PREFIX = `patience:${SCOPE.pathname}:`;
const CACHE = PREFIX + BUILD;

// Files are cached under their content, so a new build finds unchanged ones whatever their paths.
const keyOf = (path) => new URL(`?${FILES[path].sha256}.${path.split(".").pop()}`, SCOPE);
const urlOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SCOPE);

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
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

async function store(path, onBytes = () => {}) {
  const response = (await caches.match(keyOf(path))) ?? (await download(path, onBytes));
  await (await caches.open(CACHE)).put(keyOf(path), response);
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
  await Promise.all(Object.keys(FILES).map((path) => store(path, onBytes)));
}

async function activate() {
  await clients.claim();
  if (registration.installing) return; // A newer build is filling its cache, and will tidy up after us.
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function respond(path, request) {
  const lookUp = () => caches.match(keyOf(path), { cacheName: CACHE });
  try {
    // A miss means that a careless neighbour has emptied our cache. Fill it again.
    return (await lookUp()) ?? (await store(path).then(lookUp)) ?? fetch(request);
  } catch {
    return fetch(request);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE.href)) return;
  const path = decodeURIComponent(new URL(url).pathname.slice(SCOPE.pathname.length)) || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(respond(path, event.request));
});
