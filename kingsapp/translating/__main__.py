"""`make messages`: updates and compiles every catalogue, and fails if a translation is missing or wrong.

With `--check`, nothing is written and a stale file is an error too.
"""

import sys
from pathlib import Path

from babel.messages.pofile import read_po

from .catalogues import files, problems, update
from .extracting import ROOT, marked_messages


def main(locale: Path, *, check: bool) -> list[str]:
    """Bring the catalogues under `locale` up to date, unless only to `check`. Return what is wrong."""
    marked, wrong = marked_messages(), []
    for source in sorted(locale.glob("*/LC_MESSAGES/django.po")):
        language = source.parts[-3]
        with source.open("rb") as opened:
            catalogue = read_po(opened, language, abort_invalid=True)
        update(catalogue, marked)
        wrong += [f"{language}: {problem}" for problem in problems(catalogue)]
        for name, content in files(catalogue).items():
            path = source.with_name(name)
            if not check:
                path.write_bytes(content)
            elif not path.exists() or path.read_bytes() != content:
                wrong.append(f"{language}: {name} is stale. Run `make messages`.")
    return wrong


if __name__ == "__main__":
    sys.exit("\n".join(main(ROOT / "kingsapp/locale", check="--check" in sys.argv)) or None)
