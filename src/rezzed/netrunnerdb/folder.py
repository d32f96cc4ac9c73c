"""Reading a copy of the netrunner-cards-json repository, into the API's shapes."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, json

from rezzed.netrunnerdb import Failed, shapes
from rezzed.netrunnerdb.api import Progress
from rezzed.netrunnerdb.shapes import Dump, checked

T = TypeVar("T")
Record = dict[str, Any]


def load(folder: Path, progress: Progress) -> Dump:
    root = folder if (folder / "cards").is_dir() and folder.name == "v2" else folder / "v2"
    if not (root / "cards").is_dir():
        raise Failed(f"{folder} has no v2/cards folder.")

    def every(
        pattern: str,
        shape: type[T],
        reshape: Callable[[Record], list[Record]] = lambda each: [each],
    ) -> list[T]:
        files, found = sorted(root.glob(pattern)), []
        name = pattern.partition("/")[0].removesuffix(".json").replace("_", " ")
        for done, file in enumerate(files, 1):
            for record in _records(file):
                try:
                    reshaped = reshape(record)
                except (AttributeError, KeyError, TypeError, ValueError) as error:
                    raise Failed(f"{file} isn’t as expected: {error!r}.") from None
                found += [checked(each, shape, str(file)) for each in reshaped]
            progress(name, done, len(files))
        return found

    dump = Dump(
        every("cards/*.json", shapes.Card, _card),
        every("printings/*.json", shapes.Printing),
        every("card_sets.json", shapes.CardSet),
        every("formats/*.json", shapes.Snapshot, _snapshots),
        every("restrictions/*/*.json", shapes.Restriction, _restriction),
        every(
            "rulings/*.json", shapes.Ruling, lambda r: [r | {"updated_at": r.get("date_update")}]
        ),
        every(
            "card_pools/*.json",
            shapes.Pool,
            lambda p: [{"card_cycle_ids": [], "card_set_ids": []} | p],
        ),
    )
    if not dump.cards:
        raise Failed(f"{root / 'cards'} has no cards.")
    return dump


def _records(file: Path) -> Iterator[Record]:
    try:
        found = json.decode(file.read_text("utf-8-sig"), type=Record | list[Record])
    except OSError as error:
        raise Failed(f"{file}: {error.strerror}.") from None
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Failed(f"{file} is cut off, or isn’t what it should be: {error}.") from None
    yield from found if isinstance(found, list) else [found]


def _card(card: Record) -> list[Record]:
    variable = ("cost", "strength", "advancement_requirement")
    x = {name: "X" for name in variable if name in card and card[name] is None}
    return [card | x | ({"card_subtype_ids": card["subtypes"]} if "subtypes" in card else {})]


def _snapshots(format: Record) -> list[Record]:
    return [{"restriction_id": None, "format_id": format["id"]} | s for s in format["snapshots"]]


def _restriction(found: Record) -> list[Record]:
    def by_card(name: str) -> dict[str, int]:
        return {id: int(amount) for amount, ids in found.get(name, {}).items() for id in ids}

    verdicts = {
        "banned": found.get("banned", []),
        "restricted": found.get("restricted", []),
        "global_penalty": list(by_card("global_penalty")),
        "universal_faction_cost": by_card("universal_faction_cost"),
        "points": by_card("points"),
    }
    subtypes = found.get("subtypes", {}).get("banned", [])
    return [found | {"verdicts": verdicts, "banned_subtypes": subtypes}]
