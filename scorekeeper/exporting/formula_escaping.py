"""The apostrophe that stops a spreadsheet from taking text in a CSV file for a formula or a number."""

import re

_TEMPTING = re.compile(r"'*(?:[=+\-@\t\r＝＋－＠]|[\d.,/:%eE ]*\d[%]?\Z|(?i:true|false)\Z)")


def guard(text: str) -> str:
    return f"'{text}" if _TEMPTING.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _TEMPTING.match(text) else text
