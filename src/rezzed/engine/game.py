"""One game in progress: its state, and what every rule needs at hand."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, cast

from msgspec.structs import force_setattr

from rezzed.engine import lingering
from rezzed.engine.abilities.ability import Bound
from rezzed.engine.abilities.index import ACTIVE, ALTER, Index, place
from rezzed.engine.decision import Decision, Topic, Window
from rezzed.engine.knowledge import BOTH
from rezzed.engine.log import Entry, Mention, Mentions, Tone
from rezzed.engine.printed import Printed
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Fact
from rezzed.engine.state.game_state import Ending, Player, Result, State
from rezzed.engine.state.objects import Card, Ref, Server, ServerState
from rezzed.engine.state.structures import (
    Access,
    Action,
    AnyStructure,
    Breach,
    Encounter,
    Run,
    Structure,
    Turn,
)
from rezzed.engine.terms import CORP, Side, Span, Variation, Zone

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Pending
    from rezzed.engine.abilities.static import Static
    from rezzed.engine.card_types import CardText
    from rezzed.engine.library import Library
    from rezzed.engine.loops import Loop
    from rezzed.engine.text import Text
    from rezzed.engine.using import Use

S = TypeVar("S", bound=AnyStructure)
F = TypeVar("F", bound=Fact)

_WATCHED = (Zone.PLAY, Zone.SCORE)
_WHY = {
    Ending.AGENDA_POINTS: "on agenda points",
    Ending.FLATLINE: "by flatline",
    Ending.EMPTY_RND: "because R&D is empty",
    Ending.CARD_ABILITY: "by a card’s ability",
    Ending.CONCESSION: "by concession",
    Ending.ABSENCE: "because the opponent has left",
    Ending.TIME: "because the opponent is out of time",
}


@dataclass(init=False, repr=False, eq=False, slots=True, weakref_slot=True)
class Game:
    """Apart from `state`, all here is either derived from it or is empty between actions."""

    state: State
    library: "Library"
    texts: "dict[str, type[CardText]]"
    cards: list[Card]
    corp: Player
    runner: Player
    log: list[Entry]
    pending: "list[Pending]"  # Met their conditions since the last checkpoint.
    corrections: list[Callable[[], Any]]  # They run rules, at the next checkpoint.
    expiring: list[Ref]  # Played cards that have stayed long enough (CR 8.6.6c).
    unchecked: bool  # Something has changed since the last checkpoint.
    rearranged: bool  # And a card has moved or turned over.
    vacated: bool  # A server or a position may be empty.
    recorded: int  # Rises with each fact.
    steps: int  # Instructions since the last decision.
    declined: object  # The last effect whose additional cost was left unpaid.
    next_tone: Tone
    _index: Index | None
    _restless: list[int]

    # The innermost timing structure of each kind
    turn: Turn | None
    action: Action | None
    run: Run | None
    encounter: Encounter | None
    breach: Breach | None
    access: Access | None

    # What is in the middle of resolving
    busy: set[str]  # Abilities that must not start again while they resolve.
    loops: "dict[Hashable, Loop]"
    playing: list[Card]  # Events and operations, as they were played.
    revealed: list[Ref]  # CR 1.21.6
    drawing: list[list[Ref]]  # The cards of each draw under way (CR 8.4.5a).
    found: list[Ref]  # Set aside by a search.
    firing: list[Ref]  # The ice of each subroutine that is resolving.
    sheltering: list[Ref]  # Hosts that are gone, but whose cards wait (CR 9.5.5).
    installing: list[Server]  # CR 8.5.9
    paying: int  # How many costs are being paid.
    is_bidding: bool  # In a psi game.
    is_skimming: bool  # The Runner has said that they want nothing of this access.
    uses: "list[list[Use]]"  # For each ability that is resolving (CR 9.1.6).
    agreed_early: dict[str, bool]  # Answers for triggers that are yet to be met.
    delayed_breaches: list[Callable[[], Any]]  # CR 7.3.8
    uninterrupted: int  # How many procedures are open that have no checkpoint in them.
    click_discount: int  # On the action that is about to be taken.
    window: Window | None  # The paid ability window that is open.

    def __init__(self, state: State, library: "Library") -> None:
        self.state, self.library, self.texts = state, library, library.texts
        self.cards, self.corp, self.runner = state.cards, state.corp, state.runner
        self.log, self.pending, self.corrections, self.expiring = [], [], [], []
        self.unchecked = self.rearranged = self.vacated = True
        self.recorded = self.steps = 0
        self.declined, self.next_tone = None, Tone.PLAIN
        self.forget_resolutions()
        self.recast()
        self._locate_structures()

    def recast(self) -> None:
        """Call after changing which cards these are, as a bot does in its copy of a game."""
        self._index = None
        self._restless = []
        for card in self.cards:
            text = self.texts[card.id]
            card.id = text.id  # One string for all games is quicker to look up than a copy.
            if text.works_out_of_play:
                self._restless.append(card.ref.index)

    def forget_resolutions(self) -> None:
        """Nothing is in the middle of resolving."""
        self.busy, self.loops, self.agreed_early, self.window = set(), {}, {}, None
        self.playing, self.revealed, self.drawing, self.found, self.firing = [], [], [], [], []
        self.sheltering, self.installing, self.uses, self.delayed_breaches = [], [], [], []
        self.paying = self.uninterrupted = self.click_discount = 0
        self.is_bidding = self.is_skimming = False

    # Players and cards

    def player(self, side: Side) -> Player:
        return self.corp if side is CORP else self.runner

    def text_of(self, card: Card) -> "type[CardText]":
        return self.texts[card.form or card.id]

    def printed(self, card: Card) -> Printed:
        return self.texts[card.form or card.id].printed

    def bring_in(self, id: str, side: Side) -> Card:
        """An extra card, which is outside the game until an effect moves it (CR 1.5)."""
        card = Card(Ref(len(self.cards), 0), id, side, side, Zone.OUTSIDE, BOTH, faceup=True)
        self.cards.append(card)
        self.state.outside.append(card.ref.index)
        if self.library[id].works_out_of_play:
            self._restless.append(card.ref.index)
        return card

    def find(self, ref: Ref | None) -> Card | None:
        """The record of an object, unless it has ceased to exist."""
        if ref is None:
            return None
        card = self.cards[ref.index]
        return card if card.ref.generation == ref.generation else None

    def existing(self, refs: Iterable[Ref]) -> list[Card]:
        return [card for ref in refs if (card := self.find(ref))]

    def pile(self, side: Side, zone: Zone) -> list[int]:
        """The list that holds a zone. Shared zones hold both players' cards."""
        match zone:
            case Zone.PLAY:
                return self.state.play
            case Zone.HAND:
                return self.player(side).hand
            case Zone.DECK:
                return self.player(side).deck
            case Zone.DISCARD:
                return self.player(side).discard
            case Zone.SCORE:
                return self.player(side).score
            case Zone.SET_ASIDE:
                return self.state.set_aside
            case Zone.REMOVED:
                return self.state.removed
            case Zone.OUTSIDE:
                return self.state.outside

    def zone(self, side: Side, zone: Zone) -> list[Card]:
        cards = self.cards
        return [card for i in self.pile(side, zone) if (card := cards[i]).controller is side]

    def installed(self) -> list[Card]:
        cards = self.cards
        return [card for index in self.state.play if (card := cards[index]).installed]

    def identity(self, side: Side) -> Card:
        return self.cards[self.player(side).identity]

    def is_active(self, card: Card) -> bool:
        return place(self, card) == ACTIVE

    def server_state(self, server: Server | None) -> ServerState | None:
        for each in self.state.servers:
            if each.server == server:
                return each
        return None

    def next_id(self) -> int:
        self.state.serial += 1
        return self.state.serial

    # Abilities

    @property
    def index(self) -> Index:
        if self._index is None:
            self._index = Index(self)
            self._index.build()
        return self._index

    def active(self, key: Hashable) -> Sequence[Bound]:
        return (self._index or self.index).by_key.get(key, ())

    def applying(self, key: Hashable, card: Card | None) -> Sequence[Bound]:
        """The active abilities of a kind, with those that the card has about itself."""
        index = self._index or self.index
        found = index.by_key.get(key, ())
        if card is not None and (
            card.ref.index in index.altered or key in self.texts[card.form or card.id].own_abilities
        ):
            return [*index.own(card, key), *found]
        return found

    def is_in_force(self, variation: Variation) -> bool:
        found = self.active(variation)
        return bool(found) and any(cast("Static", each).holds(text) for each, text in found)

    def watched(self) -> list[int]:
        """The cards that could have an active ability."""
        cards = self.cards
        restless = [i for i in self._restless if cards[i].zone not in _WATCHED]
        return [*self.state.play, *self.corp.score, *self.runner.score, *restless]

    def reindex(self) -> None:
        """Call when abilities may have become active or inactive."""
        self._index = None
        self.unchecked = self.rearranged = True

    def reindex_for(self, card: Card) -> None:
        """As `reindex`, if only this card has changed. Most then leave the index as it is."""
        if card.form or self.texts[card.id].is_indexed or self.state.lingering:
            self._index = None
        self.rearranged = True
        self.changed()

    def moved(self, old: Card, new: Card) -> None:
        if old.zone in _WATCHED or new.zone in _WATCHED or new.ref.index in self._restless:
            self.reindex_for(old)
        else:
            self.changed()

    def changed(self) -> None:
        """Call after any other change. An alteration may depend on anything at all."""
        self.unchecked = True
        index = self._index
        if index is not None and (index.altered or ALTER in index.by_key):
            self._index = None

    def rules(self, side: Side) -> "Text":
        """The source of what a player does by the rules alone."""
        return self.library.rules(self, self.identity(side))

    # Timing structures

    def begin(self, structure: S) -> S:
        structure.id = self.next_id()
        self.state.structures.append(structure)
        self._locate_structures()
        self.changed()
        lingering.notice(self, structure)
        return structure

    def finish(self, structure: Structure) -> None:
        innermost = self.state.structures.pop()
        assert innermost is structure
        structure.ended = True
        self._locate_structures()
        self.changed()

    def _locate_structures(self) -> None:
        innermost: dict[type, Any] = {type(each): each for each in self.state.structures}
        self.turn = innermost.get(Turn)
        self.action = innermost.get(Action)
        self.run = innermost.get(Run)
        self.encounter = innermost.get(Encounter)
        self.breach = innermost.get(Breach)
        self.access = innermost.get(Access)

    def structure(self, span: Span) -> Structure | None:
        structure: Structure | None = getattr(self, span, None)
        return structure

    @property
    def active_side(self) -> Side:
        return CORP if self.turn is None else self.turn.side

    @property
    def next_side(self) -> Side:
        """Whose turn follows this one."""
        return self.active_side if self.state.additional_turns else self.active_side.opponent

    # Facts and the log

    def stamp(self, fact: F, by: "Text | None") -> F:
        """Add the circumstances to a new fact."""
        if by is not None and not by.is_rule:
            force_setattr(fact, "cause", by.ref)
        if self.action is not None:
            force_setattr(fact, "action", self.action.id)
        if self.run is not None:
            force_setattr(fact, "run", self.run.id)
        if self.encounter is not None:
            force_setattr(fact, "encounter", self.encounter.id)
        if self.breach is not None:
            force_setattr(fact, "breach", self.breach.id)
        if self.access is not None:
            force_setattr(fact, "access", self.access.id)
        return fact

    def facts(self, kind: type[F], span: Span = Span.TURN) -> Iterator[F]:
        """This turn's facts of a kind, or only those of a timing structure in progress."""
        found = (fact for fact in self.state.facts if isinstance(fact, kind))
        if span is Span.TURN:
            return found
        structure = self.structure(span)
        return (f for f in found if structure is not None and getattr(f, span) == structure.id)

    def mention(self, card: Card) -> Mention:
        return Mention(card.id, card.known, card.position is not None)

    def say(
        self,
        side: Side | None,
        *parts: str | Card | Printed | Sequence[Card],
        by: "Text | None" = None,
        tone: Tone | None = None,
        rule: Rule | None = None,
    ) -> None:
        """Log a line. Pass cards as they are now; each viewer reads only those that they know.

        `rule`: what makes it happen when no card does."""
        words: list[str | Mentions] = [] if side is None or tone is Tone.TURN else [f"{side.word} "]
        for part in parts:
            if isinstance(part, str):
                words.append(part)
            elif isinstance(part, Printed):
                words.append((Mention(part.id.partition("/")[0], BOTH, False),))
            else:
                cards = [part] if isinstance(part, Card) else part
                words.append(tuple(self.mention(card) for card in cards))
        source = None if by is None or by.is_rule else self.mention(by.record)
        if source is not None:
            rule = None
        elif rule is None and self.paying:  # One that a card has added to a basic cost.
            rule = Rule.ADDITIONAL_COST
        cited = rule.number if rule else None
        self.log.append(Entry(side, tuple(words), source, tone or self.next_tone, cited))
        self.next_tone = Tone.PLAIN

    # The end

    def declare(self, winner: Side | None, ending: Ending) -> None:
        self.state.result = Result(winner, ending)
        line = "The game is a draw." if winner is None else f"wins {_WHY[ending]}."
        self.say(winner, line, tone=Tone.NOTABLE, rule=Rule.WINNING)

    async def end(self, winner: Side | None, ending: Ending) -> NoReturn:
        """The game stops here: the referee sees the result and drops the suspended rules."""
        self.declare(winner, ending)
        await Decision(CORP, Topic.CHOICE, "", list)
        raise AssertionError("a finished game was resumed")
