// Draws a Django template on the phone, so that markup and sentences are written once.
//
// It knows variables, the filters below, `if`, `for`, `with`, `include` and `form_keys`, and refuses any other
// tag. `make bundles` writes includes out beforehand, as `with`. Variables are always escaped.
import { csrfToken, newRequestKey } from "./request.js";

/**
 * @typedef {Record<string, any>} Context
 * @typedef {(context: Context) => any} Part
 */

/** @type {Record<string, (value: any, argument: any) => any>} */
const FILTERS = {
  capfirst: (text) => text.charAt(0).toUpperCase() + text.slice(1),
  default: (value, otherwise) => (isTrue(value) ? value : otherwise),
  join: (list, between) => list.join(between),
  join_names: (names) => [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and "),
  length: (value) => [...value].length,
  ordinal: (place) => place + (["st", "nd", "rd"][place - 1] ?? "th"),
  pluralize: (value, endings = "s") =>
    ["", ...endings.split(",")].slice(-2)[(value.length ?? value) === 1 ? 0 : 1],
};

/** @type {Record<string, (left: any, right: any) => boolean>} */
const COMPARISONS = {
  "==": (left, right) => (left ?? null) === right,
  "!=": (left, right) => (left ?? null) !== right,
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
};

/** @type {Context} */
const CONSTANTS = { True: true, False: false, None: null };

/**
 * Return a function that renders a Django template's source with a context.
 * @param {string} source
 * @returns {(context: Context) => string} which gives HTML. The source is read when it is first called.
 */
export function template(source) {
  /** @type {Part} */
  let draw;
  return (context) => {
    draw = draw ?? parseBlock(source.split(/({%.*?%}|{{.*?}})/).reverse()).draw;
    return draw(context);
  };
}

/**
 * Parse tokens up to the tag that ends or divides this block. Return its renderer and that tag's words.
 * @param {string[]} tokens in reverse
 * @returns {{draw: Part, end: string[]}}
 */
function parseBlock(tokens) {
  /** @type {Part[]} */
  const parts = [];
  const draw = (/** @type {Context} */ context) => parts.map((part) => part(context)).join("");
  for (let token = tokens.pop(); token !== undefined; token = tokens.pop()) {
    const text = token;
    if (!/^{[{%]/.test(text)) {
      parts.push(() => text);
      continue;
    }
    const [name, ...words] = text.slice(2, -2).match(/(?:"[^"]*"|[^\s"])+/g) ?? [""];
    if (text[1] === "{") parts.push(escaped(parseVariable(name)));
    else if (/^(end|el)/.test(name)) return { draw, end: [name, ...words] };
    else parts.push(parseTag(name, words, tokens));
  }
  return { draw, end: [] };
}

/**
 * Return the renderer of one tag, taking its body from `tokens`. Throw if the tag is not supported.
 * @param {string} name
 * @param {string[]} words
 * @param {string[]} tokens
 * @returns {Part}
 */
function parseTag(name, words, tokens) {
  if (name === "form_keys") {
    const field = (/** @type {string[]} */ [key, value]) =>
      `<input type="hidden" name="${key}" value="${value}">`;
    return () => field(["csrfmiddlewaretoken", csrfToken()]) + field(["request", newRequestKey()]);
  }
  const { draw, end } = parseBlock(tokens);
  if (name === "else") return draw;
  if (name === "if" || name === "elif") {
    const holds = parseCondition(words);
    const otherwise = end[0] === "endif" ? () => "" : parseTag(end[0], end.slice(1), tokens);
    return (context) => (holds(context) ? draw : otherwise)(context);
  }
  if (name === "for") {
    const list = parseVariable(words[2]);
    return (context) =>
      [...(list(context) ?? [])]
        .map((item, at, all) => {
          const forloop = { counter: at + 1, counter0: at, first: !at, last: at === all.length - 1 };
          return draw({ ...context, [words[0]]: item, forloop });
        })
        .join("");
  }
  if (name !== "with") throw new Error(`The phone cannot draw {% ${name} %}`);
  const pairs = words.filter((word) => word !== "only").map((word) => word.split(/=(.*)/));
  const values = pairs.map(([, value]) => parseVariable(value));
  return (context) => {
    const named = Object.fromEntries(pairs.map(([key], at) => [key, values[at](context)]));
    return draw(words.includes("only") ? named : { ...context, ...named });
  };
}

/**
 * Return a function that evaluates the condition of an `if` tag.
 * @param {string[]} words
 * @returns {Part}
 */
function parseCondition(words) {
  const at = words.indexOf(words.includes("or") ? "or" : "and");
  if (at > 0) {
    const sides = [words.slice(0, at), words.slice(at + 1)].map(parseCondition);
    return (context) => sides[words[at] === "or" ? "some" : "every"]((side) => side(context));
  }
  if (words[0] === "not") {
    const holds = parseCondition(words.slice(1));
    return (context) => !holds(context);
  }
  const [left, right] = [words[0], words[2] ?? "None"].map(parseVariable);
  const test = words[1] ? COMPARISONS[words[1]] : isTrue;
  return (context) => test(left(context), right(context));
}

/**
 * Return a function that looks up a variable in a context and applies its filters.
 * @param {string} text a literal or a dotted name, and any filters
 * @returns {Part}
 */
function parseVariable(text) {
  const [, rest, filter, argument] = text.match(/^(.+)\|(\w+)(?::(.+))?$/) ?? [];
  if (filter) {
    const [value, given] = [parseVariable(rest), argument ? parseVariable(argument) : () => undefined];
    return (context) => FILTERS[filter](value(context) ?? "", given(context));
  }
  if (/^["\d]/.test(text)) return () => JSON.parse(text);
  const path = text.split(".");
  return (context) => path.reduce((value, name) => value?.[name], text in CONSTANTS ? CONSTANTS : context);
}

/**
 * Return a function that gives `value`'s result as HTML-escaped text.
 * @param {Part} value
 * @returns {Part}
 */
function escaped(value) {
  return (context) => String(value(context) ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * Return whether Django counts a value as true. Unlike in JavaScript, an empty list is false.
 * @param {any} value
 */
function isTrue(value) {
  return Array.isArray(value) ? value.length > 0 : !!value;
}
