"""Mumbad: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    ASSET,
    CHOSEN,
    CORP,
    DURING_A_RUN,
    HARDWARE,
    HQ,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    PROTECTING,
    REZZED,
    RND,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    UPGRADE,
    AccessMore,
    Act,
    AddToScoreArea,
    AllotClicks,
    Args,
    AsAgenda,
    Bypass,
    CardType,
    Clicks,
    Condition,
    Counter,
    Credits,
    DamageType,
    Derez,
    Draw,
    Event,
    Faction,
    Forbid,
    FromOutside,
    GuessingGame,
    Hardware,
    Hosted,
    Install,
    Linger,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Printed,
    RemoveCounters,
    RemoveFromGame,
    Resource,
    Run,
    Span,
    Stat,
    Sub,
    SwitchIdentity,
    Target,
    Trash,
    Unless,
    Zone,
    about,
    at_the_door_of,
    caused_by_this,
    copy_of,
    current,
    facts,
    has,
    in_that_run,
    link,
    on_server,
    only,
    paid,
    play_only_if,
    there_is,
    this_turn,
    turn_of,
    when,
    when_you_breach,
    when_you_encounter_ice,
    yours,
)


class ChatterjeeUniversity(
    Resource,
    title="Chatterjee University",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10010",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    unique=True,
    influence=0,
    cost=1,
):
    study = paid(Clicks(1), Place(1, Counter.POWER))

    @paid(Clicks(1))
    async def graduate(self) -> None:
        """Install a program from the grip, for 1[credit] less per power counter on this. Then this
        loses 1 counter."""
        await self.do(Install(Target(1, PROGRAM & IN_GRIP), discount=self.counters(Counter.POWER)))
        await self.do(RemoveCounters(1, Counter.POWER))


class CorporateScandal(
    Event,
    title="Corporate Scandal",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10025",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=3,
):
    stays = current(RUNNER)
    scandal = Modifier(
        Stat.BAD_PUBLICITY,
        1,
        of=CORP,
        says="The Corp counts as having 1 more bad publicity, which can’t be removed.",
    )


class PopulistRally(
    Event,
    title="Populist Rally",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10026",),
    influence=0,
    cost=2,
):
    needs_a_venue = play_only_if(
        Condition(
            "a seedy card of yours is installed", there_is(INSTALLED & RUNNER_CARD & has(Sub.SEEDY))
        )
    )
    disrupt = PlayAbility(AllotClicks(-1, CORP))


class FreedomThroughEquality(
    Event,
    title='"Freedom Through Equality"',
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10045",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=3,
):
    class Equality(AsAgenda, points=1):
        pass

    stays = current(RUNNER)
    claim = when(facts.Stolen, phrase="When you steal an agenda")(AddToScoreArea(THIS, Equality))


class AksharaSareen(
    Resource,
    title="Akshara Sareen",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10046",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    extra_click = Modifier(Stat.ALLOTTED_CLICKS, 1)
    corps_click = Modifier(Stat.ALLOTTED_CLICKS, 1, of=CORP)


class Councilman(
    Resource,
    title="Councilman",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10047",),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=0,
):
    no_rezzing = Forbid(
        Act.REZ, of=CHOSEN, dormant=True, says="That card can’t be rezzed this turn."
    )

    @when(facts.Rezzed, about(ASSET | UPGRADE), order=Order.INTERACTIVE)
    async def veto(self, event: facts.Rezzed) -> None:
        """When an asset or upgrade is rezzed: you may pay its rez cost and trash this to derez it.
        It then can’t be rezzed this turn."""
        if self.matches(event.card, REZZED):
            cost = (Credits(self.stat(Stat.REZ_COST, event.card)), Trash(THIS))
            if await self.may_pay(cost, f"Derez {self.printed_on(event.card).title}?"):
                await self.do(Derez(event.card), this_turn(self.no_rezzing, event.card))


class SportsHopper(
    Hardware,
    title="Sports Hopper",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10064",),
    subtypes=(Sub.VEHICLE,),
    influence=0,
    cost=3,
):
    extra_link = link(1)
    escape = paid(Trash(THIS), Draw(3), matters=TAGGED & turn_of(CORP))


class Bazaar(
    Resource,
    title="Bazaar",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10065",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    influence=0,
    cost=1,
):
    def from_the_grip(self, event: facts.Installed) -> bool:
        return event.origin is Zone.HAND

    def silent_without_a_copy(self, event: facts.Installed) -> Order:
        copies = self.cards(IN_GRIP & copy_of(self.printed_on(event.was)))
        return Order.INTERACTIVE if copies else Order.SECRETLY_SILENT

    @when(facts.Installed, yours, about(HARDWARE), from_the_grip, order=silent_without_a_copy)
    async def bargain(self, event: facts.Installed) -> None:
        """When you install hardware out of the grip: you may install 1 more of the same name from
        there, at its cost."""
        copies = IN_GRIP & copy_of(self.printed_on(event.was))
        await self.do(Install(Target(1, copies, up_to=True)))


class Rebirth(
    Event,
    title="Rebirth",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10083",),
    influence=1,
    cost=0,
    deck_limit=1,
):
    @PlayAbility
    async def change(self) -> None:
        """Become a different identity of your faction. This card then leaves the game."""
        own = self.printed_on(self.identity(RUNNER))

        def is_kin(card: Printed) -> bool:
            return card.type is CardType.RUNNER_IDENTITY and card.faction is own.faction

        await self.do(SwitchIdentity(await self.do(FromOutside("a new identity", is_kin))))
        await self.do(RemoveFromGame(THIS))


class GuruDavinder(
    Resource,
    title="Guru Davinder",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10084",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=1,
):
    def is_net_or_meat(self, event: facts.WouldDamage) -> bool:
        return event.kind is not DamageType.CORE

    def of_some_damage(self, event: facts.Prevented) -> bool:
        return event.amount > 0  # CR 9.9.7f

    shield = when(facts.WouldDamage, is_net_or_meat)(
        Prevent(what="the damage"),
        order=Order.INTERACTIVE,
        says="Interrupt → All net and meat damage is prevented.",
    )
    fee = when(facts.Prevented, caused_by_this, of_some_damage, phrase="When this prevents any")(
        Unless(Trash(THIS), Credits(4))
    )


class TheTurningWheel(
    Resource,
    title="The Turning Wheel",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10085",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=1,
    cost=2,
):
    def stole_nothing(self, event: facts.RunEnds) -> bool:
        return not in_that_run(self, event, facts.Stolen)

    power_up = when(
        facts.RunEnds,
        on_server(HQ, RND),
        stole_nothing,
        phrase="When a run on HQ or R&D ends with no steal",
    )(Place(1, Counter.POWER), order=Order.SILENT)
    more_of_hq = when_you_breach(HQ)(AccessMore(1), dormant=True, order=Order.SILENT)
    more_of_rnd = when_you_breach(RND)(AccessMore(1), dormant=True, order=Order.SILENT)
    dig_hq = paid(
        Hosted(Counter.POWER, 2),
        Linger(more_of_hq, Span.RUN),
        only_if=DURING_A_RUN,
        matters=at_the_door_of(HQ),
    )
    dig_rnd = paid(
        Hosted(Counter.POWER, 2),
        Linger(more_of_rnd, Span.RUN),
        only_if=DURING_A_RUN,
        matters=at_the_door_of(RND),
    )


class RiggedResults(
    Event,
    title="Rigged Results",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10102",),
    influence=1,
    cost=0,
):
    slip_past = when_you_encounter_ice.only(about(CHOSEN))(
        Bypass(),
        first_each=Span.RUN,
        dormant=True,
        order=Order.INTERACTIVE,
        says="You bypass that ice, the first time that you encounter it.",
    )

    @PlayAbility
    async def rig_it(self) -> None:
        """Pay a hidden bid of 0 to 2[credit], which the Corp guesses. If it is wrong, pick a piece
        of ice and run its server, bypassing that ice the first time you encounter it."""
        if (await self.do(GuessingGame(2))).is_right:
            return
        for ice in await self.choose(Target(1, PROTECTING.called("ice", "on any server"))):
            if server := self.server_of(ice):
                self.say("chooses ", ice)
                await self.do(Run(only(server), during=[self.slip_past], args=Args(card=ice)))
