"""System Gateway: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    CORP_CARD,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    JUST_INWARD,
    RUNNER,
    RUNNER_CARD,
    THIS,
    YOU_INSTALLED_THIS_TURN,
    Act,
    AddToHand,
    Agenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    GainClicks,
    Ice,
    Ignoring,
    Install,
    Linger,
    Load,
    OneOf,
    Operation,
    Order,
    Place,
    PlayAbility,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Take,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    click_to_break,
    facts,
    hand_size,
    when_empty,
    when_rezzed,
    when_scored,
    when_this_server_is_approached,
    when_you_score_an_agenda,
    when_your_turn_begins,
)


class PrecisionDesign(
    CorpIdentity,
    title="Haas-Bioroid: Precision Design",
    faction=Faction.HAAS_BIOROID,
    printings=("30035",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=15,
):
    bigger_hand = hand_size(1)
    recover = when_you_score_an_agenda(
        AddToHand(Target(1, IN_ARCHIVES, up_to=True)), order=Order.INTERACTIVE
    )


class LuminalTransubstantiation(
    Agenda,
    title="Luminal Transubstantiation",
    faction=Faction.HAAS_BIOROID,
    printings=("30036",),
    subtypes=(Sub.RESEARCH,),
    deck_limit=1,
    advancement=3,
    points=2,
):
    no_scoring = Forbid(Act.SCORE, of=AGENDA, by=CORP, dormant=True)
    more_time = when_scored(GainClicks(3), Linger(no_scoring, Span.TURN), order=Order.SILENT)


class NicoCampaign(
    Asset,
    title="Nico Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("30037",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=2,
    cost=2,
    trash_cost=2,
):
    def silent_until_it_draws(self, event: facts.TurnBegins) -> Order:
        return Order.SILENT if self.counters(Counter.CREDIT) > 3 else Order.NORMAL

    load = when_rezzed(Load(9, Counter.CREDIT))
    exhausted = when_empty(Together(Trash(THIS), Draw(1)))
    payout = when_your_turn_begins(Take(3), order=silent_until_it_draws)


class Ansel10(
    Ice,
    title="Ansel 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("30038",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.DESTROYER),
    influence=3,
    cost=6,
    strength=4,
):
    hands_off = Forbid((Act.STEAL, Act.TRASH), of=CORP_CARD, by=RUNNER, dormant=True)

    click_through = click_to_break()
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD)))
    install = Subroutine(Install(Target(1, IN_HQ | IN_ARCHIVES, up_to=True)))
    protect = Subroutine(Linger(hands_off, Span.RUN))


class Bran10(
    Ice,
    title="Brân 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("30039",),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    influence=2,
    cost=6,
    strength=6,
):
    click_through = click_to_break()
    install = Subroutine(
        Install(
            Target(1, ICE & (IN_HQ | IN_ARCHIVES), up_to=True),
            to=JUST_INWARD,
            ignoring=Ignoring.ALL_COSTS,
        ),
        says="You may install ice from HQ or Archives just inward of this, with no install cost.",
    )
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class SeamlessLaunch(
    Operation,
    title="Seamless Launch",
    faction=Faction.HAAS_BIOROID,
    printings=("30040",),
    influence=2,
    cost=1,
):
    place = PlayAbility(
        Place(2, Counter.ADVANCEMENT, Target(1, INSTALLED & ~YOU_INSTALLED_THIS_TURN))
    )


class Sprint(
    Operation,
    title="Sprint",
    faction=Faction.HAAS_BIOROID,
    printings=("30041",),
    influence=1,
    cost=0,
):
    cycle = PlayAbility(
        Draw(3),
        ShuffleIn(Target(2, IN_HQ)),
        says="Draw 3 cards, then pick 2 in HQ to shuffle back into R&D.",
    )


class ManegarmSkunkworks(
    Upgrade,
    title="Manegarm Skunkworks",
    faction=Faction.HAAS_BIOROID,
    printings=("30042",),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=3,
):
    toll = when_this_server_is_approached(
        Unless(EndTheRun(), OneOf(Clicks(2), Credits(5))), order=Order.INTERACTIVE
    )
