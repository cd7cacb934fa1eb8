"""The counter's script reads typed cards exactly as `parse_cards` does."""

import random
from itertools import product
from pathlib import Path
from urllib.parse import quote

from django.contrib.staticfiles import finders

from scorekeeper.rules import cards as spellings
from scorekeeper.rules.cards import parse_cards, reading_doubt, write_cards
from scorekeeper.templatetags.guide import card_name

# From the parser's own tables, so that a spelling added there is asked of the script too.
RANKS = [*spellings._RANK_SPELLINGS]
WORDS = [*RANKS, *spellings._PLURALS, *spellings._COUNTS, *spellings._SUIT_WORDS]
SUITED = [rank + suit for rank, suit in product(RANKS, spellings._SUIT_SPELLINGS)]
JUNK = ["11", "0", "sixs", "ones", "of", "and", "constructor", "<b>", "x" * 30, "🂡" * 25, "²", "Q.", "İ"]
GAPS = [" ", ",", ", ", " + ", "\t", "\u00a0", "\ufe0f ", " and "]

READ_ALL = """async ([source, texts]) => {
  const { readCards, readingDoubt, writeCards, cardName } = await import(source);
  return texts.map((text) => {
    const { cards, error } = readCards(text);
    return [writeCards(cards), cards.map(cardName), error, readingDoubt(text)];
  });
}"""


def sample_texts():
    yield from ["", " , ", *WORDS, *SUITED, *JUNK]
    counted = [*spellings._PLURALS, *spellings._PLURALS_OR_SPADES, *RANKS]
    yield from map(" ".join, product([*spellings._COUNTS, "11", "0", "a"], counted))
    yield from map(" of ".join, product(RANKS, [*spellings._SUIT_WORDS, "cups"]))
    rng = random.Random(10)
    for _ in range(1500):
        words = [rng.choice(rng.choices([WORDS, SUITED, JUNK], [12, 6, 1])[0]) for _ in range(3)]
        text = "".join(word + rng.choice(GAPS) for word in words)
        yield rng.choice([str.lower, str.upper, str.title])(text)


def parse_in_python(text):
    """Return the cards as text, their names, the error and the doubt, as `READ_ALL` does for the script."""
    try:
        cards = parse_cards(text)
    except ValueError as error:
        return ["", [], str(error), reading_doubt(text)]
    return [write_cards(cards), [card_name(card) for card in cards], "", reading_doubt(text)]


def test_the_script_agrees_with_parse_cards(browser):
    texts = list(sample_texts())
    script = Path(finders.find("js/guide/read_cards.js")).read_text("utf-8")
    source = "data:text/javascript;charset=utf-8," + quote(script)
    with browser.new_page() as page:
        answers = dict(zip(texts, page.evaluate(READ_ALL, [source, texts]), strict=True))
    assert answers == {text: parse_in_python(text) for text in texts}
    refused = sum(bool(error) for _, _, error, _ in answers.values())
    assert min(refused, len(answers) - refused) > 500
