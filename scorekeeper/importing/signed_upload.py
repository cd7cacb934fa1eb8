"""An upload as one form field. The preview carries it, so the server keeps nothing between requests."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from django.core.signing import BadSignature, Signer

from scorekeeper.rules.refusals import Refused

from .reader import Upload

_SALT = "kings.upload.1"
_TEXT, _WORKBOOK = "t", "w"


def sign_upload(upload: Upload) -> str:
    """Return the upload as compressed, signed text."""
    kind, data = (_TEXT, upload) if isinstance(upload, bytes) else (_WORKBOOK, json.dumps(upload).encode())
    return Signer(salt=_SALT).sign(kind + urlsafe_b64encode(zlib.compress(data)).decode())


def unsign_upload(field: str) -> Upload:
    """Return the upload in a signed field, or raise Refused. The signature shows that it is within limits."""
    try:
        packed = Signer(salt=_SALT).unsign(field)
    except BadSignature:
        raise Refused("This preview is out of date. Choose the file again.") from None
    data = zlib.decompress(urlsafe_b64decode(packed[1:]))
    return data if packed[0] == _TEXT else json.loads(data)
