// Marks what the player presses while the table is still a picture, and presses it again on the live one.
// Only the latest press is kept: someone who taps twice because nothing moved means it once.

const SLOP = 12;

export function holdInput(table) {
  const ring = document.getElementById("early-tap");
  const [holding, pressing] = [new AbortController(), new AbortController()];
  let awake = false;
  let press;
  let again;

  function mark(x, y) {
    ring.style.translate = `${x}px ${y}px`;
    ring.hidden = false;
  }

  function finish() {
    pressing.abort();
    ring.hidden = true;
    again?.();
  }

  function down({ target, isPrimary, button, clientX: x, clientY: y }) {
    if (!isPrimary || button || !table.contains(target)) return;
    press = { x, y };
    again = undefined;
    mark(x, y);
  }

  // A press may begin on the picture and end on the live table. A drag is not repeated, and loses its ring.
  function up({ type, isPrimary, clientX, clientY }) {
    if (!isPrimary || !press) return;
    const { x, y } = press;
    press = undefined;
    if (type === "pointerup" && Math.hypot(clientX - x, clientY - y) < SLOP) {
      again = () => document.elementFromPoint(x, y)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else {
      ring.hidden = true;
    }
    if (awake) finish();
  }

  function click({ target }) {
    const button = target.closest("#app button");
    if (!button) return;
    const { x, y, width, height } = button.getBoundingClientRect();
    mark(x + width / 2, y + height / 2);
    again = () => button.click();
  }

  function type({ key, ctrlKey, metaKey, altKey }) {
    if (!/^\S$/.test(key) || ctrlKey || metaKey || altKey) return;
    ring.hidden = true;
    again = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }

  addEventListener("pointerdown", down, { signal: holding.signal });
  addEventListener("click", click, { signal: holding.signal });
  addEventListener("keydown", type, { signal: holding.signal });
  addEventListener("pointerup", up, { signal: pressing.signal });
  addEventListener("pointercancel", up, { signal: pressing.signal });

  return {
    // Python calls this as it starts. A microtask comes after it, and before any input that had to wait.
    release() {
      holding.abort();
      awake = true;
      if (!press) queueMicrotask(finish);
    },
    drop() {
      holding.abort();
      again = undefined;
      finish();
    },
  };
}
