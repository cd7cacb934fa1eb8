"""`make bundles`: builds each script at the top of static/js into static/bundles with esbuild.

The bundles are committed, so that running Kings needs no Node.js. With `--check`, nothing is written and
stale bundles are an error.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
ESBUILD = [str(ROOT / "node_modules/.bin/esbuild"), "--bundle", "--minify", "--log-level=warning"]
OPTIONS = [
    "--format=esm",
    "--target=es2020",
    "--charset=utf8",
    "--jsx=automatic",
    "--jsx-import-source=preact",
]
# The app comes in three files: its start, the screens that it loads later, and what those two share.
# Django puts a hash in their names, as it does for every static file.
APP = ["app.tsx", "--splitting", "--chunk-names=app-[name]", "--loader:.css=text"]


def build(folder: Path) -> None:
    """Bundle every top-level script into `folder`."""
    scripts = ROOT / "static" / "js"
    for entries in (APP, sorted(script.name for script in scripts.glob("*.[jt]s"))):
        subprocess.run([*ESBUILD, *OPTIONS, *entries, f"--outdir={folder}"], check=True, cwd=scripts)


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
