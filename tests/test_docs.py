"""The docs name only files, pages and headings that exist."""

import re

import pytest

from .process import CHECKOUT

PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
SOURCE_PATH = r"`((?:kings\w+|scorekeeper|templates|static/(?:js|css)|tests|benchmarks|deploy)/[\w./-]*)`"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_named_file_exists():
    named = {path for page in PAGES for path in re.findall(SOURCE_PATH, page.read_text("utf-8"))}
    assert "scorekeeper/actions/write_path.py" in named
    assert [path for path in named if not (CHECKOUT / path).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
