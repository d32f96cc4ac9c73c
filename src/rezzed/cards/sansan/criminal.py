"""SanSan: Criminal."""

from rezzed.cards.vocabulary import (
    ASSET,
    CORP,
    HQ,
    ICEBREAKER,
    IN_A_REMOTE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    RESOURCE,
    REZZED,
    RUNNER,
    TAGGED,
    THIS,
    TURN_IS_ENDING,
    UNREZZED,
    UPGRADE,
    Arrange,
    BreachServer,
    Break,
    Chooses,
    Clicks,
    Counter,
    DamageType,
    Derez,
    Draw,
    Event,
    Expose,
    Faction,
    Hardware,
    Hosted,
    Ignoring,
    Install,
    Lose,
    Modifier,
    Order,
    Pick,
    Place,
    PlayAbility,
    Prevent,
    Program,
    RemoveTags,
    Resource,
    Reveal,
    Rez,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    by,
    cloud,
    double,
    facts,
    for_each,
    interface,
    link,
    one_of,
    paid,
    priority,
    suffer_on_install,
    this,
    top_of_deck,
    when,
    when_a_run_succeeds,
    when_a_run_succeeds_on_a_central,
    when_installed,
    when_your_turn_begins,
    yours,
)


def _stronger_per_icebreaker() -> Modifier:
    return Modifier(Stat.STRENGTH, for_each(INSTALLED & ICEBREAKER))


class Spike(
    Program,
    title="Spike",
    faction=Faction.CRIMINAL,
    printings=("08004",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER, Sub.CLOUD),
    influence=2,
    cost=1,
    memory=1,
    strength=0,
):
    weightless = cloud()
    teamwork = _stronger_per_icebreaker()
    break_barrier = interface(Trash(THIS), Break(3, Sub.BARRIER))


class EnhancedVision(
    Resource,
    title="Enhanced Vision",
    faction=Faction.CRIMINAL,
    printings=("08005",),
    subtypes=(Sub.GENETICS,),
    unique=True,
    influence=3,
    cost=1,
):
    @when_a_run_succeeds(first_each=Span.TURN)
    async def glimpse(self, event: facts.RunSuccessful) -> None:
        """At each turn’s first successful run: the Corp shows a random card of HQ."""
        await self.do(Reveal(Target(1, IN_HQ, at_random=True)), by=CORP)


class CareerFair(
    Event,
    title="Career Fair",
    faction=Faction.CRIMINAL,
    printings=("08023", "25022", "31015"),
    influence=1,
    cost=0,
):
    hire = PlayAbility(Install(Target(1, RESOURCE & IN_GRIP), discount=3))


class DormComputer(
    Hardware,
    title="Dorm Computer",
    faction=Faction.CRIMINAL,
    printings=("08024",),
    influence=1,
    cost=0,
):
    load = when_installed(Place(4, Counter.POWER), order=Order.SILENT)
    anonymous = when(facts.WouldTag, dormant=True)(
        Prevent(what="the tags"), says="Every tag is prevented."
    )
    run = paid((Clicks(1), Hosted(Counter.POWER)), Run(during=[anonymous]))


class TitaniumRibs(
    Hardware,
    title="Titanium Ribs",
    faction=Faction.CRIMINAL,
    printings=("08045",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=2,
    cost=1,
):
    surgery = suffer_on_install(2, DamageType.MEAT)
    brace = Chooses(Pick.DAMAGE, says="You pick which cards any damage trashes, this card’s too.")


class Crowbar(
    Program,
    title="Crowbar",
    faction=Faction.CRIMINAL,
    printings=("08046",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.CLOUD),
    influence=2,
    cost=1,
    memory=1,
    strength=0,
):
    weightless = cloud()
    teamwork = _stronger_per_icebreaker()
    break_code_gate = interface(Trash(THIS), Break(3, Sub.CODE_GATE))


class ArmandGeistWalker(
    RunnerIdentity,
    title='Armand "Geist" Walker: Tech Lord',
    faction=Faction.CRIMINAL,
    printings=("08063",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    salvage = when(
        facts.TrashAbilityUsed, yours, phrase="When you trash a card to pay for its own ability"
    )(Draw(1))


class DriveBy(
    Event,
    title="Drive By",
    faction=Faction.CRIMINAL,
    printings=("08064",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=0,
):
    extra_click = double()

    @PlayAbility
    async def hit(self) -> None:
        """Expose a card in a remote root. If that shows an asset or upgrade, trash it."""
        rooted = (IN_A_ROOT & IN_A_REMOTE).called("card", "in a remote root")
        exposed = await self.do(Expose(Target(1, rooted)))
        await self.do(Trash(one_of(*exposed) & (ASSET | UPGRADE)))


class Forger(
    Hardware,
    title="Forger",
    faction=Faction.CRIMINAL,
    printings=("08065",),
    subtypes=(Sub.CONSOLE,),
    influence=1,
    cost=1,
):
    extra_link = link(1)
    dodge = paid(Trash(THIS), Prevent(1, "tag"), interrupts=(facts.WouldTag,))
    untag = paid(Trash(THIS), RemoveTags(1), matters=TAGGED & TURN_IS_ENDING)


class Shiv(
    Program,
    title="Shiv",
    faction=Faction.CRIMINAL,
    printings=("08066",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.CLOUD),
    influence=2,
    cost=0,
    memory=1,
    strength=0,
):
    weightless = cloud()
    teamwork = _stronger_per_icebreaker()
    break_sentry = interface(Trash(THIS), Break(3, Sub.SENTRY))


class GangSign(
    Resource,
    title="Gang Sign",
    faction=Faction.CRIMINAL,
    printings=("08067",),
    subtypes=(Sub.VIRTUAL,),
    influence=3,
    cost=1,
):
    raid = when(facts.Scored, phrase="When the Corp scores")(
        BreachServer(HQ, root=False), order=Order.INTERACTIVE
    )


class MuertosGangMember(
    Resource,
    title="Muertos Gang Member",
    faction=Faction.CRIMINAL,
    printings=("08068",),
    subtypes=(Sub.CONNECTION,),
    influence=2,
    cost=0,
):
    @when_installed(order=Order.INTERACTIVE)
    async def intimidate(self, event: facts.Installed) -> None:
        """When you install this: the Corp has to derez a card of their choice."""
        await self.do(Derez(Target(1, REZZED)), by=CORP)

    @when(facts.Uninstalled, this)
    async def relent(self, event: facts.Uninstalled) -> None:
        """When this is uninstalled: the Corp may rez any 1 card, paying only additional costs."""
        rez = Rez(Target(1, UNREZZED, up_to=True), ignoring=Ignoring.INHERENT_COST)
        await self.do(rez, by=CORP)

    leave = paid(Trash(THIS), Draw(1))


class DrugDealer(
    Resource,
    title="Drug Dealer",
    faction=Faction.CRIMINAL,
    printings=("08083",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=1,
):
    def first_if_broke(self, event: facts.TurnBegins) -> Order:
        return Order.NORMAL if self.credits_of(RUNNER) else Order.FIRST

    dues = when_your_turn_begins(Lose(1), order=first_if_broke)
    deal = when(facts.TurnBegins, by(CORP), phrase="When the Corp’s turn begins")(Draw(1))


class Rolodex(
    Resource,
    title="Rolodex",
    faction=Faction.CRIMINAL,
    printings=("08084",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    sort = when_installed(Arrange(top_of_deck(RUNNER, 5)))
    spill = when(facts.Trashed, this, phrase="When this is trashed from play")(
        Trash(top_of_deck(RUNNER, 3))
    )


class LaramyFisk(
    RunnerIdentity,
    title="Laramy Fisk: Savvy Investor",
    faction=Faction.CRIMINAL,
    printings=("08104",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    invest = when_a_run_succeeds_on_a_central(
        Draw(1, CORP),
        optional=True,
        first_each=Span.TURN,
        order=Order.INTERACTIVE,
        says="When a run on a central first succeeds each turn: you may make the Corp draw 1.",
    )


class FiskInvestmentSeminar(
    Event,
    title="Fisk Investment Seminar",
    faction=Faction.CRIMINAL,
    printings=("08105",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=0,
):
    first_click = priority()
    lecture = PlayAbility(Together(Draw(3), Draw(3, CORP)))
