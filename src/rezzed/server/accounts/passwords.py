"""Argon2, off the event loop."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from rezzed.engine.decision import Refused
from rezzed.server import limits

_hasher = PasswordHasher()
_threads = ThreadPoolExecutor(1, "argon2")  # Each hash takes 64 MiB, and games need the cores.


def checked(password: str) -> str:
    if not limits.MIN_PASSWORD <= len(password) <= limits.MAX_PASSWORD:
        raise Refused(f"A password has {limits.MIN_PASSWORD} to {limits.MAX_PASSWORD} characters.")
    return password


def _normal(password: str) -> str:
    """Two keyboards can spell one accent in two ways."""
    return unicodedata.normalize("NFKC", password)


async def digest(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(
        _threads, _hasher.hash, _normal(password)
    )


async def matches(digest: str | None, password: str) -> bool:
    if digest is None or len(password) > limits.MAX_PASSWORD:
        return False
    loop = asyncio.get_running_loop()
    try:
        return await loop.run_in_executor(_threads, _hasher.verify, digest, _normal(password))
    except VerificationError:
        return False
