// Finding and making elements. Text always goes in as text.

/**
 * Return the first element that matches. Throw if there is none.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function one(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * Return every element that matches, as an array.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function all(selector, root = document) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Return a new element with these attributes and children.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Handle an event for every element that matches, now or later.
 * @template {keyof HTMLElementEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: HTMLElementEventMap[Type]) => void} handle
 */
export function on(type, selector, handle) {
  document.body.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/** Return the root font size in pixels, which follows the reader's setting. */
export function remSize() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * Make the browser download a file.
 * @param {File} file
 */
export function saveFile(file) {
  const link = make("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
}

/**
 * Show a sentence for a few seconds, in place of any earlier one.
 * @param {string} text
 * @param {"" | "warning" | "error"} [tone]
 */
export function toast(text, tone = "") {
  document.querySelector(".toast")?.remove();
  const notice = make("p", { class: `notice toast ${tone}`, role: "alert" }, text);
  one("main").append(notice);
  setTimeout(() => notice.remove(), tone ? 7000 : 4000);
}
