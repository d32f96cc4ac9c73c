"""Borealis: NBN."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    AT_THE_DOOR,
    CHOSEN,
    IN_GRIP,
    IN_THIS_ROOT,
    INSTALLED,
    OPERATION,
    RESOURCE,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    YOUR_TURN,
    AddToScoreArea,
    Agenda,
    Args,
    AsAgenda,
    Asset,
    BreakLimit,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Fetch,
    Gain,
    Hosted,
    Ice,
    Linger,
    Lose,
    LoseAbilities,
    May,
    Modifier,
    Operation,
    Order,
    Place,
    PlaceAmong,
    PlayAbility,
    Reveal,
    Saying,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Together,
    Trash,
    Upgrade,
    can_be_advanced,
    costs_a_tag,
    facts,
    for_each,
    one_of,
    paid,
    per_tag,
    place_advancement,
    play_only_if,
    runner_has_tags,
    there_is,
    when_a_run_succeeds,
    when_accessed_while_installed,
    when_any_agenda_is_scored_or_stolen,
    when_encountered,
    when_rezzed_during_a_run_here,
    when_scored,
    when_your_turn_begins,
)


class PravdivostConsulting(
    CorpIdentity,
    title="Pravdivost Consulting: Political Solutions",
    faction=Faction.NBN,
    printings=("33048",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    spin = when_a_run_succeeds(place_advancement(optional=True), first_each=Span.TURN)


class ArtificialCryptocrash(
    Agenda,
    title="Artificial Cryptocrash",
    faction=Faction.NBN,
    printings=("33049",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    crash = when_scored(Lose(7, RUNNER))


class ChekistScion(
    Asset,
    title="Chekist Scion",
    faction=Faction.NBN,
    printings=("33050",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()
    ambush = when_accessed_while_installed(Tag(for_each(Counter.ADVANCEMENT, plus=1)))


class DragoIvanov(
    Asset,
    title="Drago Ivanov",
    faction=Faction.NBN,
    printings=("33051",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=4,
    cost=0,
    trash_cost=1,
):
    advanceable = can_be_advanced()
    tag = paid(Hosted(Counter.ADVANCEMENT, 2), Tag(1), only_if=YOUR_TURN)


class UbiquitousVig(
    Asset,
    title="Ubiquitous Vig",
    faction=Faction.NBN,
    printings=("33052",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=2,
    cost=1,
    trash_cost=4,
):
    advanceable = can_be_advanced()
    income = when_your_turn_begins(Gain(for_each(Counter.ADVANCEMENT)))


class Mestnichestvo(
    Ice,
    title="Mestnichestvo",
    faction=Faction.NBN,
    printings=("33053",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=5,
    strength=4,
):
    advanceable = can_be_advanced()
    toll = when_encountered(
        Saying("make the Runner lose 3[credit]", Lose(3, RUNNER)), cost=Hosted(Counter.ADVANCEMENT)
    )
    drain = Subroutine(Lose(3, RUNNER))
    end = Subroutine(EndTheRun())


class Vasilisa(
    Ice,
    title="Vasilisa",
    faction=Faction.NBN,
    printings=("33054",),
    subtypes=(Sub.SENTRY, Sub.OBSERVER),
    influence=2,
    cost=2,
    strength=2,
):
    build = when_encountered(place_advancement(), cost=Credits(1))
    tag = Subroutine(Tag(1))


class BackroomMachinations(
    Operation,
    title="Backroom Machinations",
    faction=Faction.NBN,
    printings=("33055",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=2,
):
    class Deal(AsAgenda, points=1):
        pass

    tag = costs_a_tag()
    claim = PlayAbility(AddToScoreArea(THIS, Deal))


class VladisibirskCityGrid(
    Upgrade,
    title="Vladisibirsk City Grid",
    faction=Faction.NBN,
    printings=("32006", "33056"),
    subtypes=(Sub.REGION,),
    influence=4,
    cost=3,
    trash_cost=4,
):
    neighbor = (~THIS & ADVANCEABLE & IN_THIS_ROOT).called(
        "other card", "in this root that can be advanced"
    )

    advanceable = can_be_advanced()
    push = paid(
        Hosted(Counter.ADVANCEMENT, 2),
        Place(2, Counter.ADVANCEMENT, Target(1, neighbor)),
        once_per=Span.TURN,
        matters=AT_THE_DOOR & RUN_ON_THIS_SERVER,
    )


class FreedomOfInformation(
    Agenda,
    title="Freedom of Information",
    faction=Faction.NBN,
    printings=("33112",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    easier = Modifier(Stat.ADVANCEMENT_REQUIREMENT, per_tag(-1))


class PostTruthDividend(
    Agenda,
    title="Post-Truth Dividend",
    faction=Faction.NBN,
    printings=("33113",),
    subtypes=(Sub.INITIATIVE,),
    advancement=2,
    points=1,
):
    draw = when_scored(Draw(1), optional=True)


class Gaslight(
    Asset,
    title="Gaslight",
    faction=Faction.NBN,
    printings=("33114",),
    influence=1,
    cost=0,
    trash_cost=2,
):
    fetch = when_your_turn_begins(Fetch(OPERATION), cost=Trash(THIS), order=Order.INTERACTIVE)


class VeraIvanovnaShuyskaya(
    Asset,
    title="Vera Ivanovna Shuyskaya",
    faction=Faction.NBN,
    printings=("33115",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=4,
    cost=3,
    trash_cost=3,
):
    grip_has_cards = Condition("the grip has a card", there_is(IN_GRIP))

    @when_any_agenda_is_scored_or_stolen(
        optional=True, only_if=grip_has_cards, order=Order.INTERACTIVE
    )
    async def censor(self, event: facts.Fact) -> None:
        """When any agenda is scored or stolen: you may have the grip shown, and then must pick 1
        of its cards to trash."""
        shown = await self.do(Reveal(IN_GRIP))
        await self.do(Trash(Target(1, one_of(*shown))))


class Klevetnik(
    Ice,
    title="Klevetnik",
    faction=Faction.NBN,
    printings=("33116",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=3,
    strength=3,
):
    blank = LoseAbilities(
        CHOSEN, dormant=True, says="That resource is blank through the Corp’s next turn."
    )

    @when_rezzed_during_a_run_here(cost=Gain(2, RUNNER))
    async def slander(self, event: facts.Rezzed) -> None:
        """When you rez this in a run on its server: you may give the Runner 2[credit], to leave 1
        installed resource with no abilities through the end of your next turn."""
        target = Target(1, INSTALLED & RESOURCE)
        for card in await self.choose(target, "choose a resource to lose its abilities"):
            self.say("blanks ", card, " through their next turn")
            await self.do(Linger(self.blank, Span.GAME, Args(card=card), through_your_turn=True))

    end = Subroutine(EndTheRun())


class UnsmilingTsarevna(
    Ice,
    title="Unsmiling Tsarevna",
    faction=Faction.NBN,
    printings=("33117",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=4,
    strength=2,
):
    limit = BreakLimit(1, dormant=True)
    frown = when_rezzed_during_a_run_here(
        Linger(limit, Span.RUN),
        cost=Gain(2, RUNNER),
        says="When you rez this in a run on its server: you may give the Runner 2[credit]. Then, "
        "until the run ends, only 1 of its printed subroutines can be broken per encounter.",
    )
    tag = Subroutine(Tag(1))
    damage = Subroutine(Damage(2, DamageType.NET))
    draw = Subroutine(May(Draw(2)))


class NonequivalentExchange(
    Operation,
    title="Nonequivalent Exchange",
    faction=Faction.NBN,
    printings=("33118",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=2,
):
    profit = PlayAbility(
        Gain(5), May(Saying("give both players 2[credit] each", Together(Gain(2), Gain(2, RUNNER))))
    )


class ShipmentFromVladisibirsk(
    Operation,
    title="Shipment from Vladisibirsk",
    faction=Faction.NBN,
    printings=("33119",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=1,
):
    requirement = play_only_if(runner_has_tags(2))
    deliver = PlayAbility(PlaceAmong(4, Counter.ADVANCEMENT, INSTALLED & ADVANCEABLE))
