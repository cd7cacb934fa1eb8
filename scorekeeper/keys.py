"""The keys in links: random, and easy to read aloud and type."""

import re
import secrets

# None of 0/o, 1/i/l, 2/z, 5/s, 8/b or u/v. Twenty of these 23 characters carry 90 bits.
ALPHABET = "34679acdefghjkmnpqrtwxy"
LENGTH = 20


def new_key() -> str:
    return normalise_key("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def normalise_key(typed: str) -> str:
    """Lower case, in groups of four, however it was typed."""
    return "-".join(re.findall(".{1,4}", re.sub(r"[\W_]", "", typed.lower())))


def is_key(tidy: str) -> bool:
    """Whether this has a key's shape, which makes it safe to look up."""
    return bool(re.fullmatch(r"[a-z0-9]{4}(-[a-z0-9]{4}){4}", tidy))
