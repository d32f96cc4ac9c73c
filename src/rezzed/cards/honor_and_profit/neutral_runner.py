"""Honor and Profit: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    EVENT,
    GRIP_TYPES,
    IN_GRIP,
    INSTALLED,
    OPERATION,
    PER_UNUSED_MEMORY,
    PROGRAM,
    RUNNER,
    THIS,
    Boost,
    Break,
    Clicks,
    Counter,
    Credits,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Hosted,
    Install,
    Modifier,
    OneAtATime,
    Place,
    PlayAbility,
    Program,
    Resource,
    Reveal,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    facts,
    interface,
    memory,
    of_type,
    once_each_turn,
    paid,
    top_of_deck,
    when,
    when_installed,
)


class MassInstall(
    Event,
    title="Mass Install",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("05051",),
    influence=0,
    cost=1,
):
    install = PlayAbility(OneAtATime(3, Install(Target(1, PROGRAM & IN_GRIP, up_to=True))))


class QCoherenceChip(
    Hardware,
    title="Q-Coherence Chip",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("05052",),
    subtypes=(Sub.CHIP,),
    influence=0,
    cost=0,
):
    extra_memory = memory(1)
    decohere = when(
        facts.Trashed, about(INSTALLED & PROGRAM), phrase="When any installed program is trashed"
    )(Trash(THIS))


class Overmind(
    Program,
    title="Overmind",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("05053",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=0,
    cost=4,
    memory=1,
    strength=0,
):
    power_up = when_installed(Place(PER_UNUSED_MEMORY, Counter.POWER))
    break_any = interface(Hosted(Counter.POWER), Break(1))
    boost = paid(Credits(1), Boost(1))


class OracleMay(
    Resource,
    title="Oracle May",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("05054",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=1,
):
    limit = once_each_turn()

    @paid(Clicks(1))
    async def foretell(self) -> None:
        """Name a card type, and show the stack’s top card. If you were right, draw it and gain
        2[credit]. If not, it is trashed."""
        named = await self.name_type(GRIP_TYPES)
        for card in await self.do(Reveal(top_of_deck(RUNNER, 1))):
            if self.matches(card, of_type(named)):
                await self.do(Draw(1), Gain(2))
            else:
                await self.do(Trash(card))


class DonutTaganes(
    Resource,
    title="Donut Taganes",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("05055",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=3,
):
    surcharge = Modifier(
        Stat.PLAY_COST,
        1,
        of=EVENT | OPERATION,
        says="Events and operations cost 1[credit] more to play.",
    )
