"""Minifying the stylesheets that go inside pages."""

import re


def minify(css: str) -> str:
    """Return CSS without its comments and spare spaces."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    return re.sub(r";? (}) ?| ?({) |([;:,]) ", lambda found: "".join(found.groups("")), " ".join(css.split()))
