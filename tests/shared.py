"""The reference data that sits beside the checkout. Tests that need it skip without it."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the reference data in ../shared is not on this machine"
)


def load(path):
    return json.loads((SHARED / path).read_text(encoding="utf-8"))


def card_list(name):
    return (SHARED / "card-lists" / f"{name}.txt").read_text().split()
