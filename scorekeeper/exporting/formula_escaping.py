"""The apostrophe that stops a spreadsheet from taking text in a CSV file for a formula or a number."""

import re

_LOOKS_LIKE_A_VALUE = re.compile(r"'*(?:[=+\-@\t\r＝＋－＠]|[\d.,/:%eE ]*\d[%]?\Z|(?i:true|false)\Z)")


def escape_formula(text: str) -> str:
    """Return the text, after an apostrophe if a spreadsheet would take it for a formula or a number."""
    return f"'{text}" if _LOOKS_LIKE_A_VALUE.match(text) else text


def unescape_formula(text: str) -> str:
    """Return the text without the apostrophe that `escape_formula` added."""
    return text[1:] if text.startswith("'") and _LOOKS_LIKE_A_VALUE.match(text) else text
