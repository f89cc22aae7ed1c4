// Brings what is on screen into line with a fresh drawing, and touches only what differs. So the focus, the scrolling
// and a click that is half done all survive.

/** An element is kept, with its listeners, if its tag and `data-key` match: a listener may depend on nothing else. */
export function redraw(parent, ...drawing) {
  const fresh = drawing.flat().filter(Boolean);
  const stale = [...parent.childNodes];
  const nodes = fresh.map((node) => {
    const at = stale.findIndex((old) => old.nodeName === node.nodeName && old.dataset?.key === node.dataset?.key);
    return at < 0 ? node : updated(stale.splice(at, 1)[0], node);
  });
  for (const node of stale) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function updated(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType === Node.TEXT_NODE) return Object.assign(old, { data: fresh.data });
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  redraw(old, [...fresh.childNodes]);
  return old;
}
