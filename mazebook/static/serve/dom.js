// Makes elements. Text is only ever added as text, so nothing that a user typed can become markup.

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

const isAbsent = (value) => value === null || value === undefined || value === false;

/**
 * Returns a new element. `onclick` and the like are listeners, `true` sets an attribute that has no value, and `false`
 * or `null` leaves one out (but `false` is spelt out for `aria-`, where it has a meaning).
 * Children are nodes, text, or lists of them.
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (!isAbsent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => !isAbsent(child)));
  return element;
}

/** Returns a new element of SVG. */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** Returns a message as one node, with whatever stands between backticks set as code. */
export function withCode(message) {
  const pieces = message.split(/`([^`]+)`/);
  return h("span", {}, pieces.map((piece, index) => (index % 2 ? h("code", {}, piece) : piece)));
}
