from rezzed.cards import LIBRARY


def as_text(deck):
    lines = [f"{copies} {LIBRARY[id].printed.title}" for id, copies in deck.cards.items()]
    return "\n".join([LIBRARY[deck.identity].printed.title, *lines])
