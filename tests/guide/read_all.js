// Reads typed cards for the parity test, in the language of a catalogue.
import { runInThisContext } from "node:vm";

export async function readAll(catalogue, texts) {
  runInThisContext(catalogue);
  const { readCards, readingDoubt, writeCards, cardName } = await import("../../static/js/guide/read_cards.js");
  return texts.map((text) => {
    const { cards, error } = readCards(text);
    return [writeCards(cards), cards.map(cardName), error, readingDoubt(text)];
  });
}
