"""Breaking subroutines (CR 9.8.5)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import costs, paying, queries, wording
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.choices import ANY_NUMBER, choose_one
from rezzed.engine.decision import Decision, Option, Shape, Topic
from rezzed.engine.effects.effect import Effect
from rezzed.engine.filters import ANY_CARD, Filter, has
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.run import encounter as encounters
from rezzed.engine.run.ending import EndTheRun
from rezzed.engine.run.subroutines import IceSubroutine, subroutines
from rezzed.engine.state.facts import WouldBreak
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Act, Side
from rezzed.engine.windows.interrupt import adjusted

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Which:
    """Which of an ice's subroutines, given all of them in order, an ability can break."""

    words: str
    among: Callable[[Sequence[IceSubroutine]], Sequence[IceSubroutine]]


FIRST_SUBROUTINE = Which("the encountered ice’s first subroutine", lambda every: every[:1])
LAST_SUBROUTINE = Which("the encountered ice’s last subroutine", lambda every: every[-1:])
ONLY_ENDS_THE_RUN = Which(
    "a subroutine whose whole text is “End the run.”",
    lambda every: [each for each in every if each.ability.body.effects == [EndTheRun()]],
)


def subroutine_key(id: str) -> str:
    return f"subroutine:{id}"


@dataclass(frozen=True, slots=True)
class Break(Effect[list[IceSubroutine], int]):
    """Break up to this many subroutines, on ice of a subtype or that matches a filter.

    `if_strong_enough`: the ability can be used at any strength, but this part may then fail.
    `exactly`: the Runner can't choose to break fewer."""

    is_a_break = True

    count: Amount
    on: Sub | Filter = ANY_CARD
    which: Which | None = None
    if_strong_enough: bool = False
    exactly: bool = False

    def within_reach(self, text: "Text") -> list[IceSubroutine]:
        """The unbroken subroutines that it could break, strength aside."""
        game = text.game
        ice = encounters.encountered_ice(game, game.encounter)
        if ice is None or game.encounter is None or not self._fits(text, ice):
            return []
        if self._prohibition(text, ice):
            return []
        every = subroutines(game, ice)
        allowed = self.which.among(every) if self.which else every
        if self.allowance(text) == 0:
            allowed = [each for each in allowed if not each.is_printed]
        return [each for each in allowed if each.id not in game.encounter.broken]

    @staticmethod
    def allowance(text: "Text") -> int | None:
        ice = text.game.find(text.encountered)
        return encounters.allowance(text.game, ice, text.record) if ice else None

    def _within_limit(self, text: "Text", chosen: list[IceSubroutine]) -> list[IceSubroutine]:
        allowance = self.allowance(text)
        surplus = [] if allowance is None else [s for s in chosen if s.is_printed][allowance:]
        return [each for each in chosen if each not in surplus]

    def _breakable(self, text: "Text") -> list[IceSubroutine]:
        too_weak = self.if_strong_enough and queries.interface_refusal(text)
        return [] if too_weak else self.within_reach(text)

    def _fits(self, text: "Text", ice: Card) -> bool:
        return (has(self.on) if isinstance(self.on, Sub) else self.on).test(text, ice)

    @staticmethod
    def _prohibition(text: "Text", ice: Card) -> str | None:
        purpose = Purpose(Act.BREAK, RUNNER, ice, ice.server, text.record)
        each = Purpose(Act.BREAK_EACH, RUNNER, ice, ice.server, text.record)
        toll = costs.total(text, queries.additional_costs(text.game, each))
        return queries.prohibition(text.game, purpose) or paying.shortfall(text, each, toll)

    def refusal(self, text: "Text") -> str | None:
        ice = encounters.encountered_ice(text.game, text.game.encounter)
        if ice is None:  # CR 9.5.6a
            return "Only during an encounter."
        if not self._fits(text, ice):  # CR 9.5.6c
            return "It can’t break this ice."
        return None

    def futility(self, text: "Text") -> str | None:
        ice = encounters.encountered_ice(text.game, text.game.encounter)
        if ice is None or self.within_reach(text):
            return None
        return self._prohibition(text, ice) or "Nothing is left for it to break."

    def is_possible(self, text: "Text") -> bool:
        return bool(self.within_reach(text))

    async def announce(self, text: "Text") -> list[IceSubroutine]:
        def options() -> list[Option[IceSubroutine]]:
            return [Option(subroutine_key(s.id), s.words, s) for s in self._breakable(text)]

        offered = options()
        fitting = len(self._within_limit(text, [option.value for option in offered]))
        most, limit = value_of(self.count, text), ""
        if fitting < len(offered):
            most, limit = min(most, fitting), f" Only {self.allowance(text)} can be a printed one."
        least = 0 if self.if_strong_enough else 1  # It may have been used for the rest alone.
        least = min(most, len(offered)) if self.exactly else least
        if most <= 0 or len(offered) <= least:
            return [option.value for option in offered[: max(most, 0)]]
        obvious = len(offered) <= most or len({option.label for option in offered}) == 1
        picked = await Decision(
            text.you,
            Topic.BREAK,
            f"Pick {_subroutines(most)} to break, from the list above.{limit}",
            options,
            shape=Shape.ONE if least == most else Shape.SUBSET,
            least=least,
            most=most,
            source=text.ref,
            routine=tuple(option.key for option in offered[:most]) if obvious else None,
        )
        return [option.value for option in picked]

    async def resolve(self, text: "Text", plan: list[IceSubroutine]) -> int:
        game = text.game
        encounter, ice = game.encounter, game.find(text.encountered)
        broken = self._within_limit(text, [each for each in self._breakable(text) if each in plan])
        if encounter is None or ice is None or not broken:
            return 0
        each = Purpose(Act.BREAK_EACH, RUNNER, ice, ice.server, text.record)
        broken = [
            s
            for s in broken
            if await paying.offer_additional(text, each, f"break “{s.words.removesuffix('.')}”")
        ]
        if (
            not broken
            or not (broken := await _unprevented(text, ice, broken))
            or not game.find(ice.ref)
        ):
            return 0
        game.say(
            RUNNER,
            f"breaks {wording.quoted(each.words for each in broken)}",
            by=text,
            rule=Rule.ENCOUNTERING,
        )
        encounters.break_subroutines(text, encounter, ice, broken)
        return len(broken)

    def words(self, side: Side) -> str:
        kind = f"{self.on.word} " if isinstance(self.on, Sub) else ""
        what = words_for(self.count, lambda n: _subroutines(n, kind))
        if self.exactly:
            what = (
                f"every {kind}subroutine"
                if self.count == ANY_NUMBER
                else what.removeprefix("up to ")
            )
        on = "" if isinstance(self.on, Sub) or self.on is ANY_CARD else f" on {self.on.words()}"
        words = f"break {self.which.words if self.which else what}{on}"
        if self.if_strong_enough:
            return f"then, if it is strong enough, {words}. Usable only against such ice"
        return words


async def _unprevented(text: "Text", ice: Card, chosen: list[IceSubroutine]) -> list[IceSubroutine]:
    was = queries.last_known(text.game, ice)
    would = await adjusted(text, WouldBreak(side=RUNNER, amount=len(chosen), was=was))
    left = list(chosen) if would.amount > 0 else []
    while len(left) > max(would.amount, 0):
        options = [Option(f"spare:{each.id}", each.words, each) for each in left]
        left.remove(await choose_one(text, CORP, "Choose what isn’t broken.", options))
    return left


@dataclass(frozen=True, slots=True)
class BreakAllButOne(Effect[list[IceSubroutine], int]):
    """The one may be broken already (CR 9.8.6b)."""

    is_a_break = True

    def refusal(self, text: "Text") -> str | None:
        return _EVERY.refusal(text)

    def futility(self, text: "Text") -> str | None:
        return _EVERY.futility(text)

    async def announce(self, text: "Text") -> list[IceSubroutine]:
        ice, within_reach = text.game.find(text.encountered), _EVERY.within_reach(text)
        every = subroutines(text.game, ice) if ice else []
        options = [
            Option(f"spare:{s.id}", s.words + " (broken)" * (s not in within_reach), s)
            for s in every
        ]
        if not options:
            return []
        spared = await choose_one(text, text.you, "Choose the one to leave.", options)
        return [each for each in within_reach if each != spared]

    async def resolve(self, text: "Text", plan: list[IceSubroutine]) -> int:
        return await _EVERY.resolve(text, plan)

    def words(self, side: Side) -> str:
        return "break each of the encountered ice’s subroutines, except one that you choose"


_EVERY = Break(ANY_NUMBER)


def _subroutines(count: int, kind: str = "") -> str:
    if count == ANY_NUMBER:
        return f"as many {kind}subroutines as you like"
    return f"{'up to ' * (count > 1)}{wording.counted(count, f'{kind}subroutine')}"
