// Shows the table as it was left until Python has started. `web/waking.py` is the other side.
import { recordInput } from "./early-input.js";
import { addTraits, build, contentOf, traitsOf } from "./picture.js";

const PREFIX = "patience:";
const KEY = `${PREFIX}picture`;
// After this long, the splash screen has more to say than the picture.
const LONGEST_WAIT = 20_000;
const RESTYLED = ["class", "hidden", "disabled"];

const page = document.documentElement;
const app = document.getElementById("app");
const felt = document.getElementById("table");
const themeColor = document.querySelector("meta[name=theme-color]");
// The folders are named by their content.
const version = page.dataset.assets + document.querySelector("script[type=py]").getAttribute("config");

// What Python may restyle, and of those the empty ones that it fills. Announcements are not repeated.
const parts = Array.from(app.querySelectorAll("[id]:not([aria-live], [role=status])"), (element) => ({
  element,
  isHolder: !element.firstChild,
  original: RESTYLED.map((name) => [name, element.getAttribute(name)]),
}));

let shown; // The timer of the picture, while that is on screen.
let pictured; // Its table, settings and input, which outlast it.

// FNV-1a. It catches damage; what is safe to show is picture.js's concern.
function checksum(value) {
  const text = JSON.stringify(value);
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

const only = (object, wanted) => Object.fromEntries(Object.entries(object).filter(([name]) => wanted(name)));
const stored = (keys) => keys.map((key) => localStorage.getItem(key));

function settingsStamp() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}setting:`));
  return checksum([keys.sort(), stored(keys)]);
}

// Changes with anything that would make Python draw another table.
const tableStamp = (save) => checksum([version, page.lang, stored([`${PREFIX}last`, PREFIX + save])]);
const tableSize = () => `${felt.clientWidth} ${felt.clientHeight}`;

function take({ save, passing, themeFollowsSystem }) {
  const look = traitsOf(page)[0];
  if (themeFollowsSystem) delete look["data-theme"];
  const table = save && {
    save,
    stamp: tableStamp(save),
    address: location.hash,
    size: tableSize(),
    parts: parts.map(({ element, isHolder }) => [
      ...traitsOf(element),
      isHolder ? contentOf(element, passing) : [],
    ]),
  };
  const picture = { settings: settingsStamp(), look, table };
  localStorage.setItem(KEY, JSON.stringify({ format: 1, sum: checksum(picture), picture }));
}

function read() {
  const { format, sum, picture } = JSON.parse(localStorage.getItem(KEY)) ?? {};
  return format === 1 && sum === checksum(picture) && picture.settings === settingsStamp() ? picture : undefined;
}

function isCurrent({ save, stamp, address }) {
  return ["", address].includes(location.hash) && stamp === tableStamp(save);
}

function dress(look) {
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  addTraits(page, { "data-theme": theme, ...only(look, (name) => name.startsWith("data-")) }, {});
}

function show({ table, settings }) {
  pictured = { table, settings, input: recordInput(felt), outdated: false };
  shown = setTimeout(hidePicture, LONGEST_WAIT);
  parts.forEach(({ element, isHolder }, index) => {
    const [attributes, styles, content] = table.parts[index];
    for (const name of RESTYLED) element.removeAttribute(name);
    addTraits(element, only(attributes, (name) => RESTYLED.includes(name)), styles);
    if (isHolder) element.append(...content.map(build));
  });
  page.dataset.waking = "";
  felt.ariaHidden = "true";
}

function clear() {
  clearTimeout(shown);
  for (const { element, isHolder, original } of parts) {
    element.removeAttribute("style");
    for (const [name, value] of original) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    if (isHolder) element.replaceChildren();
  }
  delete page.dataset.waking;
  felt.ariaHidden = null;
  shown = undefined;
}

// Goes back to the splash screen.
export function hidePicture() {
  if (!shown) return;
  pictured.input.interrupt();
  clear();
}

// Storage may be blocked, full or damaged, and the game does without a picture.
export function showPicture() {
  try {
    const picture = read();
    if (!picture) return;
    dress(picture.look);
    if (picture.table && isCurrent(picture.table)) show(picture);
    hideIfStale(); // The size is measured last, so that the page is laid out only once.
    themeColor.content = getComputedStyle(page).getPropertyValue("--bar");
  } catch {
    hidePicture();
  }
}

function hideIfStale() {
  if (!pictured) return;
  pictured.outdated = !isCurrent(pictured.table) || pictured.settings !== settingsStamp();
  if (pictured.outdated || pictured.table.size !== tableSize()) hidePicture();
}

for (const name of ["resize", "hashchange", "storage"]) addEventListener(name, hideIfStale);

// Python draws the live table in this same task, so no frame comes between the two.
document.addEventListener("patience:wake", ({ detail }) => {
  if (!pictured) return;
  const { table, input, outdated } = pictured;
  if (outdated || table.save !== detail.save) {
    hidePicture();
    detail.inputLost = !input.isEmpty();
  } else {
    detail.pictured = true;
    if (shown) clear();
    input.replay();
  }
  pictured = undefined;
});

document.addEventListener("patience:picture", ({ detail }) => {
  try {
    take(detail);
  } catch {
    // An older picture that stays behind is known by its stamp.
  }
});
