// Chooses the language, fetches its two files, and puts what index.html says into its words.
// `web/language.py` is the other side.

const page = document.documentElement;
const { content: folder, dataset } = document.querySelector("meta[name=languages]");
const TAGS = dataset.tags.split(" ");
const base = (tag) => tag.toLowerCase().split("-")[0];

// Each place where the page has words of its own. site/extraction.py extracts the same.
const places = [];
const note = (node, property) => places.push({ node, property, english: node[property] });
const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) if (texts.currentNode.data.trim()) note(texts.currentNode, "data");
for (const name of ["aria-label", "data-words"]) {
  for (const element of document.querySelectorAll(`[${name}]`)) note(element.getAttributeNode(name), "value");
}
note(document.querySelector("meta[name=description]"), "content");

async function file(name) {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

const fetchWords = async (tag) => (tag === "en" ? {} : (await file(`${tag}.json`)).json());

async function fetchCatalogue(tag) {
  if (tag === "en") return undefined;
  const { body } = await file(`${tag}.pack`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function show(tag, words) {
  page.lang = tag;
  for (const { node, property, english } of places) {
    node[property] = english.replace(/\S(.*\S)?/s, (source) => words[source] ?? source);
  }
}

function storedChoice() {
  try {
    return JSON.parse(localStorage.getItem("patience:setting:language")).value;
  } catch {
    return "auto"; // None has been made, or storage is blocked.
  }
}

const languages = (globalThis.languages = {
  catalogue: undefined,
  tagFor: (choice) =>
    [choice, ...navigator.languages].map((wanted) => TAGS.find((tag) => base(tag) === base(wanted))).find(Boolean) ??
    "en",
  // The browser's own kind of this language, such as es-MX, which decides how dates and numbers look.
  locale: () => navigator.languages.find((each) => base(each) === base(page.lang) && base(each) !== "zh") ?? page.lang,
  firstDay() {
    const locale = new Intl.Locale(languages.locale());
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1; // Firefox has neither.
  },
  // Gives a function that makes the change, so that a slow answer cannot overrule a later choice.
  async fetch(tag) {
    const [words, catalogue] = await Promise.all([fetchWords(tag), fetchCatalogue(tag)]);
    return () => {
      show(tag, words);
      languages.catalogue = catalogue;
      document.dispatchEvent(new Event("patience:check"));
    };
  },
});

// The page's own words come first, for the splash screen. A language that cannot be had leaves English.
export async function showWords() {
  const tag = languages.tagFor(String(storedChoice()));
  if (tag === "en") return;
  page.lang = tag;
  page.dataset.unworded = "";
  await fetchWords(tag).then(
    (words) => show(tag, words),
    () => show("en", {}),
  );
  delete page.dataset.unworded;
}

export async function loadCatalogue() {
  languages.catalogue = await fetchCatalogue(page.lang).catch(() => show("en", {}));
}
