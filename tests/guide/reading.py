import html
import re

_UNREAD = (
    r"<head>.*</head>|<template.*?</template>|<p [^>]* hidden>.*?</p>"
    r'|<svg [^>]*aria-hidden="true".*?</svg>'
)


def text_of(response):
    """What a page says, without its markup or anything marked hidden. A card reads as [its name]."""
    assert response.status_code == 200
    page = re.sub(_UNREAD, "", response.text, flags=re.DOTALL)
    page = re.sub(r'<svg [^>]*aria-label="([^"]*)".*?</svg>', r" [\1] ", page, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).replace("\ufe0e", "").split())
