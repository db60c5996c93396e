// Marks what the player does while the table is still a picture, and does it again on the live one.
// Only the latest tap, drag or key is kept: someone who taps twice because nothing moved means it once.

export function holdInput(table) {
  const ring = document.getElementById("early-tap");
  const listening = new AbortController();
  let press; // The events of a press on the table so far.
  let again;

  function mark({ clientX, clientY }) {
    ring.style.translate = `${clientX}px ${clientY}px`;
    ring.hidden = false;
  }

  function repeat({ type, pointerId, pointerType, clientX, clientY }) {
    const copy = new PointerEvent(type, { pointerId, pointerType, clientX, clientY, isPrimary: true, bubbles: true });
    document.elementFromPoint(clientX, clientY)?.dispatchEvent(copy);
  }

  // A press that is still held when Python starts goes on as a press on the live table.
  function pointerdown(event) {
    if (!event.isPrimary || event.button || !table.contains(event.target)) return;
    const events = (press = [event]);
    again = () => events.forEach(repeat);
    mark(event);
  }

  function pointermove(event) {
    if (!event.isPrimary || !press) return;
    press[1] = event;
    mark(event);
  }

  function pointerup(event) {
    if (!event.isPrimary) return;
    press?.push(event);
    press = undefined;
  }

  function pointercancel() {
    press = again = undefined;
    ring.hidden = true;
  }

  function click({ target }) {
    const button = target.closest("#app button");
    if (!button) return;
    const { x, y, width, height } = button.getBoundingClientRect();
    again = () => button.click();
    mark({ clientX: x + width / 2, clientY: y + height / 2 });
  }

  function keydown({ key, ctrlKey, metaKey, altKey }) {
    if (!/^\S$/.test(key) || ctrlKey || metaKey || altKey) return;
    again = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    ring.hidden = true;
  }

  for (const handler of [pointerdown, pointermove, pointerup, pointercancel, click, keydown]) {
    addEventListener(handler.name, handler, { signal: listening.signal });
  }

  function drop() {
    listening.abort();
    ring.hidden = true;
  }

  // Python calls this as it starts. A microtask comes after Python, and before any input that had to wait.
  function release() {
    drop();
    if (again) queueMicrotask(again);
  }

  return { drop, release };
}
