"""Asking Linux to hold the heap in huge pages, where it gives them only to those who ask.

A game's objects end up all over the heap. With a thousand games, looking up the pages that they
are on takes a twentieth of a move."""

import ctypes
import mmap
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_POLICY = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_COLLAPSE = 25  # MADV_COLLAPSE. It changes no contents, and kernels before 6.1 refuse it.
_CHECK_SECONDS = 10
_GROWTH_BYTES = 32_000_000


def start() -> None:
    with suppress(OSError):
        if "[madvise]" in _POLICY.read_text():
            threading.Thread(target=_ask_as_memory_grows, name="huge pages", daemon=True).start()


def _ask_as_memory_grows() -> None:
    """A server with few games never does."""
    asked_at = _resident_bytes()
    while True:
        time.sleep(_CHECK_SECONDS)
        if _resident_bytes() > asked_at + _GROWTH_BYTES:
            _ask()
            asked_at = _resident_bytes()


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def _ask() -> None:
    advise = ctypes.CDLL(None).madvise
    for begins, ends in heap(Path("/proc/self/maps").read_text(errors="replace")):
        advise(ctypes.c_void_p(begins), ctypes.c_size_t(ends - begins), _COLLAPSE)


def heap(maps: str) -> Iterator[tuple[int, int]]:
    """The ranges of addresses that are the process's own to write, and are backed by no file."""
    for line in maps.splitlines():
        addresses, permissions, _, _, _, *name = line.split()
        if permissions == "rw-p" and name in ([], ["[heap]"]):
            begins, ends = addresses.split("-")
            yield int(begins, 16), int(ends, 16)
