// Views are functions that return fresh elements. Strings always become text nodes, so a name is never markup.

export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  element.live = {}; // what is a property rather than an attribute, and so has to be handed on by `patch`
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on") || name === "value" || name === "checked") element[name] = element.live[name] = value;
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

const unspaced = (text) => String(text).replace(/\s/g, "").normalize();
const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

// Makes `shown` look like `wanted`, keeping its elements, and with them the focus, the caret and what is unfolded.
// An element with a `data-key` is only ever matched with one that has the same key.
export function patch(shown, wanted) {
  const spare = [...shown.childNodes];
  const pairs = [...wanted.childNodes].map((child) => {
    const index = spare.findIndex((old) => identity(old) === identity(child));
    return [index < 0 ? child : spare.splice(index, 1)[0], child];
  });
  for (const old of spare) old.remove();
  pairs.forEach(([node, child], index) => {
    if (shown.childNodes[index] !== node) shown.insertBefore(node, shown.childNodes[index] ?? null);
    if (node !== child) update(node, child);
  });
}

function update(node, wanted) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  for (const { name } of [...node.attributes])
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  patch(node, wanted);
  for (const name in node.live) if (name.startsWith("on")) node[name] = null;
  for (const [name, value] of Object.entries((node.live = wanted.live))) {
    const beingTyped = name === "value" && node === document.activeElement && unspaced(node.value) === unspaced(value);
    if (!beingTyped && node[name] !== value) node[name] = value;
  }
}
