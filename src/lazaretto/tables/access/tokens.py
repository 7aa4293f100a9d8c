"""Ids and secrets."""

import hashlib
import re
import secrets

HOST = "host"
"""The visitor that every host key stands for, so that a new key still owns the old games."""

_ID = re.compile(r"[0-9a-f]{16}")
_SECRET = re.compile(r"[A-Za-z0-9_-]{22,128}")


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(value: str) -> bool:
    return _ID.fullmatch(value) is not None


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def is_secret(value: str) -> bool:
    return _SECRET.fullmatch(value) is not None


def new_link(target: str) -> str:
    """A token that names the table or campaign that it opens."""
    return f"{target}.{new_secret()}"


def link_target(token: str) -> str:
    return token.partition(".")[0]


def digest(secret: str) -> str:
    """The stored form of a secret. Secrets are random, so they need no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def same(secret: str, known: str | None) -> bool:
    return known is not None and secrets.compare_digest(digest(secret), digest(known))
