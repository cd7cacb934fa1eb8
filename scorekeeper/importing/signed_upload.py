"""An upload as one form field. The preview carries it, so the server keeps nothing between requests."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from django.core.signing import BadSignature, Signer

from scorekeeper.rules.refusals import Refused

from .reader import Upload

_TEXT, _WORKBOOK = "t", "w"


def pack(upload: Upload) -> str:
    content = upload.content
    kind, data = (_TEXT, content) if isinstance(content, bytes) else (_WORKBOOK, json.dumps(content).encode())
    return _signer().sign(kind + urlsafe_b64encode(zlib.compress(data)).decode())


def unpack(field: str) -> Upload:
    """The signature shows that this passed the limits once, so it can be unpacked without fear."""
    try:
        packed = _signer().unsign(field)
    except BadSignature:
        raise Refused("This preview is out of date. Choose the file again.") from None
    data = zlib.decompress(urlsafe_b64decode(packed[1:]))
    return Upload(data if packed[0] == _TEXT else json.loads(data))


def _signer() -> Signer:
    return Signer(salt="kings.upload.1")
