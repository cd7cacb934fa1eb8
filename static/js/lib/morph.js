// Updating part of a page in place, so that focus, scrolling and a tap in progress all survive.
import { parse } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Update `target` in place to hold this HTML. Do nothing if it is the HTML that was drawn last.
 * @param {Element} target
 * @param {string} html
 */
export function drawInto(target, html) {
  if (drawn.get(target) === html) return;
  drawn.set(target, html);
  morph(target, parse(html));
}

/**
 * Make `target`'s children match `model`'s. Elements are paired by id, or else in order. `model` is used up.
 * @param {Element} target
 * @param {ParentNode} model
 */
export function morph(target, model) {
  const focused = document.activeElement;
  morphChildren(target, model);
  // Moving an element blurs it.
  if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * Update, add, remove and reorder `target`'s children to match `model`'s.
 * @param {Node} target
 * @param {Node} model
 */
function morphChildren(target, model) {
  const spare = [...target.childNodes];
  const children = [...model.childNodes].map((wanted) => {
    const at = spare.findIndex((node) => identity(node) === identity(wanted));
    return at < 0 ? wanted : update(spare.splice(at, 1)[0], wanted);
  });
  for (const node of spare) node.remove();
  children.forEach((child, at) => {
    if (target.childNodes[at] !== child) target.insertBefore(child, target.childNodes[at] ?? null);
  });
}

/**
 * Return the tag name and id by which old and new nodes are paired.
 * @param {Node} node
 */
function identity(node) {
  return node instanceof Element ? `${node.nodeName}#${node.getAttribute("id")}` : node.nodeName;
}

/**
 * Make `node` match `wanted`, and return whichever of the two is then in the page.
 * @param {Node} node
 * @param {Node} wanted
 */
function update(node, wanted) {
  if (node.isEqualNode(wanted)) return node;
  if (!(node instanceof Element && wanted instanceof Element)) {
    // A new node, or the browser would take the new text for the old text having moved.
    node.parentNode?.replaceChild(wanted, node);
    return wanted;
  }
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, wanted);
  return node;
}
