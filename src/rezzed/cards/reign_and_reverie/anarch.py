"""Reign and Reverie: Anarch."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    ARCHIVES,
    CORP,
    HARDWARE,
    HQ,
    IN_GRIP,
    IN_HEAP,
    PROGRAM,
    RND,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AddToHand,
    BreachServer,
    Break,
    Card,
    Clicks,
    Condition,
    Counter,
    Credits,
    Event,
    Faction,
    Gain,
    Hardware,
    Hosted,
    Lose,
    Modifier,
    Order,
    PayAnotherWay,
    Place,
    PlayAbility,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Trash,
    about,
    by_face,
    facts,
    for_each,
    if_successful,
    interface,
    later_this_run,
    memory,
    on_server,
    only,
    paid,
    when,
    when_a_run_succeeds_on,
    when_your_turn_begins,
)


class Cradle(
    Program,
    title="Cradle",
    faction=Faction.ANARCH,
    printings=("22006",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=4,
    memory=1,
    strength=5,
):
    weaker = Modifier(Stat.STRENGTH, for_each(IN_GRIP, -1))
    break_code_gate = interface(Credits(2), Break(ANY_NUMBER, Sub.CODE_GATE))


class District99(
    Resource,
    title="District 99",
    faction=Faction.ANARCH,
    printings=("22007",),
    subtypes=(Sub.LOCATION, Sub.SEEDY),
    unique=True,
    influence=3,
    cost=3,
):
    def is_of_your_faction(self: Text, card: Card) -> bool:
        faction = self.printed_on(self.identity(RUNNER)).faction
        return self.printed_on(card).faction is faction and not faction.is_neutral

    power_up = when(
        facts.Trashed,
        about(PROGRAM | HARDWARE),
        phrase="When a program or hardware is trashed from anywhere",
    )(Place(1, Counter.POWER), first_each=Span.TURN, optional=True)
    recover = paid(
        (Clicks(1), Hosted(Counter.POWER, 3)),
        AddToHand(
            Target(1, by_face(is_of_your_faction, suffix="of your identity’s faction") & IN_HEAP)
        ),
    )


class DivideAndConquer(
    Event,
    title="Divide and Conquer",
    faction=Faction.ANARCH,
    printings=("22002",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=3,
):
    onward = when(
        facts.BreachEnds, on_server(ARCHIVES), phrase="After you breach Archives", dormant=True
    )(BreachServer(HQ, root=False), BreachServer(RND, root=False), order=Order.LAST)
    conquer = if_successful(
        later_this_run(onward),
        order=Order.SILENT,
        says="If it succeeds, you breach HQ and then R&D after Archives, but not their roots.",
    )
    run = PlayAbility(Run(only(ARCHIVES), if_successful=conquer))


class GuineaPig(
    Event,
    title="Guinea Pig",
    faction=Faction.ANARCH,
    printings=("22003",),
    influence=3,
    cost=4,
):
    volunteer = PlayAbility(Trash(IN_GRIP), Gain(10))


class HijackedRouter(
    Hardware,
    title="Hijacked Router",
    faction=Faction.ANARCH,
    printings=("22005",),
    unique=True,
    influence=2,
    cost=2,
):
    toll = when(facts.ServerCreated, phrase="When the Corp creates a server")(Lose(1, CORP))
    crash = when_a_run_succeeds_on(ARCHIVES)(
        Lose(3, CORP),
        cost=Trash(THIS),
        says="When a run on Archives succeeds: you may trash this to make the Corp lose 3[credit].",
    )


class NathanielGnatHall(
    RunnerIdentity,
    title='Nathaniel "Gnat" Hall: One-of-a-Kind',
    faction=Faction.ANARCH,
    printings=("22001",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    travel_light = when_your_turn_begins(
        Gain(1),
        only_if=Condition(
            "the grip has at most 2 cards", lambda self: len(self.cards(IN_GRIP)) <= 2
        ),
        order=Order.FIRST,
        says="When your turn begins: if you hold at most 2 cards, gain 1[credit].",
    )


class Patchwork(
    Hardware,
    title="Patchwork",
    faction=Faction.ANARCH,
    printings=("22004", "25009"),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=4,
):
    extra_memory = memory(1)
    scrap = PayAnotherWay(
        (Act.PLAY, Act.INSTALL),
        Trash(Target(1, IN_GRIP)),
        worth=2,
        of=RUNNER_CARD,
        once_per=Span.TURN,
        says="Once per turn, as you play or install a card: you may take 2[credit] off its cost, "
        "by trashing another card from the grip.",
    )
