"""`make bundles`: builds each script in static/js into static/bundles with esbuild.

The bundles are committed, so that running Kings needs no Node.js. With `--check`, nothing is written and
stale bundles are an error.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .css import minify

ROOT = Path(__file__).resolve().parents[1]
ESBUILD = ["npx", "--yes", "esbuild@0.28.2"]
OPTIONS = ["--bundle", "--minify", "--target=es2020", "--charset=utf8", "--log-level=warning"]
AS_TEXT = ["--loader:.html=text", "--loader:.css=text"]
# Chromium compiles a preloaded script off the main thread only if it is not a module, and all of it only if
# it starts with this comment.
PRELOADED = "game.js"
PRELOADED_OPTIONS = ["--format=iife", "--banner:js=//# allFunctionsCalledOnLoad"]

_INCLUDE = re.compile(r'{% include "(?P<name>[^"]+)"(?: with (?P<values>.*?))?(?P<only> only)? %}')


def flatten(name: str) -> str:
    """Return a template as static/js/lib/template.js reads it: one line, with its includes written out."""

    def written_out(found: re.Match[str]) -> str:
        values = (found["values"] or "") + (found["only"] or "")
        return f"{{% with {values} %}}{flatten(found['name'])}{{% endwith %}}"

    source = re.sub(r"{#.*?#}", "", (ROOT / "templates" / name).read_text("utf-8"))
    return _INCLUDE.sub(written_out, re.sub(r"\s*\n\s*", " ", source))


def _imported_text(path: str) -> str:
    """Return the text that a script gets by importing a path under templates/ or css/."""
    folder, name = path.split("/", 1)
    return flatten(name) if folder == "templates" else minify((ROOT / "static" / path).read_text("utf-8"))


def build(folder: Path) -> None:
    """Bundle every top-level script into `folder`, with the templates and styles that it imports."""
    scripts = ROOT / "static" / "js"
    with TemporaryDirectory() as texts:
        for script in scripts.rglob("*.js"):
            for path in re.findall(r'from "((?:templates|css)/[^"]+)"', script.read_text("utf-8")):
                (Path(texts) / path).parent.mkdir(parents=True, exist_ok=True)
                (Path(texts) / path).write_text(_imported_text(path), "utf-8")
        aliases = [f"--alias:{name}={Path(texts) / name}" for name in ("templates", "css")]
        command = [*ESBUILD, *OPTIONS, *aliases, *AS_TEXT, f"--outdir={folder}"]
        modules = sorted(str(script) for script in scripts.glob("*.js") if script.name != PRELOADED)
        subprocess.run([*command, "--format=esm", *modules], check=True, cwd=ROOT)
        subprocess.run([*command, *PRELOADED_OPTIONS, str(scripts / PRELOADED)], check=True, cwd=ROOT)


def _contents(folder: Path) -> dict[str, bytes]:
    """Return the bytes of each script in the folder, by file name."""
    return {path.name: path.read_bytes() for path in folder.glob("*.js")}


def main() -> None:
    """Bring static/bundles up to date, or with `--check` exit if it is stale."""
    bundles = ROOT / "static" / "bundles"
    with TemporaryDirectory() as scratch:
        build(Path(scratch))
        old, new = _contents(bundles), _contents(Path(scratch))
    stale = sorted(name for name in old | new if old.get(name) != new.get(name))
    if stale and "--check" in sys.argv:
        sys.exit(f"Stale in static/bundles: {', '.join(stale)}. Run `make bundles`.")
    bundles.mkdir(exist_ok=True)
    for name in stale:
        if name in new:
            (bundles / name).write_bytes(new[name])
        else:
            (bundles / name).unlink()


if __name__ == "__main__":
    main()
