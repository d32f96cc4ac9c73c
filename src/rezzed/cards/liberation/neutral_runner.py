"""Liberation: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    IN_GRIP,
    IN_HEAP,
    RUNNER,
    THIS,
    YOUR_TURN,
    Act,
    Counter,
    CreditSource,
    Draw,
    Event,
    Faction,
    Gain,
    InOrder,
    Install,
    Linger,
    Modes,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    RemoveTags,
    Resource,
    Run,
    Saying,
    ShuffleIn,
    Span,
    Sub,
    Target,
    facts,
    if_successful,
    threat,
    to,
    top_of_deck,
    when,
    when_installed,
    yours,
)


class BahiaBands(
    Event,
    title="Bahia Bands",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("34030",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=2,
):
    spend = CreditSource(
        to(Act.TRASH), perishable=True, dormant=True, says="Its credits can pay only trash costs."
    )
    reward = if_successful(
        Modes(
            2,
            Draw(2),
            Install(Target(1, IN_GRIP), discount=1),
            RemoveTags(1),
            Saying(
                "put 4[credit] on this card, for trash costs in this run",
                InOrder(Place(4, Counter.CREDIT), Linger(spend, Span.RUN)),
            ),
        ),
        order=Order.INTERACTIVE,
    )
    run = PlayAbility(Run(if_successful=reward))


class AshenEpilogue(
    Event,
    title="Ashen Epilogue",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("34094",),
    influence=2,
    cost=5,
):
    start_over = PlayAbility(
        ShuffleIn(IN_GRIP | IN_HEAP), RemoveFromGame(top_of_deck(RUNNER, 5)), Draw(5)
    )
    burn = PlayAbility(RemoveFromGame(THIS))


class ValentinaFerreiraCarvalho(
    Resource,
    title="Valentina Ferreira Carvalho",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("34095",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=2,
):
    refund = when(facts.TagsRemoved, yours, phrase="When you remove any tags")(
        Gain(1), order=Order.SILENT
    )
    welcome = when_installed(
        Modes(1, RemoveTags(1), Gain(2), up_to=True),
        provided=YOUR_TURN,
        while_=threat(3),
        order=Order.INTERACTIVE,
        says="When you install this on your own turn, if either player has 3 or more points: you "
        "may either gain 2[credit] or remove 1 tag.",
    )
