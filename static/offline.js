// The page's side of the service worker. Python sees it through <html data-offline data-update>, hears
// `patience:status` when either changes, and sends `patience:update` to accept an update.

function announce(name, value) {
  if (document.documentElement.dataset[name] === value) return;
  document.documentElement.dataset[name] = value;
  document.dispatchEvent(new Event("patience:status"));
}

function watch(registration) {
  const report = () => {
    if (registration.active?.state === "activated") announce("offline", "ready");
    if (registration.active && registration.waiting) announce("update", "waiting");
  };
  const follow = (worker) => worker?.addEventListener("statechange", report);
  [registration.installing, registration.waiting, registration.active].forEach(follow);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  report();

  document.addEventListener("patience:update", () => registration.waiting?.postMessage("take over"));
  // An installed app may stay open for weeks without the navigation that would look for an update.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Once any tab accepts an update, the old build's files are gone, so every tab follows.
function reloadOnUpdate(workers, script) {
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller?.scriptURL === script) location.reload();
    controller = workers.controller;
  });
}

function settled(worker) {
  return new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", check);
    check();
  });
}

// On a first visit this waits while the service worker downloads the site, so that the page can start
// from its cache and nothing is fetched twice. It never fails: without a worker the game plays online.
export async function install(onProgress) {
  try {
    const workers = navigator.serviceWorker;
    const script = new URL("service-worker.js", location.href).href;
    workers.onmessage = ({ data }) => onProgress(data.progress);
    reloadOnUpdate(workers, script);
    if (workers.controller?.scriptURL === script) {
      workers.getRegistration().then((registration) => registration && watch(registration));
      return;
    }
    const registration = await workers.register(script, { updateViaCache: "none" });
    watch(registration);
    await settled(registration.active ?? registration.waiting ?? registration.installing);
  } catch (error) {
    console.info("Patience will not work offline here.", error);
  }
}
