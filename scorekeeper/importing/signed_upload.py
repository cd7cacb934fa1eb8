"""An upload as one form field. The preview carries it, so the server keeps nothing between requests."""

import json

from django.core import signing

from scorekeeper.rules.refusals import Refused

from .reader import Upload

_SALT = "kings.upload"


class _UploadSerializer:
    """Keeps a text file's bytes as they are, which JSON cannot hold."""

    def dumps(self, upload: Upload) -> bytes:
        return b"t" + upload if isinstance(upload, bytes) else b"w" + json.dumps(upload).encode()

    def loads(self, data: bytes) -> Upload:
        return data[1:] if data.startswith(b"t") else json.loads(data[1:])


def sign_upload(upload: Upload) -> str:
    """Return the upload as compressed, signed text."""
    return signing.dumps(upload, salt=_SALT, serializer=_UploadSerializer, compress=True)


def unsign_upload(field: str) -> Upload:
    """Return the upload in a signed field, or raise Refused. The signature shows that it is within limits."""
    try:
        upload: Upload = signing.loads(field, salt=_SALT, serializer=_UploadSerializer)
    except signing.BadSignature:
        raise Refused("This preview is out of date. Choose the file again.") from None
    return upload
