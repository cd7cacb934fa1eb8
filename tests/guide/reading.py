import html
import re


def text_of(response):
    """What a page says, without its markup or anything marked hidden."""
    assert response.status_code == 200
    page = re.sub(r"<head>.*</head>|<p [^>]* hidden>.*?</p>", "", response.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).replace("\ufe0e", "").split())
