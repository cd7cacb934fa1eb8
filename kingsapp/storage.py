"""How static files are collected."""

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also gives hashed names to the bundles that one bundle imports."""

    support_js_module_import_aggregation = True
