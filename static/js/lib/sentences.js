// The scripts' short messages. Their wording is in templates/layouts/_sentences.html.
import sentences from "templates/layouts/_sentences.html";
import { textOf } from "./dom.js";
import { template } from "./template.js";

const draw = template(sentences);

/**
 * Return the message with that name as plain text, filled in from `context`.
 * @param {string} sentence its name
 * @param {object} [context]
 */
export function getSentence(sentence, context) {
  return textOf(draw({ ...context, sentence }));
}
