"""Rewrites the sets, pools and ban lists that a release ships with, from netrunner-cards-json.

Usage: formats.py FOLDER DATE, where DATE is that of the copy."""

import re
import sys
from datetime import date
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from rezzed.decks.formats import Formats
from rezzed.netrunnerdb import folder
from rezzed.netrunnerdb.adapting_formats import adapt_formats

TARGET = Path(__file__).parent.parent / "src/rezzed/decks/formats.json"


def restate(source: Path, as_of: date) -> Formats:
    dump = folder.load(source, lambda *_: None)
    return replace(adapt_formats(dump, Formats(as_of, {}, {}, {}, {})), as_of=as_of)


if __name__ == "__main__":
    text = json.format(json.encode(restate(Path(sys.argv[1]), date.fromisoformat(sys.argv[2]))))
    # A line for each set, pool, list and period.
    TARGET.write_text(re.sub(r"\n {5,}|\n {4}(?=[}])", " ", text.decode()) + "\n", "utf-8")
