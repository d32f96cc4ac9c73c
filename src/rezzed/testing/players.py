"""The two players of a scenario: what they can do, and what is true of them."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Self, cast

from rezzed.engine import memory_units, queries
from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Option, Refused, Topic
from rezzed.engine.destinations import Destination
from rezzed.engine.run.encounter import unbroken
from rezzed.engine.state.facts import Accessed
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, Side, Stat, Zone
from rezzed.table.stops import something_matters
from rezzed.testing.cards import CardInPlay
from rezzed.testing.driver import Driver
from rezzed.testing.driver import NotOffered as NotOffered
from rezzed.testing.position import ScenarioError, card_id, id_if_any, server_named

Named = str | CardInPlay  # A title means any copy that fits.
_SEARCH_ORDER = (Zone.PLAY, Zone.SCORE, Zone.HAND, Zone.DISCARD)


def _has_words(text: str, words: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE) is not None


class _Can:
    def __init__(self, player: "_Player") -> None:
        self._player = player

    def __getattr__(self, name: str) -> Callable[..., bool]:
        def attempt(*args: object, **kwargs: object) -> bool:
            player = self._player
            try:
                getattr(type(player)(player._driver.fork()), name)(*args, **kwargs)
            except NotOffered:
                return False
            return True

        return attempt


class _Player:
    """A play passes any windows of the current run that come before it is on offer."""

    side: Side

    def __init__(self, driver: Driver) -> None:
        self._driver = driver

    @property
    def can(self) -> Self:
        """`corp.can.play("Hedge Fund")` tries the play on a copy of the game: True or False."""
        return cast(Self, _Can(self))

    def take_full_control(self) -> None:
        """Be asked routine questions too: trigger order, how to pay, what to break."""
        self._driver.full_control.add(self.side)

    # Plays

    def take_credit(self) -> None:
        self._do(Basic.CREDIT)

    def draw(self) -> None:
        self._do(Basic.DRAW)

    def play(self, card: Named) -> None:
        self._do(Basic.PLAY, card)

    def install(
        self,
        card: Named,
        server: str | None = None,
        *,
        on: Named | None = None,
        trash: Sequence[Named] = (),
        faceup: bool = False,
    ) -> None:
        """The basic action. `server` may be "new". `trash` names like cards to trash first."""
        driver, where = self._driver, server_named(server) if server else None
        is_card, is_host = self._is(card), self._is(on)
        driver.take(
            self.side,
            f"install {card}",
            lambda o: (
                o.verb == Destination(turned=faceup).verb
                and is_card(o.card)
                and o.server == where
                and is_host(o.host)
            ),
        )
        driver.full_control, before = driver.full_control | {self.side}, driver.full_control
        driver.settle()
        driver.full_control = before
        if driver.decision and driver.decision.topic is Topic.TRASH_FIRST:
            self.choose(*trash)
        elif trash:
            raise NotOffered(f"Nothing can be trashed first: {driver.describe()}")
        driver.settle()

    def use(self, card: Named, ability: str | None = None) -> None:
        """A paid ability, named by its attribute or by words of its label if there are several."""
        driver, is_card = self._driver, self._is(card)

        def is_ability(option: Option[Any]) -> bool:
            if not option.verb.startswith("use:") or not is_card(option.card):
                return False
            return (
                ability is None
                or option.verb.split(":")[1] == ability
                or _has_words(option.label, ability)
            )

        if ability and not self._ever_has(card, ability):
            raise ScenarioError(f"{card} has no ability like {ability!r}")
        driver.take(self.side, f"use {card}", is_ability)
        driver.settle()

    def choose(self, *picks: Named | int) -> None:
        """Answer the pending choice with titles, servers or words of labels, or with nothing."""
        driver = self._driver
        driver.until(lambda: self.prompt is not None, f"a choice for the {self.side.word}")
        assert driver.decision is not None
        keys: list[str] = []
        for pick in picks:
            left = [o for o in driver.decision.options if keys.count(o.key) < o.most]
            if (option := self._match(pick, left)) is None:
                raise NotOffered(f"Can’t choose {pick!r}: {driver.describe()}")
            keys.append(option.key)
        try:
            driver.answer(keys)
        except Refused as refusal:
            raise NotOffered(f"{refusal} Now {driver.describe()}") from None
        driver.settle()

    def accept(self) -> None:
        """Say yes to a "may", or pay a cost that is offered."""
        self.choose("yes")

    def decline(self) -> None:
        self.choose("no")

    def end_turn(self) -> None:
        """Lose any clicks, and go on to the opponent's first action or the next choice."""
        driver = self._driver
        if (
            driver.decision
            and driver.decision.topic is Topic.ACTION
            and driver.decision.seat is self.side
        ):
            driver.drop_clicks(self.side)
        decision = driver.decision
        if (
            not decision
            or decision.topic is not Topic.PRIORITY
            or driver.game.run
            or not self.is_active
        ):
            raise NotOffered(f"The {self.side.word} can’t end the turn: {driver.describe()}")
        driver.answer([PASS])
        driver.settle()

    def wait_for_beat(self) -> None:
        """Go on in the run until a table would pause for one of their cards that matters."""
        driver = self._driver

        def reached() -> bool:
            decision = driver.decision
            has_priority = (
                decision and decision.topic is Topic.PRIORITY and decision.seat is self.side
            )
            return bool(has_priority) and something_matters(driver.game, self.side)

        driver.until(reached, f"a beat for the {self.side.word}")

    # What is true

    @property
    def identity(self) -> str:
        """Its title, or that of the face that it shows."""
        return self._titles([self._driver.game.identity(self.side)])[0]

    @property
    def credits(self) -> int:
        return self._driver.game.player(self.side).credits

    @property
    def clicks(self) -> int:
        return self._driver.game.player(self.side).clicks

    @property
    def hand(self) -> list[str]:
        return self._titles(self._driver.game.zone(self.side, Zone.HAND))

    @property
    def deck(self) -> list[str]:
        """Top first."""
        return self._titles(self._driver.game.zone(self.side, Zone.DECK))

    @property
    def score_area(self) -> list[str]:
        return self._titles(self._driver.game.zone(self.side, Zone.SCORE))

    @property
    def removed(self) -> list[str]:
        return self._titles(self._driver.game.zone(self.side, Zone.REMOVED))

    @property
    def points(self) -> int:
        return queries.score(self._driver.game, self.side)

    @property
    def hand_size(self) -> int:
        return queries.player_stat(self._driver.game, Stat.HAND_SIZE, self.side)

    @property
    def is_active(self) -> bool:
        """Whether it is their turn."""
        return self._driver.game.active_side is self.side

    @property
    def won(self) -> str | None:
        """agenda_points, flatline, empty_rnd or card_ability, if they have won."""
        result = self._driver.game.state.result
        return result.ending.value if result and result.winner is self.side else None

    @property
    def prompt(self) -> str | None:
        """The choice that they are being asked now, other than an action or a window."""
        decision = self._driver.decision
        if decision is None or decision.seat is not self.side:
            return None
        is_usual = decision.topic in (Topic.ACTION, Topic.PRIORITY, Topic.JACK_OUT)
        return None if is_usual and decision.source is None else decision.prompt

    @property
    def choices(self) -> list[str]:
        """What they could choose now, sorted: titles for cards, and otherwise labels."""
        driver = self._driver
        if self.prompt is None or driver.decision is None:
            return []
        options = driver.decision.options
        if driver.decision.topic is Topic.TRIGGER_ORDER and self.side not in driver.full_control:
            options = [option for option in options if not option.idle]  # Silent ones.
        return sorted(driver.name_of(option) for option in options)

    def card(self, title: str, at: str | None = None) -> CardInPlay:
        """A copy of either side's card, looking first in play. `at` is a server or a zone."""
        game, id = self._driver.game, self._id(title)
        found = [
            card
            for card in game.cards
            if card.id == id and at in (None, card.zone.value, card.server and card.server.name)
        ]
        if not found:
            raise ScenarioError(f"There is no {title}{f' at {at}' if at else ''}")
        best = min(found, key=lambda c: (*_SEARCH_ORDER, c.zone).index(c.zone))
        return CardInPlay(self._driver, best.ref.index)

    # The rest

    def _titles(self, cards: Sequence[Card]) -> list[str]:
        return [self._driver.game.printed(card).title for card in cards]

    def _ever_has(self, card: Named, ability: str) -> bool:
        game, id = self._driver.game, self._id(card)
        text = game.library[id]
        printed = [each for form in (text, *text.forms) for each in form.abilities.values()]
        gained = [a for c in game.cards if c.id == id for a in game.index.abilities_of(c)]
        said = [text.summary(), *(a.describe(self.side) for a in gained if not a.dormant)]
        return any(each.name == ability for each in (*printed, *gained)) or any(
            _has_words(words, ability) for words in said
        )

    def _id(self, card: Named) -> str:
        game = self._driver.game
        return card_id(game.library, card) if isinstance(card, str) else game.cards[card.index].id

    def _is(self, card: Named | None) -> Callable[[Ref | None], bool]:
        if card is None:
            return lambda ref: ref is None
        if isinstance(card, CardInPlay):
            return lambda ref: ref is not None and ref.index == card.index
        id = self._id(card)
        return lambda ref: ref is not None and self._driver.game.cards[ref.index].id == id

    def _do(self, verb: str, card: Named | None = None) -> None:
        is_card = self._is(card)
        self._driver.take(
            self.side, f"{verb} {card or ''}", lambda o: o.verb == verb and is_card(o.card)
        )
        self._driver.settle()

    def _match(self, pick: Named | int, options: list[Option[Any]]) -> Option[Any] | None:
        if isinstance(pick, CardInPlay):
            is_it = self._is(pick)
            return next((o for o in options if is_it(o.host) or is_it(o.card)), None)
        word = str(pick).lower()
        tests: list[Callable[[Option[Any]], bool]] = [
            lambda o: word in (o.verb, o.label.lower()),
            lambda o: (
                o.server is not None
                and word in (o.server.name.lower(), "new" * (not o.server.number))
            ),
        ]
        if id := id_if_any(self._driver.game.library, str(pick)):
            is_card = self._is(str(pick))
            tests += [
                lambda o: is_card(o.host),
                lambda o: is_card(o.card),
                lambda o: id in (o.names, o.verb),
            ]
        tests.append(lambda o: word in o.label.lower())
        return next((option for test in tests for option in options if test(option)), None)


class CorpPlayer(_Player):
    side = CORP

    def advance(self, card: Named, times: int = 1) -> None:
        for _ in range(times):
            self._do(Basic.ADVANCE, card)

    def rez(self, card: Named) -> None:
        self._do("rez", card)

    def score(self, card: Named) -> None:
        self._do("score", card)

    def trash_resource(self, card: Named) -> None:
        self._do(Basic.TRASH_RESOURCE, card)

    def purge(self) -> None:
        self._do(Basic.PURGE)

    @property
    def archives(self) -> list[str]:
        return self._titles(self._driver.game.zone(CORP, Zone.DISCARD))

    @property
    def bad_publicity(self) -> int:
        return self._driver.game.corp.bad_publicity

    @property
    def servers(self) -> list[str]:
        return [state.server.name for state in self._driver.game.state.servers]

    def ice(self, server: str) -> list[str]:
        """Outermost first."""
        return self._titles(queries.ice_protecting(self._driver.game, server_named(server))[::-1])

    def root(self, server: str) -> list[str]:
        return self._titles(queries.root_of(self._driver.game, server_named(server)))


class RunnerPlayer(_Player):
    side = RUNNER

    def run(self, server: str) -> None:
        """Begin a run. It waits in its first window."""
        where = server_named(server)
        self._driver.take(
            RUNNER, f"run {server}", lambda o: o.verb == Basic.RUN and o.server == where
        )
        self._driver.settle()

    def remove_tag(self) -> None:
        self._do(Basic.REMOVE_TAG)

    def encounter(self, ice: Named) -> None:
        """Go on until this ice is being encountered."""
        is_ice, driver = self._is(ice), self._driver

        def reached() -> bool:
            return driver.game.encounter is not None and is_ice(driver.game.encounter.ice)

        driver.until(reached, f"an encounter with {ice}")

    def leave_encounter(self) -> None:
        """Let unbroken subroutines resolve, and stop after the encounter or at a choice."""
        driver = self._driver
        if (encounter := driver.game.encounter) is None:
            raise NotOffered(f"There is no encounter: {driver.describe()}")
        while driver.game.encounter is encounter and driver.move_on():
            pass

    def go_on(self) -> None:
        """Pass every window until someone has a choice, a card is accessed, or the run is over."""
        while self._driver.move_on():
            pass

    def jack_out(self) -> None:
        self._do("jack_out")

    def trash(self) -> None:
        """Pay to trash the card that is, or is next, accessed."""
        self._do("trash")

    def steal(self) -> None:
        self._finish_access("Steal")

    def leave(self) -> None:
        """Finish an access without trashing or stealing."""
        self._finish_access("Continue", "Don’t steal")

    def finish_run(self) -> None:
        """Go on to the run's end, accessing all that there is. Fails at any other choice."""
        driver = self._driver
        run = driver.game.run
        while (
            (decision := driver.decision) is not None and run is not None and driver.game.run is run
        ):
            if decision.topic in (Topic.ACCESS, Topic.CANDIDATE):
                driver.answer([PASS if decision.topic is Topic.ACCESS else decision.options[0].key])
                driver.settle()
            elif not driver.move_on():
                raise NotOffered(f"The run can’t finish: {driver.describe()}")

    def _finish_access(self, *labels: str) -> None:
        driver = self._driver
        driver.until(lambda: self.prompt is not None, "an access")
        if driver.decision is None or driver.decision.topic is not Topic.ACCESS:
            raise NotOffered(f"Wanted an access, but {driver.describe()}")
        offered = [option.label for option in driver.decision.options]
        if not (label := next((each for each in labels if each in offered), None)):
            raise NotOffered(f"Can’t choose {labels[0]!r}: {driver.describe()}")
        self.choose(label)

    @property
    def tags(self) -> int:
        return queries.player_stat(self._driver.game, Stat.TAGS, RUNNER)

    @property
    def link(self) -> int:
        return queries.player_stat(self._driver.game, Stat.LINK, RUNNER)

    @property
    def mark(self) -> str | None:
        return server.name if (server := queries.mark(self._driver.game)) else None

    @property
    def heap(self) -> list[str]:
        return self._titles(self._driver.game.zone(RUNNER, Zone.DISCARD))

    @property
    def rig(self) -> list[str]:
        return self._titles([c for c in self._driver.game.installed() if c.controller is RUNNER])

    @property
    def memory_limit(self) -> int:
        return queries.player_stat(self._driver.game, Stat.MEMORY_LIMIT, RUNNER)

    @property
    def unused_memory(self) -> int:
        return memory_units.unused_memory(self._driver.game)

    @property
    def running(self) -> str | None:
        """The attacked server."""
        run = self._driver.game.run
        return run.server.name if run else None

    @property
    def encountering(self) -> str | None:
        game = self._driver.game
        return self._titles([game.cards[game.encounter.ice.index]])[0] if game.encounter else None

    @property
    def unbroken(self) -> list[str]:
        """The encountered ice's unbroken subroutines."""
        game = self._driver.game
        if game.encounter is None:
            raise ScenarioError("No ice is being encountered")
        ice = game.cards[game.encounter.ice.index]
        return [each.words for each in unbroken(game, game.encounter, ice)]

    @property
    def accessing(self) -> str | None:
        game = self._driver.game
        return self._titles([game.cards[game.access.card.index]])[0] if game.access else None

    @property
    def accessed(self) -> list[str]:
        """Every access this turn, in order."""
        return self._titles([fact.was for fact in self._driver.game.facts(Accessed)])
