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
    Act,
    AddToHand,
    Agenda,
    Asset,
    Card,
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
    Text,
    Together,
    Trash,
    Unless,
    Upgrade,
    click_to_break,
    facts,
    hand_size,
    on_this_server,
    openly,
    when,
    when_empty,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    yours,
)

FROM_HQ_OR_ARCHIVES = (IN_HQ | IN_ARCHIVES).called("", "from HQ or Archives")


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
    recover = when(facts.Scored, yours)(
        AddToHand(Target(1, IN_ARCHIVES, up_to=True)),
        order=Order.INTERACTIVE,
        says="Each time you score: you may move 1 card in Archives to HQ.",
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
    install = Subroutine(Install(Target(1, FROM_HQ_OR_ARCHIVES, up_to=True)))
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
            Target(1, ICE & FROM_HQ_OR_ARCHIVES, up_to=True),
            to=JUST_INWARD,
            ignoring=Ignoring.ALL_COSTS,
        )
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
    def you_did_not_just_install(self: Text, card: Card) -> bool:
        installs = self.facts(facts.Installed)
        return not any(each.card == card.ref and each.side is self.you for each in installs)

    settled = openly(you_did_not_just_install, suffix="(not one you installed this turn)")
    place = PlayAbility(Place(2, Counter.ADVANCEMENT, Target(1, INSTALLED & settled)))


class Sprint(
    Operation,
    title="Sprint",
    faction=Faction.HAAS_BIOROID,
    printings=("30041",),
    influence=1,
    cost=0,
):
    cycle = PlayAbility(Draw(3), ShuffleIn(Target(2, IN_HQ)))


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
    toll = when(facts.ServerApproached, on_this_server, phrase="When this server is approached")(
        Unless(EndTheRun(), OneOf(Clicks(2), Credits(5))), order=Order.INTERACTIVE
    )
