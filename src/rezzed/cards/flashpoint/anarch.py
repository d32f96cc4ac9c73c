"""Flashpoint: Anarch."""

from rezzed.cards.vocabulary import (
    ASSET,
    HQ,
    RND,
    RUNNER,
    UNIQUE,
    UPGRADE,
    Boost,
    Break,
    Credits,
    Draw,
    Event,
    Faction,
    Hardware,
    LoseAbilities,
    Modifier,
    Program,
    Span,
    Stat,
    Sub,
    Varying,
    X,
    current,
    facts,
    has,
    install_from_heap,
    memory,
    on_server,
    paid,
    was_successful,
    when,
)


class Paperclip(
    Program,
    title="Paperclip",
    faction=Faction.ANARCH,
    printings=("11024",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=1,
):
    come_back = install_from_heap(Sub.BARRIER)
    boost_and_break = paid(Credits(X), Boost(X), Break(X, Sub.BARRIER, if_strong_enough=True))


class BlackOrchestra(
    Program,
    title="Black Orchestra",
    faction=Faction.ANARCH,
    printings=("11042",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    come_back = install_from_heap(Sub.CODE_GATE)
    boost_and_break = paid(Credits(3), Boost(2), Break(2, Sub.CODE_GATE, if_strong_enough=True))


class Obelus(
    Hardware,
    title="Obelus",
    faction=Faction.ANARCH,
    printings=("11041",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=4,
):
    def tags(self) -> int:
        return self.stat(Stat.TAGS, RUNNER)

    extra_memory = memory(1)
    bigger_hand = Modifier(
        Stat.HAND_SIZE, Varying(tags, X.words), says="Each tag adds 1 to your maximum hand size."
    )

    @when(facts.RunEnds, on_server(HQ, RND), was_successful, first_each=Span.TURN)
    async def digest(self, event: facts.RunEnds) -> None:
        """After each turn’s first successful run on HQ or R&D: draw 1 card per access made."""
        await self.do(Draw(event.accesses))


class RumorMill(
    Event,
    title="Rumor Mill",
    faction=Faction.ANARCH,
    printings=("11022",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=1,
):
    stays = current(RUNNER)
    blank = LoseAbilities(
        UNIQUE & (ASSET | UPGRADE) & ~has(Sub.REGION),
        printed_only=True,
        says="Nothing printed on a unique asset or upgrade works, unless it is a region.",
    )
