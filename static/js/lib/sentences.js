// What the scripts say in passing. The sentences are in templates/layouts/_sentences.html.
import sentences from "templates/layouts/_sentences.html";
import { textOf } from "./dom.js";
import { template } from "./template.js";

const draw = template(sentences);

/**
 * @param {string} sentence its name
 * @param {object} [context]
 */
export function getSentence(sentence, context) {
  return textOf(draw({ ...context, sentence }));
}
