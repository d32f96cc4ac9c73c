"""How good a position is for the Corp."""

from collections import Counter as Tally
from collections.abc import Sequence
from math import ceil, exp
from typing import NamedTuple

from rezzed.bots.standard import worth
from rezzed.bots.standard.beliefs import AGENDA_POINTS, tended
from rezzed.bots.standard.passage import obstacle, rig_of
from rezzed.bots.standard.reading import breaks_ice, is_breaker, waits_for_a_run
from rezzed.bots.standard.trials import ambush
from rezzed.bots.standard.worlds import Worlds
from rezzed.bots.standard.worth import Aspect, Standing, Value
from rezzed.engine import knowledge, queries
from rezzed.engine.game import Game
from rezzed.engine.printed import number
from rezzed.engine.state.facts import Drew, Fact, RunSuccessful
from rezzed.engine.state.objects import ARCHIVES, HQ, RND, Card, Server
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, Stat, Zone

_WALL = 7.0  # What ice that can't be passed counts for.
_BY_RANK = (1.5, 1.35, 1.15, 0.95, 0.8, 0.5)  # The best card in HQ counts for most.
_ADVANCING = 1.8


class _Guard(NamedTuple):
    """One piece of ice, against the rig as it is."""

    cost: float | None
    deterrence: float
    rez: int  # 0 once it is rezzed.
    ends: bool


class AsCorp:
    """`is_bluffing`: for this decision, it expects the Runner to misread a facedown card."""

    def __init__(self, worlds: Worlds, *, is_bluffing: bool) -> None:
        game = worlds.present.game
        self.unseen, self.is_bluffing = worlds.unseen, is_bluffing
        deck = [game.printed(card) for card in game.zone(CORP, Zone.DECK)]
        self.density = sum(card.points or 0 for card in deck) / max(len(deck), 1) / AGENDA_POINTS
        # An agenda that waits in HQ is at risk too, and the Runner only grows stronger.
        turn = game.turn.number if game.turn else 0
        self.caution = max(0.8 - 0.05 * turn, 0.3) * min(len(deck) / 14, 1)
        self.deck = len(deck)
        ice = [c for c in game.installed() if c.position is not None and not c.faceup]
        costs = sorted(number(game.printed(card).cost) for card in ice)
        self.wanted = 6 + sum(costs[-2:])
        self.credit = worth.of_one_more(game.corp.credits, self.wanted)
        self.is_rich = game.corp.credits > self.wanted + 2  # It needs things to buy.
        # Credits that it has no use for are a sign that waiting gains nothing more.
        self.caution *= max(1 - 0.08 * max(game.corp.credits - self.wanted, 0), 0.3)
        self.stale = {card.ref for card in game.installed()} - tended(game)
        last_turn = game.state.last_turn.get(RUNNER, ())
        self.entered = Tally(f.server for f in last_turn if isinstance(f, RunSuccessful))
        self._game = game

    def value(self, game: Game, since: Sequence[Fact]) -> Value:
        return _Position(self, game, since).value()

    def in_hand(self, card: Card) -> float:
        kind = self._game.printed(card).type
        return {CardType.AGENDA: 0.5, CardType.ICE: 1.1}.get(kind, 1.0)


class _Position:
    def __init__(self, outlook: AsCorp, game: Game, since: Sequence[Fact]) -> None:
        self._outlook, self._game = outlook, game
        self._mine, self._theirs = Standing(game, CORP), Standing(game, RUNNER)
        self._clicks = game.corp.clicks if game.active_side is CORP else 0
        drawn = {ref.index for fact in since if isinstance(fact, Drew) for ref in fact.cards}
        drawn &= outlook.unseen
        self._hand = [card for card in game.zone(CORP, Zone.HAND) if card.ref.index not in drawn]
        self._drawn = len(game.corp.hand) - len(self._hand)
        self._rig = [card for card in game.installed() if card.owner is RUNNER]
        self._roots: dict[Server, list[Card]] = {each.server: [] for each in game.state.servers}
        for card in game.installed():
            if card.owner is CORP and card.position is None and card.server in self._roots:
                self._roots[card.server].append(card)
        rig = rig_of(game)
        self._guards: dict[Server, list[_Guard]] = {}
        for server in self._roots:
            guards = self._guards[server] = []
            for ice in queries.ice_protecting(game, server):
                met = obstacle(game, ice)
                cost = met.cost(rig)
                later = 0.6 + 0.5 * met.strength + 0.6 * met.subroutines + met.toll + met.ends
                now = _WALL if cost is None else min(cost, _WALL)
                price = 0 if ice.faceup else number(game.printed(ice).cost)
                guards.append(_Guard(cost, 0.5 * now + 0.5 * min(later, _WALL), price, met.ends))

    def value(self) -> Value:
        game, runner = self._game, self._game.runner
        tags, grip = queries.player_stat(game, Stat.TAGS, RUNNER), len(runner.hand)
        return {
            Aspect.POINTS: self._urgency * self._mine.worth - self._theirs.worth,
            Aspect.CREDITS: worth.of_credits(game.corp.credits, self._outlook.wanted),
            Aspect.CLICKS: worth.CLICK * self._clicks,
            Aspect.HAND: self._cards_in_hand() - self._running_out(),
            Aspect.BOARD: self._board() - 2.5 * game.corp.bad_publicity,
            Aspect.CENTRALS: -self._centrals(),
            Aspect.SCORING_SERVER: self._scoring_server(),
            Aspect.AGENDAS: self._agendas(),
            Aspect.ACCESSES: -self._breach(),
            Aspect.TAGS: 0.8 * bool(tags) + 2.8 * min(tags, 4) + 0.5 * max(tags - 4, 0),
            Aspect.HEALTH: -0.6 * min(grip, 6) - 0.6 * min(grip, 3) + 2.5 * runner.core_damage,
            Aspect.THEIR_CREDITS: -0.4 * min(runner.credits, 20) - 0.6 * self._their_clicks,
            Aspect.THEIR_BOARD: -sum(map(self._theirs_in_play, self._rig)),
        }

    @property
    def _urgency(self) -> float:
        """Points matter more as R&D runs down."""
        return 1.25 + 0.05 * max(16 - self._outlook.deck, 0)

    @property
    def _their_clicks(self) -> int:
        return self._game.runner.clicks if self._game.active_side is RUNNER else 0

    def _cards_in_hand(self) -> float:
        is_rich = self._outlook.is_rich
        values = [*map(self._outlook.in_hand, self._hand), *[0.95 + 0.6 * is_rich] * self._drawn]
        room = queries.player_stat(self._game, Stat.HAND_SIZE, CORP) + self._clicks
        ranked = sorted(values, reverse=True)[: max(room, 0)]
        has_ice = any(self._game.printed(card).type is CardType.ICE for card in self._hand)
        needs_ice = not has_ice and not (self._guards[HQ] and self._guards[RND])
        hope = 1.1 * min(self._drawn, 2) * (needs_ice and self._clicks > 0)
        return hope + sum(value * rate for value, rate in zip(ranked, _BY_RANK, strict=False))

    def _running_out(self) -> float:
        """With agendas already in HQ, it is turns that are wanted and not cards."""
        deck, held = len(self._game.corp.deck), self._agendas_in(self._hand)
        reluctance = 0.15 if self._outlook.is_rich and deck > 12 else 0.7
        return reluctance * min(held, 2) * self._drawn + 1.2 * max(9 - deck, 0) + 40 * (deck == 0)

    def _theirs_in_play(self, card: Card) -> float:
        printed = self._game.printed(card)
        price = number(printed.cost) + 2.5 + 2 * is_breaker(self._game.text_of(card))
        return 0.7 * price + 0.35 * card.count(Counter.CREDIT) + worth.of_counters(card)

    # Ice

    def _openness(self, server: Server) -> float:
        # The same credits may be needed for a run elsewhere.
        others = (guards for each, guards in self._guards.items() if each != server and guards)
        elsewhere = sum(min(guard.rez for guard in guards) for guards in others)
        budget, deterrence = max(self._game.corp.credits + 1 - 0.5 * elsewhere, 0), 0.0
        for guard in sorted(self._guards[server], key=lambda each: each.rez):
            if guard.rez <= budget:
                deterrence += guard.deterrence * (0.95 if guard.rez else 1)
                budget -= guard.rez
            else:
                deterrence += guard.deterrence * (0.35 + 0.45 * budget / guard.rez)
        upgrades = sum(self._game.printed(c).type is CardType.UPGRADE for c in self._roots[server])
        return exp(-(deterrence + 1.2 * upgrades * bool(deterrence)) / 6)

    def _centrals(self) -> float:
        game, steal = self._game, self._theirs.gain(AGENDA_POINTS)
        size = 3.6 + 0.2 * min(len(game.corp.hand), 5)  # Other cards hide agendas a little.
        # An agenda that is drawn was at some risk in R&D too, and has to be drawn to be scored.
        held = self._agendas_in(self._hand) + 0.3 * self._drawn * self._outlook.density
        lost = self._agendas_in(game.zone(CORP, Zone.DISCARD))
        on_top = [c for c in game.zone(CORP, Zone.DECK)[:1] if knowledge.knows(CORP, c)]
        stakes = {
            RND: steal * (4.8 * self._outlook.density + self._agendas_in(on_top)),
            HQ: 4.5 + 1.5 * steal * held / size,
            ARCHIVES: 1.2 + 0.8 * steal * lost,
        }
        for server in stakes:  # Where the Runner got in, they will come again.
            stakes[server] += 1.5 * min(self._outlook.entered[server], 3)
        free_runs = 3.5 * sum(not self._guards[server] for server in (HQ, RND))
        return free_runs + sum(
            stake * (0.1 + self._openness(server)) for server, stake in stakes.items()
        )

    def _agendas_in(self, cards: Sequence[Card]) -> float:
        return sum(self._game.printed(card).points or 0 for card in cards) / AGENDA_POINTS

    def _breach(self) -> float:
        """A line stops as HQ or R&D is breached, since which card comes up is chance."""
        game = self._game
        if (breach := game.breach) is None or breach.server not in (HQ, RND):
            return 0.0
        share = self._agendas_in(self._hand) / max(len(self._hand), 1)
        density = share if breach.server == HQ else self._outlook.density
        return breach.limit * (0.8 + density * self._theirs.gain(AGENDA_POINTS))

    def _chance_to_get_in(self, server: Server, reserve: int) -> float:
        """In the Runner's next turn, if the Corp keeps so many credits back."""
        game = self._game
        budget, price, walls = game.corp.credits - reserve, 0.0, 0
        guards = self._guards.get(server, [])
        for guard in sorted(guards, key=lambda each: (each.cost is not None, each.rez)):
            if guard.rez <= max(budget, 0):
                budget -= guard.rez
                price += (guard.cost or 3) * (1 if guard.ends else 0.3)
                walls += guard.cost is None
        price += 2.5 * sum(
            waits_for_a_run(game.text_of(card)) and game.printed(card).type is CardType.UPGRADE
            for card in self._roots.get(server, ())
        )
        if price < 1:
            return 0.88 if guards else 1.0
        stored = sum(min(card.count(Counter.CREDIT), 6) for card in self._rig)
        funds = game.runner.credits + 2.5 + 0.4 * stored
        tricks = sum(breaks_ice(t) and not is_breaker(t) for t in map(game.text_of, self._rig))
        has_an_answer = min(0.12 + 0.04 * len(game.runner.hand) + 0.25 * tricks, 0.7)
        can_pay = 1 / (1 + exp(min((price + 3 * walls - funds) / 2, 30)))
        return float(0.03 + 0.9 * has_an_answer**walls * can_pay)

    # Remote servers

    def _prospect(self, card: Card, server: Server, clicks: int) -> float:
        """Of an agenda there, with so many clicks left to advance it this turn."""
        game, points = self._game, self._game.printed(card).points or 0
        needed = queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card)
        left = max(needed - card.count(Counter.ADVANCEMENT), 0)
        prize = self._urgency * self._mine.gain(points) + 1.5 - _ADVANCING * left
        credits = game.corp.credits
        if game.active_side is CORP and left + max(left - credits, 0) <= clicks:
            return prize - 1.6
        turns = max(ceil((left + max(left - credits, 0) - clicks) / 3), 1)
        is_plain = card.count(Counter.ADVANCEMENT) or left > 3 or knowledge.knows(RUNNER, card)
        is_run = 0.92 if is_plain else 0.3 if self._outlook.is_bluffing else 0.65
        caution = self._outlook.caution
        if not self._guards.get(server):  # No impatience excuses giving one away.
            is_run, caution = max(is_run, 0.8), 1.0
        safe = (1 - is_run * self._chance_to_get_in(server, min(left, 3))) ** turns * 0.92**turns
        return safe * prize - (1 - safe / 0.92**turns) * self._theirs.gain(points) * caution

    def _agendas(self) -> float:
        found = [
            self._prospect(card, server, self._clicks)
            for server, root in self._roots.items()
            for card in root
            if self._game.printed(card).type is CardType.AGENDA
        ]
        # The same clicks and credits can't score two.
        return sum(found) - sum(0.7 * max(each, 0) + 3 for each in sorted(found)[:-1])

    def _scoring_server(self) -> float:
        game, best = self._game, 0.0
        agendas = {c.id: c for c in self._hand if game.printed(c).type is CardType.AGENDA}
        for server, root in self._roots.items():
            if not server.is_remote or not self._guards[server]:
                continue
            kinds = {game.printed(card).type for card in root}
            value = (10 + 4 * min(len(agendas), 2)) * (1 - self._openness(server))
            value += 2.5 * any(guard.ends for guard in self._guards[server])
            if CardType.ASSET in kinds:
                value *= 0.85 if agendas else 0.95
            elif CardType.AGENDA not in kinds:
                prospects = (self._prospect(card, server, 2) for card in agendas.values())
                value += 0.15 * max(0, *prospects, 0)
            if not agendas and CardType.AGENDA not in kinds:  # It is time to look for one.
                is_ready = 1 - self._chance_to_get_in(server, 3)
                value += 9 * is_ready * self._drawn * self._outlook.density
            best = max(best, value)
        return best * (1 if self._guards[HQ] and self._guards[RND] else 0.6)  # Those come first.

    def _board(self) -> float:
        game, copies = self._game, Tally[str]()
        total = sum(map(worth.of_counters, (game.identity(CORP), *game.zone(CORP, Zone.SCORE))))
        for card in sorted(game.installed(), key=lambda card: not card.faceup):
            printed = game.printed(card)
            if card.owner is not CORP or printed.type is CardType.AGENDA:
                continue
            if printed.type is CardType.ICE:
                total += 0.5 + 0.72 * number(printed.cost) * card.faceup + worth.of_counters(card)
            else:
                total += self._in_a_root(card, copies[card.id])
                copies[card.id] += 1
        return total

    def _in_a_root(self, card: Card, copies: int) -> float:
        game, printed, text = self._game, self._game.printed(card), self._game.text_of(card)
        is_guarded = bool(card.server and self._guards.get(card.server))
        if ambush(text, 2).cost and printed.type is CardType.ASSET:
            return self._trap(card, is_guarded)
        value, cost = (
            worth.of_a_copy(game, card, copies, self._outlook.credit),
            number(printed.cost),
        )
        if printed.type is CardType.UPGRADE:
            is_central = bool(card.server and card.server.is_central)
            value -= (0.6 if is_guarded else 2.0) + is_central * (0.8 + 3 * waits_for_a_run(text))
        elif not is_guarded:
            value *= min(0.55 + 0.1 * (printed.trash_cost or 0), 1)
        if card.faceup:
            return value
        is_bait = self._outlook.is_bluffing and card.ref not in self._outlook.stale
        return 0.85 * max(value - cost, 0.5) + 2.5 * (is_bait and is_guarded)

    def _trap(self, card: Card, is_guarded: bool) -> float:
        if knowledge.knows(RUNNER, card):
            return 0.3
        text = self._game.text_of(card)
        grows = ambush(text, 2).cost > ambush(text, 0).cost
        bait = min(card.count(Counter.ADVANCEMENT), 2) * grows
        if card.ref in self._outlook.stale:
            return 1.0 + 0.5 * bait
        return (
            2.0
            + (2.9 if is_guarded else 2.3) * bait
            + 3.5 * (is_guarded and self._outlook.is_bluffing)
        )
