import html
import re

_HIDDEN_MARKUP = (
    r"<head>.*</head>|<template.*?</template>|<p [^>]* hidden>.*?</p>"
    r'|<svg [^>]*aria-hidden="true".*?</svg>'
)


def guide_text(response):
    """Return a page's text, without markup or anything marked hidden. A card reads as [its name]."""
    assert response.status_code == 200
    page = re.sub(_HIDDEN_MARKUP, "", response.text, flags=re.DOTALL)
    page = re.sub(r"<script\b.*?</script>", "", page, flags=re.DOTALL)
    page = re.sub(r'<svg [^>]*aria-label="([^"]*)".*?</svg>', r" [\1] ", page, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).replace("\ufe0e", "").split())
