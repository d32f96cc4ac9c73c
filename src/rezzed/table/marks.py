"""What the board marks: the cards, servers and names that have been chosen."""

from collections import defaultdict

from rezzed.engine.abilities.memory import Memory
from rezzed.engine.effects.lasting import Lasting
from rezzed.engine.game import Game
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Ref, Server
from rezzed.table import sight
from rezzed.table.view import Viewer


class Marks:
    def __init__(self, game: Game, viewer: Viewer) -> None:
        self.chosen_by: dict[Ref | Server, list[str]] = defaultdict(list)
        self.remembers: dict[Ref, list[str]] = defaultdict(list)
        for each in game.state.lingering:
            ability, args, source = game.library.ability(each.ability), each.args, each.source
            if not sight.knows(viewer, source.known):
                continue
            if isinstance(ability, Memory):
                if ability.secret and not sight.sees_hand(viewer, each.controller):
                    continue
                if chosen := args.card or args.server:
                    self.chosen_by[chosen].append(source.id)
                if name := _name(game, args):
                    self.remembers[source.ref].append(name)
            elif ability is Lasting.given_subtypes and args.card and args.card != source.ref:
                self.chosen_by[args.card].append(source.id)  # It may be ice that they can't see.
        self.any = bool(self.chosen_by or self.remembers)


def _name(game: Game, args: Args) -> str | None:
    if args.name is not None:
        return game.library[args.name].printed.title.partition(":")[0]
    if args.card_type is not None:
        return args.card_type
    return args.server.name if args.server else args.subtype.word if args.subtype else None
