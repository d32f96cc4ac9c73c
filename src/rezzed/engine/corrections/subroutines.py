"""Corrections to which subroutines are broken, and which fire."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rezzed.engine import queries, wording
from rezzed.engine.corrections.correction import AnyCorrection
from rezzed.engine.decision import Refused
from rezzed.engine.log import Tone
from rezzed.engine.run import encounter as encounters
from rezzed.engine.run.subroutines import IceSubroutine, subroutines
from rezzed.engine.state.facts import Fact, FullyBroken, SubroutineBroken
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.state.structures import Encounter
from rezzed.engine.terms import CORP, RUNNER, Side

if TYPE_CHECKING:
    from rezzed.engine.game import Game


def _encounter(game: "Game") -> tuple[Encounter, Card]:
    ice = encounters.encountered_ice(game, game.encounter)
    if ice is None or game.encounter is None or not game.encounter.breaking:
        raise Refused("That can be done only while subroutines can be broken.")
    return game.encounter, ice


def _subs(count: int) -> str:
    return wording.counted(count, "sub")


def _quoted(lines: list[IceSubroutine]) -> str:
    return wording.quoted(each.words for each in lines)


class MarkSubroutines(AnyCorrection, frozen=True):
    """The Runner says which of the encountered ice's subroutines count as broken."""

    broken: tuple[str, ...]

    def check(self, game: "Game", seat: Side) -> None:
        if seat is not RUNNER:
            raise Refused("Only the Runner marks subroutines.")
        encounter, ice = _encounter(game)
        marked, lines = set(self.broken), {each.id for each in subroutines(game, ice)}
        if len(marked) < len(self.broken) or not marked <= lines:
            raise Refused("Those aren’t this ice’s subroutines.")
        if marked == lines & set(encounter.broken):
            raise Refused("Those are the broken ones already.")

    def _counts(self, game: "Game") -> tuple[int, list[IceSubroutine]]:
        encounter, ice = _encounter(game)
        lines = subroutines(game, ice)
        settled = (*self.broken, *encounter.resolved, *encounter.skipped)
        really = sum(s.id in encounter.broken and s.id not in encounter.marked for s in lines)
        return really, [each for each in lines if each.id not in settled]

    def request(self, game: "Game", seat: Side) -> str:
        really, left = self._counts(game)
        fires = f"This would fire: {_quoted(left)}" if left else "Nothing would fire."
        return f"mark {_subs(len(self.broken))} as broken, having broken {really}. {fires}"

    def apply(self, game: "Game", seat: Side) -> None:
        encounter, ice = _encounter(game)
        really, marked = self._counts(game)[0], len(self.broken)
        if marked > really:
            note = f"only broke {_subs(really)}, but marked {marked} as broken"
        elif marked < really:
            note = f"broke {_subs(really)}, but only marked {marked} as broken"
        else:
            others = "a different one" if marked == 1 else f"a different {marked}"
            note = f"broke {_subs(really)}, but marked {others} as broken"
        game.say(None, f"Note: the Runner {note}.", tone=Tone.CORRECTION)
        encounter.broken = {id: by for id, by in encounter.broken.items() if id in self.broken}
        left = encounters.unbroken(game, encounter, ice)
        new = [each for each in left if each.id in self.broken]
        encounter.marked += [each.id for each in new]
        encounter.fully_broken &= len(new) == len(left)

        def is_taken_back(fact: Fact) -> bool:
            if isinstance(fact, SubroutineBroken):
                return fact.subroutine not in self.broken
            return isinstance(fact, FullyBroken) and not encounter.fully_broken

        facts = game.state.facts
        game.state.facts = [f for f in facts if f.encounter != encounter.id or not is_taken_back(f)]
        encounters.break_subroutines(game.rules(RUNNER), encounter, ice, new)


class SkipSubroutines(AnyCorrection, frozen=True):
    """The Runner goes on with nothing fired, and nothing more broken."""

    def check(self, game: "Game", seat: Side) -> None:
        if seat is not RUNNER:
            raise Refused("Only the Runner can go on with nothing fired.")
        if not encounters.due(game, *_encounter(game)):
            raise Refused("Nothing would fire anyway.")

    def request(self, game: "Game", seat: Side) -> str:
        return f"go on without firing {_quoted(encounters.due(game, *_encounter(game)))}"

    def apply(self, game: "Game", seat: Side) -> None:
        encounter, ice = _encounter(game)
        skipped = encounters.due(game, encounter, ice)
        encounter.skipped += [each.id for each in skipped]
        note = f"Note: the Runner goes on without firing {len(skipped)} unbroken"
        game.say(None, f"{note} sub{'s' * (len(skipped) > 1)}.", tone=Tone.CORRECTION)


class FireSubroutine(AnyCorrection, frozen=True):
    """The Corp resolves one subroutine of rezzed ice."""

    ice: Ref
    subroutine: str
    runs_rules: ClassVar[bool] = True

    def _find(self, game: "Game") -> tuple[Card, IceSubroutine]:
        ice = game.find(self.ice)
        if ice is not None and queries.is_rezzed(game, ice):
            for each in subroutines(game, ice):
                if each.id == self.subroutine:
                    return ice, each
        raise Refused("That isn’t a subroutine of rezzed ice.")

    def check(self, game: "Game", seat: Side) -> None:
        if seat is not CORP:
            raise Refused("Only the Corp fires a subroutine by hand.")
        self._find(game)

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return self._standing(game) == "due"

    def _standing(self, game: "Game") -> str | None:
        """In the encounter, if this is the ice being encountered."""
        encounter = game.encounter
        if encounter is None or encounter.ice != self.ice:
            return None
        if self.subroutine in encounter.resolved:
            return "resolved"
        return "broken" if self.subroutine in encounter.broken else "due"

    def _although(self, game: "Game") -> str:
        standing = self._standing(game)
        return "" if standing in (None, "due") else f", though it was already {standing}"

    def request(self, game: "Game", seat: Side) -> str:
        ice, line = self._find(game)
        title = game.printed(ice).title
        return f"fire a subroutine of {title} by hand{self._although(game)}: {_quoted([line])}"

    def apply(self, game: "Game", seat: Side) -> None:
        ice, line = self._find(game)
        note = "Note: the Corp fires a subroutine of "
        game.say(None, note, ice, f" by hand{self._although(game)}.", tone=Tone.CORRECTION)
        if game.encounter is not None and game.encounter.ice == self.ice:
            game.encounter.resolved.append(line.id)
        effect = encounters.ResolveSubroutine(ice, line)
        game.corrections.append(partial(game.rules(CORP).do, effect))
