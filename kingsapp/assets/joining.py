"""Joins an ES module and its imports into one file, because each level of imports costs a round trip.

It knows only `import { a, b } from "./x.js";` and `export` before a function, const or class, and it
refuses anything else. The sources also run as they are, which is how `manage.py runserver` serves them.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{([\w\s,$]+)\} from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) ([\w$]+))", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def join_modules(entry: Path) -> str:
    joined: dict[Path, str] = {}

    def add(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path.name} imports itself by way of {importers[-1].name}.")
        if path not in joined:

            def link(found: re.Match[str]) -> str:
                module = add((path.parent / found[2]).resolve(), (*importers, path))
                return f"const {{{found[1].replace(' as ', ': ')}}} = {module};"

            body = _IMPORT.sub(link, _COMMENT_LINES.sub("", path.read_text("utf-8")))
            joined[path] = _as_function(path, body)
        return f"module{list(joined).index(path)}"

    add(entry.resolve(), ())
    return "".join(f"const module{index} = {code};\n" for index, code in enumerate(joined.values()))


def _as_function(path: Path, source: str) -> str:
    exported = [name for _, name in _EXPORT.findall(source)]
    body = _EXPORT.sub(r"\1", source)
    if stray := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
        raise ValueError(f"{path.name} cannot be joined: {stray[0]}")
    body = re.sub(r"\n\s+", "\n", body)  # so no template literal may span lines
    return f"(() => {{\n{body}\nreturn {{ {', '.join(exported)} }};\n}})()"
