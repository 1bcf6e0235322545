// Building the page. Strings only ever become text, never markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} T
 * @param {T} node @param {Attributes} attributes @param {Child[]} children
 */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("use", { href: `#i-${name}` }));
}

/**
 * The one element that the page is known to have there.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {new () => T} [type]
 */
export function find(selector, type) {
  const node = document.querySelector(selector);
  if (!(node instanceof (type ?? HTMLElement))) throw new Error(`The page lacks ${selector}`);
  return /** @type {T} */ (node);
}

/** @param {string} selector */
export function findAll(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Rebuilds the children only if `source` or the language has changed, and keeps the focus in place.
 * @param {Element} parent @param {unknown} source @param {() => Child[]} build
 */
export function fill(parent, source, build) {
  const key = document.documentElement.lang + JSON.stringify(source);
  if (filledFrom.get(parent) === key) return;
  filledFrom.set(parent, key);
  const controls = () => [...parent.querySelectorAll("button, select")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren();
  furnish(parent, {}, build());
  if (focused < 0) return;
  const heir = controls()[focused] ?? controls().at(-1);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * A button that sends a command; main.js listens for them all.
 * @param {Command} command @param {Attributes} attributes @param {Child[]} children
 */
export function commandButton({ command, ...fields }, attributes, ...children) {
  return html("button", { "data-command": command, "data-fields": JSON.stringify(fields), ...attributes },
    ...children);
}

/** @param {[string | number, string][]} choices @param {string | number} chosen */
export function options(choices, chosen) {
  return choices.map(([value, name]) =>
    html("option", { value, selected: String(value) === String(chosen) ? "" : null }, name));
}

/** @param {string[]} heads @param {(string | number)[][]} rows */
export function table(heads, rows) {
  return html("table", {},
    html("thead", {}, html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head)))),
    html("tbody", {}, ...rows.map((row) => html("tr", {}, ...row.map((cell) => html("td", {}, String(cell)))))));
}

/** Whether the focused control has its own use for this key. @param {KeyboardEvent} event */
export function isHeld({ target, key }) {
  if (target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && (key.startsWith("Arrow") || ["text", "search"].includes(target.type));
}
