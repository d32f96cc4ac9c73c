"""The server's log: a JSON object a line, with no secret and no hidden card."""

import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path

from msgspec import json

import rezzed

_PACKAGE = Path(rezzed.__file__).parent
# Where these were at work could say which card it was.
_RULES = (_PACKAGE / "cards", _PACKAGE / "engine")


def about(game_id: str) -> dict[str, str]:
    """Enough of its id to find it by. The whole is its invitation."""
    return {"game": game_id[:5]}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "from": record.name,
            # asyncio goes on to list the values that were in hand.
            "message": record.getMessage().partition("\n")[0],
        }
        if game := getattr(record, "game", None):
            line["game"] = game
        if record.exc_info and (error := record.exc_info[1]):
            line["error"], line["frames"] = type(error).__name__, _frames(error)
        return json.encode(line).decode()


def _frames(error: BaseException) -> list[str]:
    """An error's own words are left out: they could quote anything."""
    return [
        f"{frame.filename}:{frame.lineno} {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
        if not any(map(Path(frame.filename).is_relative_to, _RULES))
    ]


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("rezzed").setLevel(logging.INFO)
