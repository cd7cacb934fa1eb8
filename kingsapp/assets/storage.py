"""Static files as they are served: scripts joined, names hashed, everything compressed."""

from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage

from .joining import join_modules


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, tuple[Any, str]], **options: Any) -> Iterator[Any]:
        served = {}
        for name, (source, path) in paths.items():
            parts = PurePath(name).parts
            if parts[0] == "js" and len(parts) == 2 and not options.get("dry_run"):
                Path(self.path(name)).write_text(join_modules(Path(source.path(path))), "utf-8")
                served[name] = (self, name)
            elif parts[0] != "js":  # the other modules reach the browser inside an entry
                served[name] = (source, path)
        yield from super().post_process(served, **options)
