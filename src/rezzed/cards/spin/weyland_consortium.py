"""Spin: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    CORP,
    HARDWARE,
    HQ,
    IN_RND,
    INSTALLED,
    OUTERMOST_ICE,
    PROGRAM,
    RAN_LAST_TURN,
    RESOURCE,
    RUNNER,
    THIS,
    Act,
    Agenda,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Increase,
    Lose,
    LoseSubroutines,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveBadPublicity,
    Stat,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    at_this_server,
    can_be_advanced,
    costing_at_most,
    double,
    facts,
    for_each,
    has,
    paid,
    per,
    per_bad_publicity,
    play_only_if,
    remote_only,
    there_is,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_rezzed,
    when_scored,
    when_stolen,
    yours,
)


class GeothermalFracking(
    Agenda,
    title="Geothermal Fracking",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04017",),
    subtypes=(Sub.EXPANSION, Sub.LIABILITY),
    advancement=4,
    points=2,
):
    load = when_scored(Place(2, Counter.AGENDA), order=Order.SILENT)
    frack = paid((Clicks(1), Hosted(Counter.AGENDA)), Together(Gain(7), TakeBadPublicity(1)))


class Swarm(
    Ice,
    title="Swarm",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04018",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.LIABILITY),
    influence=4,
    cost=8,
    strength=5,
):
    scandal = when_rezzed(TakeBadPublicity(1))
    advanceable = can_be_advanced()
    sting = Subroutine(Unless(Trash(Target(1, INSTALLED & PROGRAM)), Credits(3)), dormant=True)
    stings = GainSubroutines(sting, times=for_each(Counter.ADVANCEMENT))


class TheCleaners(
    Agenda,
    title="The Cleaners",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04036", "20080"),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=3,
):
    def is_meat(self, event: facts.WouldDamage) -> bool:
        """Even if it has been lowered to 0 or less (CR 9.9.7a)."""
        return event.kind is DamageType.MEAT

    clean = when(facts.WouldDamage, yours, is_meat)(
        Increase(1), order=Order.SILENT, says="Each time you do meat damage, do 1 more."
    )


class ElizabethMills(
    Asset,
    title="Elizabeth Mills",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04037", "20082", "25128"),
    subtypes=(Sub.EXECUTIVE, Sub.LIABILITY),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=1,
):
    goodwill = when_rezzed(RemoveBadPublicity(1))
    demolish = paid(
        (Clicks(1), Trash(THIS)),
        Trash(Target(1, INSTALLED & has(Sub.LOCATION) & RESOURCE)),
        TakeBadPublicity(1),
    )


class OffTheGrid(
    Upgrade,
    title="Off the Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04038",),
    influence=3,
    cost=6,
    trash_cost=0,
):
    berth = remote_only()
    hidden = Forbid(Act.RUN, at_this_server, says="No run can begin on this server.")
    traced = when_a_run_succeeds_on(HQ)(Trash(THIS))


class Ireress(
    Ice,
    title="Ireress",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04057",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=0,
    strength=2,
):
    drain = Subroutine(Lose(1, RUNNER), dormant=True)
    drains = GainSubroutines(drain, times=per_bad_publicity())


class PowerShutdown(
    Operation,
    title="Power Shutdown",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04058",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=1,
):
    requirement = play_only_if(RAN_LAST_TURN)

    @PlayAbility
    async def shut_down(self) -> None:
        """Pick a number, and trash so many cards off the top of R&D. The Runner picks and trashes
        1 installed hardware or program that costs no more than that."""
        prompt = "Trash how many cards from the top of R&D?"
        amount = await self.choose_number(prompt, 0, len(self.cards(IN_RND)))
        most = len(await self.do(Trash(top_of_deck(CORP, amount))))
        cheap = costing_at_most(most)
        await self.do(Trash(Target(1, INSTALLED & (PROGRAM | HARDWARE) & cheap), by=RUNNER))


class CurtainWall(
    Ice,
    title="Curtain Wall",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04078",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=14,
    strength=6,
):
    rampart = Modifier(
        Stat.STRENGTH,
        4,
        while_=Condition("it is its server’s outermost ice", there_is(THIS & OUTERMOST_ICE)),
    )
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())
    end_3 = Subroutine(EndTheRun())


class PunitiveCounterstrike(
    Operation,
    title="Punitive Counterstrike",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04079", "20091", "25138", "31078"),
    subtypes=(Sub.BLACK_OPS,),
    influence=2,
    cost=3,
):
    def points_stolen(self) -> int:
        steals = self.last_turn(RUNNER, facts.Stolen)
        return sum(self.printed_on(each.was).points or 0 for each in steals)

    trace = PlayAbility(
        Trace(
            5,
            Damage(
                per("printed point stolen in the Runner’s last turn", points_stolen),
                DamageType.MEAT,
            ),
        )
    )


class GRNDL(
    CorpIdentity,
    title="GRNDL: Power Unleashed",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04097",),
    subtypes=(Sub.DIVISION, Sub.LIABILITY),
    minimum_deck_size=45,
    influence_limit=10,
):
    funded = Modifier(Stat.STARTING_CREDITS, 10, sets=True, says="You begin with 10[credit].")
    notorious = Modifier(Stat.STARTING_BAD_PUBLICITY, 1, says="You begin with 1 bad publicity.")


class VulcanCoverup(
    Agenda,
    title="Vulcan Coverup",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04098",),
    subtypes=(Sub.SECURITY, Sub.LIABILITY),
    advancement=3,
    points=1,
):
    damage = when_scored(Damage(2, DamageType.MEAT))
    scandal = when_stolen(TakeBadPublicity(1))


class GRNDLRefinery(
    Asset,
    title="GRNDL Refinery",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04099", "20083"),
    subtypes=(Sub.FACILITY,),
    influence=2,
    cost=0,
    trash_cost=2,
):
    advanceable = can_be_advanced()
    cash_out = paid((Clicks(1), Trash(THIS)), Gain(for_each(Counter.ADVANCEMENT, 4)))


class Hive(
    Ice,
    title="Hive",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04117", "20087"),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=5,
    strength=3,
):
    dwindle = LoseSubroutines(
        per("point", lambda self: max(self.points_of(CORP), 0)),
        says="Each point that you have takes away 1 of the subroutines below.",
    )
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())
    end_3 = Subroutine(EndTheRun())
    end_4 = Subroutine(EndTheRun())
    end_5 = Subroutine(EndTheRun())


class WitnessTampering(
    Operation,
    title="Witness Tampering",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("04118",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=1,
    cost=4,
):
    extra_click = double()
    tamper = PlayAbility(RemoveBadPublicity(2, up_to=True))
