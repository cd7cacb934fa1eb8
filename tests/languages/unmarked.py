"""Finding words in a template that are not marked for translation."""

import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

_SPOKEN_ATTRIBUTES = {
    "aria-label",
    "aria-roledescription",
    "alt",
    "title",
    "placeholder",
    "label",
    "hx-confirm",
}
_NAMES = re.compile(r"Kings Corner|Kings|Five Crowns|Three Thirteen|JSON|CSV|XLSX")
_SKIPPED = {"blocktranslate": "endblocktranslate", "comment": "endcomment"}


class _Words(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._is_code = [], False

    def handle_starttag(self, tag, attributes):
        self._is_code = False
        for name, value in attributes:
            if name in _SPOKEN_ATTRIBUTES:
                self.handle_data(value or "")
        self._is_code = tag in ("style", "script", "code", "kbd")

    def handle_endtag(self, tag):
        self._is_code = False

    def handle_data(self, text):
        if not self._is_code and re.search(r"[A-Za-z]{2}", _NAMES.sub("", text)):
            self.found.append(" ".join(text.split()))


def unmarked_words(template):
    """Return each piece of a template's own text that a reader would meet untranslated."""
    parser, skipping_to = _Words(), None
    for token in Lexer(template).tokenize():
        tag = token.contents.split()[:1] if token.token_type == TokenType.BLOCK else []
        if skipping_to:
            skipping_to = None if tag == [skipping_to] else skipping_to
        elif tag and tag[0] in _SKIPPED:
            skipping_to = _SKIPPED[tag[0]]
        elif token.contents == "block bar_class":  # the layout puts it in a class attribute
            skipping_to = "endblock"
        parser.feed(token.contents if token.token_type == TokenType.TEXT and not skipping_to else " ")
    parser.close()
    return parser.found
