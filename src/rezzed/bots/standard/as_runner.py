"""How good a position is for the Runner."""

from collections import Counter as Tally
from collections.abc import Sequence

from rezzed.bots.standard import worth
from rezzed.bots.standard.beliefs import AGENDA_POINTS, ICE_KINDS
from rezzed.bots.standard.passage import Obstacle, obstacle, rig_of
from rezzed.bots.standard.reading import Breaker, breakers_on, effects_in, is_breaker
from rezzed.bots.standard.trials import ambush
from rezzed.bots.standard.worlds import Worlds
from rezzed.bots.standard.worth import Aspect, Standing, Value
from rezzed.engine import queries
from rezzed.engine.game import Game
from rezzed.engine.printed import number
from rezzed.engine.state.facts import Accessed, Drew, Fact, IceApproached
from rezzed.engine.state.objects import Card, Server
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, Stat, Zone
from rezzed.engine.unknown import STAND_INS

_WALL = 9.0  # What ice that can't be passed counts for.
_TYPICAL = [Obstacle((kind,), *size) for kind in ICE_KINDS for size in ((2, 1), (4, 2))]
_FRAILTY = (-9.0, -5.0, -2.4, -0.8)  # By the size of the grip.
_FEAR = (-14.0, -10.0, -6.0, -3.0, -1.0)  # As well, against a Corp that is out to kill.
_UNREZZED_ICE = 2.5  # What getting past it is expected to cost.


class AsRunner:
    def __init__(self, worlds: Worlds) -> None:
        self._worlds, self._beliefs = worlds, worlds.beliefs
        self._game = game = worlds.present.game
        self._rig = rig_of(game)
        self._ice = self._ice_to_expect(game)
        self._in_hand: dict[str, float] = {}
        self._installed = {c.id for c in game.installed() if c.owner is RUNNER}
        stack = sorted(game.zone(RUNNER, Zone.DECK), key=lambda card: card.id)
        self._a_draw = sum(map(self.in_hand, stack)) / max(len(stack), 1)
        remotes = [each.server for each in game.state.servers if each.server.is_remote]
        prices = (self._price(game, server, self._rig) or 0 for server in remotes)
        self._wanted = max(max(prices, default=0) + 4, 8)

    def value(self, game: Game, since: Sequence[Fact]) -> Value:
        runner, mine, theirs = game.runner, Standing(game, RUNNER), Standing(game, CORP)
        rig, tags = rig_of(game), queries.player_stat(game, Stat.TAGS, RUNNER)
        clicks = runner.clicks if game.active_side is RUNNER else 0
        accessed = [fact.was for fact in since if isinstance(fact, Accessed)]
        return {
            Aspect.POINTS: mine.worth - theirs.worth,
            Aspect.CREDITS: worth.of_credits(runner.credits, self._wanted),
            Aspect.CLICKS: worth.CLICK * clicks,
            Aspect.HAND: self._hand(game, since, clicks),
            Aspect.BOARD: self._board(game),
            Aspect.BREAKERS: -self._toll(rig, self._ice_to_expect(game)),
            Aspect.TAGS: -self._danger(tags, runner.credits),
            Aspect.HEALTH: self._health(game, since, clicks),
            Aspect.ACCESSES: sum(self._access(game, card, mine, theirs) for card in accessed),
            Aspect.CONTEST: self._contest(game, rig, clicks, mine, theirs),
            Aspect.THEIR_CREDITS: -0.35 * min(game.corp.credits, 20) + 2 * game.corp.bad_publicity,
            Aspect.THEIR_BOARD: -self._their_board(game, theirs),
        }

    def in_hand(self, card: Card) -> float:
        if card.id not in self._in_hand:
            game = self._game
            printed, value = game.printed(card), 1.25
            if breakers := breakers_on(game, card):
                gain = self._toll(self._rig, self._ice) - self._toll(
                    self._rig + breakers, self._ice
                )
                value = 0.8 + 0.3 * max(gain - number(printed.cost), 0)
            elif printed.type is CardType.EVENT and "Gain" in effects_in(game.text_of(card)):
                value = 1.8
            elif card.id in self._installed:
                value = 0.4 if printed.unique else 0.9
            self._in_hand[card.id] = value
        return self._in_hand[card.id]

    def _hand(self, game: Game, since: Sequence[Fact], clicks: int) -> float:
        drawn = {ref.index for fact in since if isinstance(fact, Drew) for ref in fact.cards}
        drawn &= self._worlds.unseen
        hand = game.zone(RUNNER, Zone.HAND)

        def value(card: Card) -> float:
            short = max(number(game.printed(card).cost) - game.runner.credits, 0)
            return self.in_hand(card) * (1 - 0.1 * min(short, 4))

        values = sorted(self._a_draw if c.ref.index in drawn else value(c) for c in hand)
        kept = max(queries.player_stat(game, Stat.HAND_SIZE, RUNNER), 0)
        spare, values = values[: max(len(values) - kept, 0)], values[max(len(values) - kept, 0) :]
        return sum(values) + 0.6 * sum(spare[::-1][:clicks])

    @staticmethod
    def _danger(tags: int, credits: int) -> float:
        """Being unable to pay them off is part of it, so that it earns the credits to."""
        short = max(2 * min(tags, 2) - credits, 0)
        return 2.0 * bool(tags) + 6.0 * min(tags, 4) + 2 * max(tags - 4, 0) + 1.6 * short

    def _health(self, game: Game, since: Sequence[Fact], clicks: int) -> float:
        runner = game.runner
        size = queries.player_stat(game, Stat.HAND_SIZE, RUNNER)
        grip = min(len(runner.hand), max(size, 0))
        frailty = _FRAILTY[grip] if grip < len(_FRAILTY) else 0
        met = (fact.card.index for fact in since if isinstance(fact, IceApproached))
        exposure = 0.6 + any(index in self._worlds.ice for index in met)  # Few are sampled.
        frailty += self._beliefs.menace * exposure * (_FEAR[grip] if grip < len(_FEAR) else 0)
        return frailty * (0.75 if clicks else 1) + 0.8 * min(size, 6) - worth.GAME * (size < 0)

    def _board(self, game: Game) -> float:
        total, copies = 0.0, Tally[str]()
        for card in game.zone(RUNNER, Zone.PLAY):
            if card.installed and card.faceup and is_breaker(game.text_of(card)):
                total += 1 + worth.of_counters(card)
            elif card.installed and card.faceup:
                total += worth.of_a_copy(game, card, copies[card.id])
                copies[card.id] += 1
            elif card.host is not None:
                total += 2.3
        return total + worth.of_counters(game.identity(RUNNER))

    def _ice_to_expect(self, game: Game) -> list[tuple[Obstacle, float]]:
        ice = [card for card in game.installed() if card.position is not None]
        known = [obstacle(game, card) for card in ice if card.ref.index not in self._worlds.unseen]
        weight = 0.3 + 0.09 * min(len(self._worlds.ice), 4)
        return [*((each, weight) for each in _TYPICAL), *((each, 0.7) for each in known)]

    @staticmethod
    def _toll(rig: list[Breaker], ice: list[tuple[Obstacle, float]]) -> float:
        costs = ((each.cost(rig), weight) for each, weight in ice)
        return sum(weight * (_WALL if cost is None else min(cost, _WALL)) for cost, weight in costs)

    def _access(self, game: Game, card: Card, mine: Standing, theirs: Standing) -> float:
        """A known card has had its real effect already."""
        if card.id not in STAND_INS:
            return 0.0
        agenda, trap = self._beliefs.odds(card)
        value = agenda * mine.gain(AGENDA_POINTS) * (1 if card.installed else 0.85)
        if card.installed:
            value += agenda * 0.8 * theirs.gain(AGENDA_POINTS) + 1.3 * (1 - agenda - trap)
        traps = [(id, trap * share) for id, share in self._beliefs.traps if trap]
        if card.zone in (Zone.HAND, Zone.DECK):
            traps = self._beliefs.traps_in_centrals
        for id, chance in traps:
            harm = ambush(game.library[id], min(card.count(Counter.ADVANCEMENT), 6))
            is_fatal = harm.damage > len(game.runner.hand)
            value -= chance * (1.5 * worth.GAME if is_fatal else harm.cost)
        return value

    def _price(self, game: Game, server: Server, rig: list[Breaker]) -> float | None:
        total = 0.0
        for ice in queries.ice_protecting(game, server):
            if ice.ref.index in self._worlds.unseen:
                total += _UNREZZED_ICE if game.corp.credits >= 2 else 0
            elif (cost := obstacle(game, ice).cost(rig)) is None:
                return None
            else:
                total += cost
        return total

    def _contest(
        self, game: Game, rig: list[Breaker], clicks: int, mine: Standing, theirs: Standing
    ) -> float:
        """Some of what a run later this turn may win, so that getting ready for it counts."""
        best = 0.0
        tried = {fact.card for fact in game.facts(Accessed)}
        for card in game.installed() if clicks else ():
            if card.position is not None or card.server is None or card.ref in tried:
                continue
            points = game.printed(card).points
            stake = self._access(game, card, mine, theirs)
            stake += mine.gain(points) + 0.8 * theirs.gain(points) if points else 0
            if stake > 5 and (price := self._price(game, card.server, rig)) is not None:
                short = price - game.runner.credits
                if short <= clicks - 1:
                    best = max(best, (0.4 - 0.04 * max(short, 0)) * (stake - price))
        return best

    def _their_board(self, game: Game, theirs: Standing) -> float:
        total = 0.5 * min(len(game.corp.hand), 5)
        for card in game.installed():
            if card.owner is not CORP:
                continue
            printed = game.printed(card)
            if card.position is not None:
                total += 3 if card.ref.index in self._worlds.unseen or card.faceup else 2
            elif card.id in STAND_INS:
                total += 2
            elif printed.type is CardType.AGENDA:
                total += 0.8 * theirs.gain(printed.points or 0)
            else:
                unpaid = 0 if card.faceup else 0.5 * number(printed.cost)
                total += 0.85 * (worth.of_a_copy(game, card, 0) - unpaid)
        # A card that is trashed from HQ or R&D is one that the Corp can't use.
        return total - 0.9 * len(game.corp.discard)
