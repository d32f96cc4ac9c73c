"""Vantage Point: NBN."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    AGENDA,
    ALL,
    AT_THE_DOOR,
    ICE,
    IN_A_ROOT,
    IN_ARCHIVES,
    IN_THIS_ROOT,
    INSTALLED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Agenda,
    Asset,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Either,
    EndTheRun,
    Faction,
    Fetch,
    Ice,
    Load,
    Lose,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveBadPublicity,
    RemoveCounters,
    RemoveTags,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    double,
    facts,
    has,
    has_happened,
    paid,
    per,
    this,
    trash_when_empty,
    when,
    when_encountered,
    when_rezzed,
    when_scored_or_stolen,
    when_you_score_an_agenda,
    when_your_action_phase_ends,
    when_your_turn_begins,
    when_your_turn_ends,
)


class EditorialDivision(
    CorpIdentity,
    title="Editorial Division: Ad Nihilum",
    faction=Faction.NBN,
    printings=("36046",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    dirt = ~AGENDA & (has(Sub.BLACK_OPS) | has(Sub.GRAY_OPS) | has(Sub.LIABILITY))

    dig = when(facts.BadPublicityTaken, phrase="When you take bad publicity")(
        Fetch(dirt.called("black ops, gray ops or liability card", "(not an agenda)")),
        optional=True,
        first_each=Span.TURN,
    )


class WitchHunt(
    Agenda,
    title="Witch Hunt",
    faction=Faction.NBN,
    printings=("36047",),
    subtypes=(Sub.INITIATIVE, Sub.LIABILITY),
    advancement=4,
    points=2,
):
    scandal = when_scored_or_stolen(TakeBadPublicity(1))
    accuse = when_your_action_phase_ends(
        Together(RemoveTags(ALL), Tag(3)),
        provided=has_happened("you scored this in the current turn", facts.Scored, this),
        order=Order.INTERACTIVE,
        says="As your action phase ends on the turn that you score this: clear the Runner’s tags, "
        "and give them 3 new ones.",
    )


class MagistrateRevontulet(
    Asset,
    title="Magistrate Revontulet",
    faction=Faction.NBN,
    printings=("36048",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=3,
):
    toll = AdditionalCost(Act.STEAL, Credits(3), of=AGENDA)
    fine = when_you_score_an_agenda(Lose(3, RUNNER))


class NihiloAgent(
    Asset,
    title="Nihilo Agent",
    faction=Faction.NBN,
    printings=("36049",),
    subtypes=(Sub.ENFORCER, Sub.LIABILITY),
    influence=2,
    cost=1,
    trash_cost=3,
):
    load = when_rezzed(Load(3, Counter.POWER))
    exhausted = trash_when_empty()
    retract = when_your_turn_begins(
        Together(RemoveTags(1), RemoveBadPublicity(1)), order=Order.INTERACTIVE
    )
    smear = when_your_turn_ends(
        Together(Tag(1), TakeBadPublicity(1), RemoveCounters(1, Counter.POWER))
    )


class Grubber(
    Ice,
    title="Grubber",
    faction=Faction.NBN,
    printings=("36050",),
    subtypes=(Sub.BARRIER, Sub.LIABILITY),
    influence=3,
    cost=5,
    strength=5,
):
    def on_a_central(self, event: facts.Rezzed) -> bool:
        server = self.server_of(event.was)
        return server is not None and server.is_central

    scandal = when(
        facts.Rezzed, this, on_a_central, phrase="When you rez this on a central server"
    )(TakeBadPublicity(1))
    toll_1 = Subroutine(Unless(EndTheRun(), Credits(3)))
    toll_2 = Subroutine(Unless(EndTheRun(), Credits(3)))


class Lethe(
    Ice,
    title="Lethe",
    faction=Faction.NBN,
    printings=("36051",),
    subtypes=(Sub.SENTRY, Sub.OBSERVER),
    influence=2,
    cost=9,
    strength=6,
):
    tag = when(facts.Bypassed, this).or_when(
        when(facts.FullyBroken, this), "When this is bypassed, or fully broken"
    )(Tag(1))

    @Subroutine
    async def recycle(self) -> None:
        """You may return a card in Archives to R&D, on top or at the bottom."""
        prompt = "you may choose a card in Archives to return to R&D"
        for card in await self.choose(Target(1, IN_ARCHIVES, up_to=True), prompt):
            top = await self.choose_among("Where in R&D?", {"Top": True, "Bottom": False})
            await self.do(AddToDeck(card, top=top))

    bounce = Subroutine(AddToHand(Target(1, INSTALLED & RUNNER_CARD)))


class Paywall(
    Ice,
    title="Paywall",
    faction=Faction.NBN,
    printings=("36052",),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=1,
    strength=1,
):
    drain = when_encountered(Lose(1, RUNNER))
    toll = Subroutine(Unless(EndTheRun(), Credits(1)))


class FloodTheMarket(
    Operation,
    title="Flood the Market",
    faction=Faction.NBN,
    printings=("36053",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=3,
):
    def outlets(self) -> int:
        iced = {self.server_of(card) for card in self.cards(ICE)}
        filled = {self.server_of(card) for card in self.cards(IN_A_ROOT)}
        return sum(each.is_remote and each in iced & filled for each in self.servers)

    extra_click = double()
    flood = PlayAbility(
        Place(
            per("iced remote with a card in its root", outlets),
            Counter.ADVANCEMENT,
            Target(1, INSTALLED & ADVANCEABLE),
        ),
        says="Count the remote servers that have both ice and a card in the root. Put that many "
        "advancement counters on 1 installed card that can be advanced.",
    )


class Scapegoat(
    Operation,
    title="Scapegoat",
    faction=Faction.NBN,
    printings=("36054",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=0,
):
    blame = PlayAbility(
        Either(
            RemoveBadPublicity(2),
            ShuffleIn(Target(1, INSTALLED & RUNNER_CARD)),
            chooser=RUNNER,
        ),
        says="The Runner picks one: you remove 2 bad publicity; or an installed Runner card that "
        "you pick is shuffled into the stack.",
    )


class HypeMachine(
    Upgrade,
    title="Hype Machine",
    faction=Faction.NBN,
    printings=("36055",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=3,
    cost=6,
    trash_cost=2,
):
    def is_big_news(self) -> bool:
        return bool(self.facts(facts.Scored) or self.facts(facts.Stolen))

    cheaper = Modifier(
        Stat.REZ_COST,
        -6,
        while_=Condition("this turn has had a score or a steal", is_big_news),
        says="Costs 6[credit] less to rez once this turn has had a score or a steal.",
    )
    hype = paid(
        Trash(THIS),
        Place(1, Counter.ADVANCEMENT, Target(1, IN_THIS_ROOT & ADVANCEABLE)),
        matters=AT_THE_DOOR & RUN_ON_THIS_SERVER,
    )
