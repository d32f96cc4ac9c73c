"""One card in a scenario, followed wherever it goes."""

from rezzed.engine import knowledge, queries
from rezzed.engine.run.subroutines import subroutines
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, RUNNER, Counter, Stat
from rezzed.testing.driver import Driver


class CardInPlay:
    def __init__(self, driver: Driver, index: int) -> None:
        self._driver = driver
        self.index = index

    @property
    def _card(self) -> Card:
        return self._driver.game.cards[self.index]

    def __repr__(self) -> str:
        return f"<{self.title}, {self.zone}>"

    @property
    def title(self) -> str:
        return self._driver.game.printed(self._card).title

    @property
    def zone(self) -> str:
        """deck, hand, discard, score, play, set_aside, removed or outside."""
        return self._card.zone.value

    @property
    def installed(self) -> bool:
        return self._card.installed

    @property
    def faceup(self) -> bool:
        return self._card.faceup

    @property
    def rezzed(self) -> bool:
        return queries.is_rezzed(self._driver.game, self._card)

    @property
    def server(self) -> str | None:
        return self._card.server.name if self._card.server else None

    @property
    def host(self) -> str | None:
        game = self._driver.game
        return game.printed(host).title if (host := game.find(self._card.host)) else None

    @property
    def strength(self) -> int:
        return queries.stat(self._driver.game, Stat.STRENGTH, self._card)

    @property
    def subtypes(self) -> set[str]:
        return {each.word for each in queries.subtypes(self._driver.game, self._card)}

    @property
    def subroutines(self) -> list[str]:
        return [each.words for each in subroutines(self._driver.game, self._card)]

    @property
    def known_to(self) -> set[str]:
        return {side.value for side in (CORP, RUNNER) if knowledge.knows(side, self._card)}

    def counters(self, kind: str) -> int:
        """advancement, agenda, credit, power or virus."""
        return self._card.count(Counter(kind))
