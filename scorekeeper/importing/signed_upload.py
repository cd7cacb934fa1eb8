"""An upload as one form field. The preview carries it, so the server keeps nothing between requests."""

import json

from django.core import signing
from django.utils.translation import gettext

from scorekeeper.rules.refusals import Refused

from .grid.workbooks import ZIP
from .reader import Upload

_SALT = "kings.upload"


class _UploadSerializer:
    """Keeps a text file's bytes as they are. A workbook's cells follow a signature that no text has."""

    def dumps(self, upload: Upload) -> bytes:
        return upload if isinstance(upload, bytes) else ZIP + json.dumps(upload).encode()

    def loads(self, data: bytes) -> Upload:
        return json.loads(data.removeprefix(ZIP)) if data.startswith(ZIP) else data


def sign_upload(upload: Upload) -> str:
    """Return the upload as compressed, signed text."""
    return signing.dumps(upload, salt=_SALT, serializer=_UploadSerializer, compress=True)


def unsign_upload(field: str) -> Upload:
    """Return the upload in a signed field, or raise Refused. The signature shows that it is within limits."""
    try:
        upload: Upload = signing.loads(field, salt=_SALT, serializer=_UploadSerializer)
    except signing.BadSignature:
        raise Refused(gettext("This preview is out of date. Choose the file again.")) from None
    return upload
