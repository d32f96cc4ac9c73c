"""Describing a position, and building the state that holds it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from hashlib import sha256

from rezzed.engine import knowledge
from rezzed.engine.library import Library
from rezzed.engine.printed import slug
from rezzed.engine.setup import Lineup, new_state
from rezzed.engine.state.game_state import State
from rezzed.engine.state.objects import (
    CENTRALS,
    NEW_REMOTE,
    Card,
    Position,
    Ref,
    Server,
    ServerState,
)
from rezzed.engine.state.structures import Turn, TurnPhase
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, Side, Zone


class ScenarioError(Exception):
    """The test itself is wrong: a misspelt title, say, or a card in an impossible place."""


@dataclass(frozen=True)
class Placed:
    title: str
    faceup: bool | None = None
    on: str | None = None
    counters: Mapping[Counter, int] = field(default_factory=dict)


Cards = Sequence[str | Placed]


def card(
    title: str, *, faceup: bool | None = None, on: str | None = None, **counters: int
) -> Placed:
    """A card with counters (`virus=2`), a host (`on="Palisade"`) or an unusual face."""
    return Placed(title, faceup, on, {Counter(kind): n for kind, n in counters.items() if n})


def rezzed(title: str, *, on: str | None = None, **counters: int) -> Placed:
    return Placed(title, True, on, card(title, faceup=None, on=None, **counters).counters)


@dataclass(frozen=True, kw_only=True)
class _Holdings:
    credits: int = 5
    clicks: int | None = None  # On their own turn; the usual number by default.
    hand: Cards = ()
    score_area: Cards = ()


@dataclass(frozen=True, kw_only=True)
class Corp(_Holdings):
    identity: str = "The Syndicate: Profit over Principle"
    deck: Cards = ("Hedge Fund",) * 10  # Top first.
    archives: Cards = ()  # Facedown unless they say.
    ice: Mapping[str, Cards] = field(default_factory=dict)  # By server, outermost first.
    roots: Mapping[str, Cards] = field(default_factory=dict)
    bad_publicity: int = 0


@dataclass(frozen=True, kw_only=True)
class Runner(_Holdings):
    identity: str = "The Catalyst: Convention Breaker"
    deck: Cards = ("Sure Gamble",) * 10  # Top first.
    heap: Cards = ()
    rig: Cards = ()
    tags: int = 0


@cache
def _slugs(title: str) -> tuple[str, str]:
    return slug(title), slug(title.partition(":")[0])


def id_if_any(library: Library, title: str) -> str | None:
    """Accents and punctuation don't matter, and an identity needs only its first part."""
    wanted = slug(title)
    if wanted in library:
        return wanted
    ids = [id for id, text in library.items() if wanted in _slugs(text.printed.title)]
    return ids[0] if len(ids) == 1 else None


def card_id(library: Library, title: str) -> str:
    if id := id_if_any(library, title):
        return id
    close = get_close_matches(title, [text.printed.title for text in library.values()])
    raise ScenarioError(f"No one card is called {title!r}. Close: {close}")


def server_named(name: str) -> Server:
    for server in CENTRALS:
        if server.name == name:
            return server
    if name == "new":
        return NEW_REMOTE
    if (number := name.removeprefix("Server ")).isdigit() and int(number) > 0:
        return Server(int(number))
    raise ScenarioError(f"{name!r} isn’t HQ, R&D, Archives, Server N or new")


class _Builder:
    def __init__(self, library: Library, state: State) -> None:
        self.library = library
        self.state = state

    def add(self, each: str | Placed, holder: Side, zone: Zone, faceup: bool) -> Card:
        placed = each if isinstance(each, Placed) else Placed(each)
        state, id = self.state, card_id(self.library, placed.title)
        owner = self.library[id].printed.side
        if owner is not holder and zone is not Zone.SCORE:
            raise ScenarioError(f"{placed.title} isn’t a {holder.word} card")
        new = Card(Ref(len(state.cards), 0), id, owner, holder, zone)
        new.faceup = faceup if placed.faceup is None else placed.faceup
        if zone is not Zone.DECK:
            new.known = knowledge.BOTH if new.faceup else knowledge.BIT[holder]
        new.counters = dict(placed.counters)
        new.loaded = next(iter(placed.counters), None)
        new.installed = zone is Zone.PLAY
        new.since = state.serial = state.serial + 1
        if placed.on is not None:
            host = card_id(self.library, placed.on)
            new.host = next((c.ref for c in state.cards if c.id == host and c.installed), None)
            if new.host is None:
                raise ScenarioError(f"{placed.on} must be installed before it can be a host")
        state.cards.append(new)
        player = state.corp if holder is CORP else state.runner
        (state.play if zone is Zone.PLAY else getattr(player, zone)).append(new.ref.index)
        return new

    def server(self, name: str) -> ServerState:
        server, state = server_named(name), self.state
        if all(each.server != server for each in state.servers):
            state.servers.append(ServerState(server))
            state.servers.sort(key=lambda each: each.server)
            state.remotes_made = max(state.remotes_made, server.number)
        return next(each for each in state.servers if each.server == server)

    def install(self, each: str | Placed, server: ServerState, as_ice: bool) -> None:
        new = self.add(each, CORP, Zone.PLAY, False)
        if (self.library[new.id].printed.type is CardType.ICE) != as_ice:
            raise ScenarioError(f"{new.id} belongs in {'roots' if as_ice else 'ice'}")
        new.server = server.server
        if as_ice:
            new.position = new.since
            server.positions.insert(0, Position(new.position, new.ref))


def unstarted(library: Library, corp: Corp, runner: Runner, seed: int) -> State:
    """The state before set-up, with only the identities and the decks."""

    def lineup(side: Corp | Runner) -> Lineup:
        titles = [each.title if isinstance(each, Placed) else each for each in side.deck]
        return Lineup(card_id(library, side.identity), [card_id(library, t) for t in titles])

    return new_state(lineup(corp), lineup(runner), sha256(str(seed).encode()).digest())


def build(library: Library, corp: Corp, runner: Runner, turn: Side, seed: int) -> State:
    """The state at an action window of a turn in which nothing has happened yet."""
    state = unstarted(library, replace(corp, deck=()), replace(runner, deck=()), seed)
    builder = _Builder(library, state)
    for servers, as_ice in ((corp.ice, True), (corp.roots, False)):
        for name, cards in servers.items():
            for each in cards:
                builder.install(each, builder.server(name), as_ice)
    for side, zone, cards, faceup in (
        (CORP, Zone.DECK, corp.deck, False),
        (CORP, Zone.HAND, corp.hand, False),
        (CORP, Zone.DISCARD, corp.archives, False),
        (CORP, Zone.SCORE, corp.score_area, True),
        (RUNNER, Zone.DECK, runner.deck, False),
        (RUNNER, Zone.HAND, runner.hand, False),
        (RUNNER, Zone.DISCARD, runner.heap, True),
        (RUNNER, Zone.SCORE, runner.score_area, True),
        (RUNNER, Zone.PLAY, runner.rig, True),
    ):
        for each in cards:
            builder.add(each, side, zone, faceup)
    state.corp.credits, state.corp.bad_publicity = corp.credits, corp.bad_publicity
    state.runner.credits, state.runner.tags = runner.credits, runner.tags
    if turn is CORP:
        state.corp.clicks = 3 if corp.clicks is None else corp.clicks
    else:
        state.runner.clicks = 4 if runner.clicks is None else runner.clicks
    state.serial += 1
    state.structures.append(Turn(id=state.serial, side=turn, number=2, phase=TurnPhase.ACTION))
    return state
