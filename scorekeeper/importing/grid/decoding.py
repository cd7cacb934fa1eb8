"""Bytes to text, in whatever encoding a spreadsheet saved them."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice, pairwise

from scorekeeper.rules.refusals import Refused

from ..choices import MENUS
from ..reading import Reading, quote

_ENCODINGS = MENUS["encoding"].options
_OLDER = [encoding for encoding in _ENCODINGS if not encoding.startswith("utf")]
_WORD_BEYOND_ASCII = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\x00-@\[-`{-\x7f]{0,20}")
_PUNCTUATION = "’–—…\xa0"
_ONE_SCRIPT = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "KATAKANA-HIRAGANA": "CJK"}
_SAMPLE = 200_000


def decode(data: bytes, reading: Reading) -> str:
    """Return the file's text, in the encoding that the user chose or else the likeliest. Raises Refused."""
    codec = encoding = reading.choices.encoding or _unicode_encoding(data) or _older_encoding(data, reading)
    reading.choices_used["encoding"].add(encoding)
    if encoding == "utf-16":
        big_endian = data.startswith(codecs.BOM_UTF16_BE) or data[:400:2].count(0) > data[1:400:2].count(0)
        codec += "-be" if big_endian and not data.startswith(codecs.BOM_UTF16_LE) else "-le"
    try:
        return data.decode(codec).lstrip("\ufeff")
    except UnicodeError:
        raise Refused(f"This file is not {encoding} text, or it is damaged.") from None


def _unicode_encoding(data: bytes) -> str:
    """Return which UTF the bytes are in, or "" if none."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    # Without a mark, UTF-16 gives itself away by the zero byte beside every digit.
    is_marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if is_marked or data[:400].count(0) > len(data[:400]) // 4:
        return "utf-16"
    with suppress(UnicodeError):
        data.decode()
        return "utf-8"
    return ""


def _older_encoding(data: bytes, reading: Reading) -> str:
    """Return the older encoding whose words look most like words, with a warning if in doubt.

    charset-normalizer needs more text than this: a score sheet has only a few names to go by.
    """
    start = max(0, next(re.finditer(rb"[\x80-\xff]", data)).start() - 20)
    words = {}
    for encoding in _OLDER:
        with suppress(UnicodeError):
            text = codecs.getincrementaldecoder(encoding)().decode(data[start : start + _SAMPLE])
            words[encoding] = [found[0] for found in islice(_WORD_BEYOND_ASCII.finditer(text), 200)]
    best = min(words, key=lambda encoding: sum(map(_is_garbled, words[encoding])))
    if best != _OLDER[0] or any(map(_is_garbled, words[best])):
        example = f", which gives {quote(words[best][0])}" if words[best] else ""
        text = f"The file does not name its alphabet. It was read as {_ENCODINGS[best]}{example}."
        reading.warn(text, choice="encoding")
    return best


def _is_garbled(word: str) -> bool:
    """Return whether a word looks wrongly decoded: it has symbols, mixed scripts or stray capitals."""
    letters = word.lstrip("“‘").rstrip("”").translate(dict.fromkeys(map(ord, _PUNCTUATION)))
    scripts = {unicodedata.name(char, "?").split()[0] for char in letters}
    return bool(letters) and (
        not letters.isalpha()
        or len({_ONE_SCRIPT.get(script, script) for script in scripts}) > 1
        or "HALFWIDTH" in scripts
        or any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(letters))
        or (scripts == {"LATIN"} and len(letters) > 2 and not any(map(str.isascii, letters)))
    )
