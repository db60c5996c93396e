// Turns what Python has drawn into plain data, and that data back into elements.
// Storage is shared with other sites, so only the names and values listed here ever reach the page.
//
// A node is a text, or [tag, attributes, styles, ...children].

const HTML_TAGS = ["div", "span", "b", "i", "small"];
const SVG_TAGS = ["svg", "g", "path", "circle", "rect"];
const PLAIN = /^(class|hidden|disabled|viewBox|d|transform|[cr]?[xy]|r|width|height|data-[a-z-]+)$/;
// These name an action, or belong to the boot scripts.
const BARRED = /^data-(intent|arguments|submit|change|input|ready|waking|offline|update|assets|pyscript)$/;
// Only the live table may carry these. The build makes the CSS accept either name.
const LIVE = /^data-(card|in|index|pile)$/;
const PROPERTY = /^(left|top|width|height|transform|translate|z-index|--[a-z-]+)$/;
const MEASURE = /^([-\d\s.,%)]|px|deg|(translate|scale|rotate)\()*$/;

const isAttribute = ([name, value]) =>
  PLAIN.test(name) && !BARRED.test(name) && !LIVE.test(name) && typeof value === "string";
const isStyle = ([name, value]) => PROPERTY.test(name) && typeof value === "string" && MEASURE.test(value);

// An element's attributes and styles, without the classes named in `passing`.
export function traitsOf(element, passing = []) {
  const attributes = Array.from(element.attributes, ({ name, value }) => [
    name.replace(LIVE, "data-pictured-$1"),
    name === "class" ? value.split(" ").filter((word) => !passing.includes(word)).join(" ") : value,
  ]);
  const styles = Array.from(element.style, (name) => [name, element.style.getPropertyValue(name)]);
  return [Object.fromEntries(attributes.filter(isAttribute)), Object.fromEntries(styles.filter(isStyle))];
}

// The middle of a stack of cards cannot be seen.
const isUnseen = (node) =>
  [node.previousSibling, node, node.nextSibling].every((card) => card?.classList?.contains("buried"));

export function contentOf(element, passing) {
  return Array.from(element.childNodes).flatMap((node) => {
    if (node.nodeType === Node.TEXT_NODE) return [node.data];
    const drawn = (HTML_TAGS.includes(node.localName) || SVG_TAGS.includes(node.localName)) && !isUnseen(node);
    return drawn ? [[node.localName, ...traitsOf(node, passing), ...contentOf(node, passing)]] : [];
  });
}

// Throws at any that `traitsOf` would not have written.
export function addTraits(element, attributes, styles) {
  for (const attribute of Object.entries(attributes)) {
    if (!isAttribute(attribute)) throw new TypeError("Not an attribute of a picture");
    element.setAttribute(...attribute);
  }
  for (const style of Object.entries(styles)) {
    if (!isStyle(style)) throw new TypeError("Not a style of a picture");
    element.style.setProperty(...style);
  }
}

// Throws at anything that `contentOf` would not have written.
export function build(node) {
  if (typeof node === "string") return document.createTextNode(node);
  const [tag, attributes, styles, ...children] = node;
  if (!HTML_TAGS.includes(tag) && !SVG_TAGS.includes(tag)) throw new TypeError("Not an element of a picture");
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  addTraits(element, attributes, styles);
  element.append(...children.map(build));
  return element;
}
