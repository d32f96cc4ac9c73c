"""Spin: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    EVENT,
    HAS_BAD_PUBLICITY,
    HQ,
    ICE,
    THIS,
    UNREZZED,
    Act,
    BreachServer,
    CreditSource,
    Draw,
    Event,
    Expose,
    Faction,
    Forbid,
    Gain,
    Hardware,
    Ignoring,
    LoseClicks,
    Order,
    PlayAbility,
    Recurring,
    Resource,
    Run,
    Span,
    Sub,
    Tag,
    Target,
    Trash,
    Waive,
    double,
    facts,
    has,
    paid,
    play_only_if,
    to,
    when,
    when_a_run_succeeds,
    when_your_turn_begins,
)


class JohnMasanori(
    Resource,
    title="John Masanori",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("04009", "25064"),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=2,
):
    reward = when_a_run_succeeds(Draw(1), first_each=Span.TURN)
    blame = when(facts.RunUnsuccessful, phrase="When a run is unsuccessful")(
        Tag(1), first_each=Span.TURN
    )


class PrepaidVoicePAD(
    Hardware,
    title="Prepaid VoicePAD",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("04029", "29008", "31038"),
    subtypes=(Sub.GEAR,),
    influence=0,
    cost=2,
):
    credit = Recurring(1)
    spend = CreditSource(
        to(Act.PLAY, EVENT), perishable=True, says="It can pay only for playing events."
    )


class RaymondFlint(
    Resource,
    title="Raymond Flint",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("04049",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=2,
):
    raid = when(facts.BadPublicityTaken, phrase="When the Corp takes bad publicity")(
        BreachServer(HQ, root=False), order=Order.INTERACTIVE
    )
    snoop = paid(Trash(THIS), Expose(Target(1, UNREZZED)))


class StarlightCrusadeFunding(
    Resource,
    title="Starlight Crusade Funding",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("04069",),
    influence=0,
    cost=1,
):
    tithe = when_your_turn_begins(LoseClicks(1), order=Order.SILENT)
    waiver = Waive(
        Act.PLAY,
        Ignoring.ADDITIONAL_COSTS,
        of=EVENT & has(Sub.DOUBLE),
        says="Your double events have no additional costs.",
    )


class Blackmail(
    Event,
    title="Blackmail",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("04089",),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=1,
):
    needs_dirt = play_only_if(HAS_BAD_PUBLICITY)
    no_rezzing = Forbid(Act.REZ, of=ICE, dormant=True)
    run = PlayAbility(Run(during=[no_rezzing]))


class LuckyFind(
    Event,
    title="Lucky Find",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("04109", "29007"),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=3,
):
    extra_click = double()
    gain = PlayAbility(Gain(9))
