"""The apostrophe that stops a spreadsheet from taking text in a CSV file for a formula or a number."""

import re

_LOOKS_LIKE_A_VALUE = re.compile(r"'*(?:[=+\-@\t\r＝＋－＠]|[\d.,/:%eE ]*\d[%]?\Z|(?i:true|false)\Z)")


def escape_formula(text: str) -> str:
    return f"'{text}" if _LOOKS_LIKE_A_VALUE.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _LOOKS_LIKE_A_VALUE.match(text) else text
