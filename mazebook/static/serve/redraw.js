// Makes what is on screen match a fresh drawing, and touches only what differs. So the focus, the scrolling and a
// click that is half done all survive.

/**
 * Give `parent` these children. An old element stays, with its old listeners, if its tag and `data-key` match a new
 * one. So a listener may depend on nothing but its element's `data-key`.
 */
export function redraw(parent, ...children) {
  const unmatched = [...parent.childNodes];
  const nodes = children
    .flat()
    .filter(Boolean)
    .map((fresh) => {
      const index = unmatched.findIndex(
        (old) => old.nodeName === fresh.nodeName && old.dataset?.key === fresh.dataset?.key,
      );
      if (index < 0) return fresh;
      const [old] = unmatched.splice(index, 1);
      updateNode(old, fresh);
      return old;
    });
  placeChildren(parent, nodes);
}

/** Make these very nodes the children of `parent`, without moving any that is in its place already. */
export function placeChildren(parent, nodes) {
  const unwanted = [...parent.childNodes].filter((child) => !nodes.includes(child));
  for (const child of unwanted) child.remove();
  for (const [index, node] of nodes.entries()) {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

function updateNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  redraw(old, [...fresh.childNodes]);
}
