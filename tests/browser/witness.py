"""What each viewer has had the chance to see, worked out without the engine's own record of it."""

import re
from collections import Counter

from rezzed.cards import LIBRARY
from rezzed.engine import queries
from rezzed.engine.referee import Referee
from rezzed.engine.state.facts import Accessed, Revealed
from rezzed.engine.state.objects import Server
from rezzed.engine.terms import Zone


class Witness:
    """Looks at the true state after every answer. It doesn't know about searches."""

    def __init__(self, monkeypatch):
        self._seen = {"corp": set(), "runner": set()}
        advance = Referee._advance

        def advance_and_look(referee, picked):
            advance(referee, picked)
            self._look(referee.game)

        monkeypatch.setattr(Referee, "_advance", advance_and_look)

    def _look(self, game):
        self.game = game
        shown = {card.ref.index for card in game.cards if card.faceup}
        shown |= {fact.card.index for fact in game.facts(Revealed)}
        for side, seen in self._seen.items():
            seen |= shown
            seen |= {c.ref.index for c in game.cards if c.owner == side and c.zone is not Zone.DECK}
        self._seen["runner"] |= {fact.card.index for fact in game.facts(Accessed)}

    def _seen_by(self, viewer):
        return self._seen.get(viewer) or self._seen["corp"] & self._seen["runner"]

    def leaks(self, viewer, frames, view):
        """Whatever these frames, or the view that they leave, say of cards not yet seen."""
        game, seen = self.game, self._seen_by(viewer)
        copies_seen = Counter(game.cards[index].id for index in seen)
        found = [
            f"{id} in {frame}"
            for id in {card.id for card in game.cards} - set(copies_seen)
            for frame in frames
            if re.search(rf"\b({id}|{re.escape(LIBRARY[id].printed.title)})\b", frame)
        ]

        named = Counter(card["id"] for card in view["cards"].values() if "id" in card)
        for player in (view["corp"], view["runner"]):
            named.update(player.get("seen_in_hand", []) + player.get("seen_in_discard", []))
            named.update(each["id"] for each in player.get("seen_in_deck", []))
        if "access" in view:  # It may also be listed as remembered.
            named.subtract([view["cards"][view["access"]].get("id")])
        found += [f"too many copies of {id}" for id in named - copies_seen]

        for server in view["servers"]:
            where = Server(server["id"])
            cards = [*queries.ice_protecting(game, where), *queries.root_of(game, where)]
            handles = server.get("ice", []) + server.get("root", [])
            for card, handle in zip(cards, handles, strict=True):
                if "id" in view["cards"][handle] and card.ref.index not in seen:
                    found.append(f"{card.id} at {server['name']}")
        return found
