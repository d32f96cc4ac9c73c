"""Reign and Reverie: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ANY_NUMBER,
    CORP,
    IN_ARCHIVES,
    IN_HQ,
    REZZED,
    STOLEN,
    THIS,
    UNREZZED,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    CorpIdentity,
    Credits,
    Derez,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    Ice,
    Install,
    Modifier,
    OneAtATime,
    Operation,
    Order,
    PlayAbility,
    RemoveFromGame,
    Reveal,
    Rez,
    ShuffleIn,
    Stat,
    Sub,
    Subroutine,
    Target,
    Together,
    Unless,
    Upgrade,
    facts,
    for_each,
    has_happened,
    servers_where,
    this,
    when_a_run_on_this_server_succeeds,
    when_any_agenda_is_scored_or_stolen,
    when_scored_or_stolen,
)


class Sportsmetal(
    CorpIdentity,
    title="Sportsmetal: Go Big or Go Home",
    faction=Faction.HAAS_BIOROID,
    printings=("22026",),
    subtypes=(Sub.SUBSIDIARY,),
    minimum_deck_size=45,
    influence_limit=15,
):
    cheer = when_any_agenda_is_scored_or_stolen(Either(Gain(2), Draw(2)), order=Order.INTERACTIVE)


class HyperloopExtension(
    Agenda,
    title="Hyperloop Extension",
    faction=Faction.HAAS_BIOROID,
    printings=("22027",),
    subtypes=(Sub.EXPANSION,),
    advancement=3,
    points=1,
):
    fares = when_scored_or_stolen(
        Gain(3, CORP), order=Order.FIRST, says="When scored or stolen: the Corp gains 3[credit]."
    )


class Meridian(
    Ice,
    title="Meridian",
    faction=Faction.HAAS_BIOROID,
    printings=("22028",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=3,
    strength=4,
):
    class Forfeiture(AsAgenda, points=-1): ...

    toll = Subroutine(
        Unless(Together(Gain(4), EndTheRun()), AddToScoreArea(THIS, Forfeiture)),
        says="The Runner may take this ice as an agenda of −1 point. If they don’t, you gain "
        "4[credit] and the run ends.",
    )


class Gatekeeper(
    Ice,
    title="Gatekeeper",
    faction=Faction.HAAS_BIOROID,
    printings=("22029",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=3,
    strength=0,
):
    fresh = has_happened("it is the turn in which you rezzed it", facts.Rezzed, this)

    alert = Modifier(Stat.STRENGTH, 6, while_=fresh)

    @Subroutine
    async def sort(self) -> None:
        """Draw 0 to 3 cards. Then show as many as 3 agendas out of HQ and Archives, and shuffle
        them into R&D."""
        await self.do(Draw(3, up_to=True))
        shown = await self.do(Reveal(Target(3, AGENDA & (IN_HQ | IN_ARCHIVES), up_to=True)))
        await self.do(ShuffleIn(shown))

    end = Subroutine(EndTheRun())


class DivertPower(
    Operation,
    title="Divert Power",
    faction=Faction.HAAS_BIOROID,
    printings=("22030",),
    influence=1,
    cost=2,
):
    @PlayAbility
    async def divert(self) -> None:
        """Derez as many cards as you like. You may then rez any 1 card, for 3[credit] less per card
        just derezzed."""
        derezzed = await self.do(Derez(Target(ANY_NUMBER, REZZED)))
        await self.do(Rez(Target(1, UNREZZED, up_to=True), discount=3 * len(derezzed)))


class FastBreak(
    Operation,
    title="Fast Break",
    faction=Faction.HAAS_BIOROID,
    printings=("22031",),
    influence=3,
    cost=4,
):
    @PlayAbility
    async def rush(self) -> None:
        """X is how many agendas the Runner has. Gain X[credit], and draw as many as X cards. Then
        install as many as X from HQ, ice or not, all in one remote server."""
        x = len(self.cards(STOLEN))
        await self.do(Gain(x))
        await self.do(Draw(x, up_to=True))
        one = Target(1, IN_HQ, up_to=True)
        anywhere = servers_where("in a remote server", lambda _, server, is_ice: server.is_remote)
        if x and (first := await self.do(Install(one, to=anywhere))):
            chosen = self.server_of(first[0])
            there = servers_where("in that server", lambda _, server, is_ice: server == chosen)
            await self.do(OneAtATime(x - 1, Install(one, to=there)))


class GameChanger(
    Operation,
    title="Game Changer",
    faction=Faction.HAAS_BIOROID,
    printings=("22032",),
    influence=5,
    cost=6,
    trash_cost=2,
):
    rally = PlayAbility(GainClicks(for_each(AGENDA & STOLEN)), RemoveFromGame(THIS))


class GiordanoMemorialField(
    Upgrade,
    title="Giordano Memorial Field",
    faction=Faction.HAAS_BIOROID,
    printings=("22033",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=2,
    cost=3,
    trash_cost=3,
):
    admission = when_a_run_on_this_server_succeeds(
        Unless(EndTheRun(), Credits(for_each(AGENDA & STOLEN, 2))), order=Order.INTERACTIVE
    )
