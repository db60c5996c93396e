// The page's side of the service worker. Python sees it through <html data-offline data-update data-kept>,
// and hears `patience:status` when any changes. It sends `patience:check` to have the cache looked over,
// `patience:update` to accept an update, and `patience:keep` to ask for persistent storage.

const FIRST_RETRY = 2_000;
const SLOWEST_RETRY = 600_000;

function announce(name, value) {
  const { dataset } = document.documentElement;
  if (dataset[name] === value) return;
  if (value) dataset[name] = value;
  else delete dataset[name];
  document.dispatchEvent(new Event("patience:status"));
}

// Nothing tells us when a file leaves the cache, so ask the worker whenever the answer may matter.
// Asking also makes it fetch whatever is missing.
function watchCache(workers, script) {
  let retry;
  let pause = FIRST_RETRY;
  const check = async () => {
    clearTimeout(retry);
    retry = undefined;
    const worker = (await workers.getRegistration().catch(() => {}))?.active;
    if (worker?.scriptURL === script) worker.postMessage(`check ${document.documentElement.lang}`);
    else announce("offline", undefined);
  };
  workers.addEventListener("message", ({ data, source }) => {
    if (source?.scriptURL !== script || !("whole" in data)) return;
    announce("offline", data.whole ? "ready" : undefined);
    if (data.whole) {
      pause = FIRST_RETRY;
    } else if (!retry) {
      retry = setTimeout(check, pause);
      pause = Math.min(2 * pause, SLOWEST_RETRY);
    }
  });
  addEventListener("online", check);
  document.addEventListener("patience:check", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  return check;
}

// Whether the worker's build is the one that this page came from. Each folder is named by its content.
async function servesThisBuild() {
  const served = await (await fetch("index.html")).text();
  const config = document.querySelector("script[type=py]").getAttribute("config");
  return served.includes(document.documentElement.dataset.assets) && served.includes(config);
}

function watch(workers, registration, checkCache) {
  let controlled = isInstalled();
  let accepted = false;
  let outdated = false;
  const report = () => {
    if (registration.active) checkCache();
    announce("update", outdated || (registration.active && registration.waiting) ? "waiting" : undefined);
  };
  const follow = (worker) => worker?.addEventListener("statechange", report);
  [registration.installing, registration.waiting, registration.active].forEach(follow);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  report();

  document.addEventListener("patience:update", () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  // Once any tab accepts an update, the old build's files are gone, so every tab follows.
  // But after a hard reload a page has no worker, and a new build takes over from it unasked.
  workers.addEventListener("controllerchange", async () => {
    if (controlled || accepted) return location.reload();
    controlled = isInstalled();
    outdated = !(await servesThisBuild().catch(() => true));
    report();
  });
  // An installed app may stay open for weeks without the navigation that would look for an update.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function settled(worker) {
  return new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", check);
    check();
  });
}

const notePersistence = (answer) => answer?.then((kept) => announce("kept", kept ? "yes" : undefined), () => {});
const askToKeep = () => notePersistence(navigator.storage?.persist?.());
document.addEventListener("patience:keep", askToKeep);
// Browsers favour an installed app. iOS sends no `appinstalled`, and gives the app storage of its own.
addEventListener("appinstalled", askToKeep);
if (matchMedia("(display-mode: standalone)").matches) askToKeep();
else notePersistence(navigator.storage?.persisted?.());

// Whether the service worker already answers for this page.
export function isInstalled() {
  return navigator.serviceWorker?.controller?.scriptURL === new URL("service-worker.js", location.href).href;
}

// On a first visit this waits while the service worker downloads the site, so that the page can start
// from its cache and nothing is fetched twice. It never fails: without a worker the game plays online.
export async function install(onProgress) {
  try {
    const workers = navigator.serviceWorker;
    const script = new URL("service-worker.js", location.href).href;
    workers.onmessage = ({ data }) => "progress" in data && onProgress(data.progress);
    const checkCache = watchCache(workers, script);
    if (isInstalled()) {
      workers.getRegistration().then((registration) => registration && watch(workers, registration, checkCache));
      return;
    }
    const registration = await workers.register(script, { updateViaCache: "none" });
    watch(workers, registration, checkCache);
    await settled(registration.active ?? registration.waiting ?? registration.installing);
  } catch (error) {
    console.info("Patience will not work offline here.", error);
  }
}
