"""The effects, costs and choices that many abilities are made of."""

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.amounts import Amount
from rezzed.engine.choices import Target
from rezzed.engine.costs import Credits
from rezzed.engine.effects.board import Install, installable
from rezzed.engine.effects.counters import Charge, Place
from rezzed.engine.effects.lasting import Linger
from rezzed.engine.effects.looking import Search
from rezzed.engine.filters import (
    ADVANCEABLE,
    INSTALLED,
    RUNNER_CARD,
    Filter,
    has,
)
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import Counter, Ignoring, Span
from rezzed.engine.text import Text


def stealth(amount: Amount) -> Credits:
    return Credits(amount, only_from=has(Sub.STEALTH))


def place_advancement(amount: Amount = 1, *, optional: bool = False) -> Place:
    """On an installed card that can be advanced."""
    return Place(amount, Counter.ADVANCEMENT, Target(1, INSTALLED & ADVANCEABLE, up_to=optional))


def charge_a_card(*, optional: bool = False) -> Charge:
    return Charge(Target(1, INSTALLED & RUNNER_CARD, up_to=optional))


def this_turn(ability: Ability, card: Ref) -> Linger:
    """Wake a dormant ability until the turn ends, with that card as `CHOSEN`."""
    return Linger(ability, Span.TURN, Args(card=card))


async def search_and_install(
    self: Text,
    which: Filter,
    *,
    discount: int = 0,
    ignoring: Ignoring = Ignoring.NOTHING,
) -> list[Ref]:
    """Only a card that can be installed on those terms can be found (CR 8.7.2b)."""
    found = await self.do(Search(which & installable(ignoring, discount=discount)))
    return await self.do(Install(found, discount=discount, ignoring=ignoring))


async def choose_another_server(self: Text, than: Server | None) -> Server:
    return await self.choose_server([server for server in self.servers if server != than])
