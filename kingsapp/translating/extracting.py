"""Finding the messages that templates, Python and scripts mark for translation."""

import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = "static/js"
_PACKAGES = ("kingsapp", "kingsserver", "scorekeeper", "kingscorner")
_KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def marked_messages() -> Catalog:
    """Return every marked message, with the files that use it."""
    found = Catalog()
    for name, method, code in sorted([*_python(), *_templates(), *_scripts()]):
        for _, message, comments, context in extract(
            method, BytesIO(code.encode()), _KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            found.add(message, locations=[(name, 1)], auto_comments=comments, context=context)
    return found


def _python() -> Iterator[tuple[str, str, str]]:
    for package in _PACKAGES:
        for path in (ROOT / package).rglob("*.py"):
            yield _name(path), "python", path.read_text("utf-8")


def _templates() -> Iterator[tuple[str, str, str]]:
    """Yield each template as the Python that Django makes of it for this purpose."""
    for path in (ROOT / "templates").rglob("*.*"):
        code = templatize(path.read_text("utf-8"), origin=_name(path))
        yield _name(path), "python", "\n".join(map(str.strip, code.splitlines()))


def _scripts() -> Iterator[tuple[str, str, str]]:
    """Yield each script as JavaScript that Babel can read: without types, JSX or template strings."""
    folder = ROOT / SCRIPTS
    paths = list(folder.rglob("*.[jt]s*"))
    with TemporaryDirectory() as plain:
        options = ["--supported:template-literal=false", "--charset=utf8", "--log-level=warning"]
        esbuild = [str(ROOT / "node_modules/.bin/esbuild"), *map(str, paths), *options, f"--outdir={plain}"]
        subprocess.run(esbuild, check=True)
        for path in paths:
            code = (plain / path.relative_to(folder)).with_suffix(".js").read_text("utf-8")
            yield _name(path), "javascript", code


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()
