"""The apostrophe that stops a spreadsheet from taking text in a CSV file for a formula or a value."""

import re

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# Figures alone, with whatever makes them a date, a time or a price: "3-13", "May 5", "7 pm", "$5", "(5)".
_FIGURES = rf"(?=\D*\d)(?:[\d.,/:%()$£€ -]|(?>{_MONTH}|[ap]m|e\+?))*+\Z"
_LOOKS_LIKE_A_VALUE = re.compile(rf"'*(?:[=+\-@\t\r＝＋－＠]|{_FIGURES}|(?:true|false)\Z)", re.IGNORECASE)


def escape_formula(text: str) -> str:
    """Return the text, after an apostrophe if a spreadsheet would take it for a formula, number or date."""
    return f"'{text}" if _LOOKS_LIKE_A_VALUE.match(text) else text


def unescape_formula(text: str) -> str:
    """Return the text without the apostrophe that `escape_formula` added."""
    return text[1:] if text.startswith("'") and _LOOKS_LIKE_A_VALUE.match(text) else text
