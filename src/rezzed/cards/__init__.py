"""Every automated card, in <cycle>/<faction>.py by first printing."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from rezzed.engine.card_types import CardText
from rezzed.engine.library import Library


def _discover() -> Iterator[type[CardText]]:
    for module in walk_packages(__path__, f"{__name__}."):
        for found in vars(import_module(module.name)).values():
            is_card = isinstance(found, type) and issubclass(found, CardText)
            if is_card and found.__module__ == module.name:
                yield found


LIBRARY = Library(sorted(_discover(), key=lambda card: card.id))
