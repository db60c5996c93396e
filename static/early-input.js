// Records the raw input on the picture, and replays it on the live page with its own times.
// What it means is left to the code that reads live input.

const FIELDS = [
  ...["pointerId", "pointerType", "isPrimary", "button", "buttons"],
  ...["key", "repeat", "altKey", "ctrlKey", "metaKey", "shiftKey"],
];

export function recordInput(table) {
  const ring = document.getElementById("early-tap");
  const listening = new AbortController();
  const record = [];
  let bounds; // Where the pictured table was.

  function note(event) {
    // The picture's own elements will be gone.
    record.push({ event, target: event.target.closest?.("#app [id], #app button") ?? document.body });
  }

  function press(event) {
    if (event.type === "pointermove" && !event.buttons) return;
    bounds ??= table.getBoundingClientRect();
    note(event);
    ring.style.translate = `${event.clientX}px ${event.clientY}px`;
    ring.hidden = event.type === "pointercancel";
  }

  const listeners = {
    pointerdown: press,
    pointermove: press,
    pointerup: press,
    pointercancel: press,
    keydown: note,
    blur: note,
    click: (event) => event.detail || note(event), // The page makes a pointer's click from its press.
    contextmenu: (event) => table.contains(event.target) && event.preventDefault(),
  };
  for (const [name, listener] of Object.entries(listeners)) {
    addEventListener(name, listener, { signal: listening.signal });
  }

  function stop() {
    listening.abort();
    ring.hidden = true;
  }

  // The picture has gone before Python came, so no press that is still held can be finished.
  function interrupt() {
    stop();
    record.push({ event: new Event("blur") });
  }

  function repeat({ event, target }, shift) {
    const fields = Object.fromEntries(FIELDS.map((name) => [name, event[name]]));
    const [clientX, clientY] = [(event.clientX ?? 0) + shift.x, (event.clientY ?? 0) + shift.y];
    const copy = new event.constructor(event.type, { ...fields, clientX, clientY, bubbles: true });
    Object.defineProperty(copy, "timeStamp", { value: event.timeStamp });
    if (event.type === "blur") return dispatchEvent(copy);
    if (event.type === "keydown") return document.activeElement.dispatchEvent(copy);
    // An earlier press may have opened something over the table, which the player has not seen.
    const hit = target === table && document.elementFromPoint(clientX, clientY);
    (hit && table.contains(hit) ? hit : target).dispatchEvent(copy);
  }

  // Python calls this as it starts. A microtask comes after Python, and before any input that had to wait.
  // Until then the table keeps the size that it had in the picture, in case the phone has been turned.
  function replay() {
    stop();
    if (!record.length) return;
    if (bounds) Object.assign(table.style, { width: `${bounds.width}px`, height: `${bounds.height}px` });
    queueMicrotask(() => {
      const now = table.getBoundingClientRect();
      const shift = { x: now.x - (bounds ?? now).x, y: now.y - (bounds ?? now).y };
      for (const entry of record) repeat(entry, shift);
      Object.assign(table.style, { width: "", height: "" });
    });
  }

  const isDeed = ({ event: { type, key, ctrlKey, metaKey } }) =>
    type === "keydown" ? key.length === 1 && !ctrlKey && !metaKey : ["pointerdown", "click"].includes(type);

  return { interrupt, replay, isEmpty: () => !record.some(isDeed) };
}
