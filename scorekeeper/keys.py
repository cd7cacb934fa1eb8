"""The keys in links: random, and easy to read aloud and type."""

import re
import secrets

# None of 0/o, 1/i/l, 2/z, 5/s, 8/b or u/v. Twenty of these 23 characters carry 90 bits.
ALPHABET = "34679acdefghjkmnpqrtwxy"
LENGTH = 20


def new_key() -> str:
    """Return a random key for a link."""
    return normalise_key("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def normalise_key(typed: str) -> str:
    """Return a key in lower case and in groups of four, however it was typed."""
    return "-".join(re.findall(".{1,4}", re.sub(r"[\W_]", "", typed.lower())))


def is_key(key: str) -> bool:
    """Return whether normalised text has a key's shape, which makes it safe to look up."""
    return bool(re.fullmatch(r"[a-z0-9]{4}(-[a-z0-9]{4}){4}", key))
