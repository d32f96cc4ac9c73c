"""Terminal Directive: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    APPROACHING_ICE,
    DURING_A_RUN,
    IN_GRIP,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RUNNER,
    STOLE_LAST_TURN,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Divert,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Hosted,
    Ice,
    If,
    Linger,
    May,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    Reveal,
    Saying,
    Search,
    Span,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Upgrade,
    Zone,
    about,
    by_means_of,
    can_be_advanced,
    double,
    facts,
    has,
    hosting,
    on_this_server,
    openly,
    paid,
    per_bad_publicity,
    play_only_if,
    stronger_per,
    top_of_deck,
    when,
    when_scored,
    when_the_runner_trashes_this,
    when_your_turn_begins,
)


class Skorpios(
    CorpIdentity,
    title="Skorpios Defense Systems: Persuasive Power",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13041",),
    subtypes=(Sub.SUBSIDIARY,),
    minimum_deck_size=40,
    influence_limit=15,
):
    def is_fair_game(self, card: Card) -> bool:
        is_used = any(each.cause == self.ref for each in self.facts(facts.Diverted))
        return card.owner is RUNNER and not is_used

    prey = openly(is_fair_game, adjective="Runner")

    erase = when(facts.WouldTrash, about(prey), order=Order.SILENT)(
        Divert(Target(1, prey, up_to=True), Zone.REMOVED),
        says="Once per turn, as Runner cards are trashed from anywhere: you may see them, and have "
        "one leave the game and not reach the heap.",
    )


class Colossus(
    Ice,
    title="Colossus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13048", "26124"),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=6,
    strength=4,
):
    advanceable = can_be_advanced()
    stronger = stronger_per(Counter.ADVANCEMENT)
    tag = Subroutine(
        If(hosting(3, Counter.ADVANCEMENT), Tag(2), Tag(1)),
        says="Tag the Runner once, or twice if this has at least 3 advancement counters.",
    )

    @Subroutine
    async def crush(self) -> None:
        """Trash an installed program. If this has at least 3 advancement counters, an installed
        resource goes with it."""
        doomed = await self.choose(Target(1, INSTALLED & PROGRAM), "choose a program to trash")
        if self.counters(Counter.ADVANCEMENT) >= 3:
            doomed += await self.choose(
                Target(1, INSTALLED & RESOURCE), "choose a resource to trash"
            )
        await self.do(Trash(doomed))  # Both at once (CR 9.12.2a).


class Bloodletter(
    Ice,
    title="Bloodletter",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13047",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=3,
    strength=4,
):
    # As a target, it is a choice only if there are 2 cards to trash (CR 9.12.3c).
    top_two = Target(2, top_of_deck(RUNNER, 2))

    bleed = Subroutine(
        Either(
            Trash(Target(1, INSTALLED & PROGRAM)),
            Saying("trash the stack’s top 2 cards", Trash(top_two)),
            chooser=RUNNER,
            must=True,
        ),
        says="The Runner picks one that they can do in full: trash an installed program, or trash "
        "2 cards off the stack.",
    )


class Graft(
    Agenda,
    title="Graft",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13044",),
    advancement=5,
    points=3,
):
    @when_scored(optional=True, order=Order.INTERACTIVE)
    async def procure(self, event: facts.Scored) -> None:
        """When you score this: you may find as many as 3 cards in R&D, shuffle, show them and put
        them in HQ."""
        found = await self.do(Search(count=3, up_to=True))
        await self.do(Reveal(found))
        await self.do(AddToHand(found))


class Hailstorm(
    Ice,
    title="Hailstorm",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13049",),
    subtypes=(Sub.BARRIER,),
    influence=4,
    cost=6,
    strength=5,
):
    erase = Subroutine(
        RemoveFromGame(Target(1, IN_HEAP)), says="Pick a card in the heap. It leaves the game."
    )
    end = Subroutine(EndTheRun())


class Hortum(
    Ice,
    title="Hortum",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13050", "25133", "31076"),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=4,
    strength=4,
):
    in_bloom = hosting(3, Counter.ADVANCEMENT)

    advanceable = can_be_advanced()
    thorny = Forbid(
        Act.BREAK,
        by_means_of(has(Sub.AI) & PROGRAM),
        of=THIS,
        while_=in_bloom,
        says="No AI program can break this while it has at least 3 advancement counters.",
    )
    gain = Subroutine(If(in_bloom, Gain(4), Gain(1)))

    @Subroutine
    async def harvest(self) -> None:
        """If this has at least 3 advancement counters, find as many as 2 cards in R&D, shuffle, and
        put them in HQ unseen. Either way, end the run."""
        if self.in_bloom(self):
            await self.do(AddToHand(await self.do(Search(count=2, up_to=True))))
        await self.do(EndTheRun())


class HunterSeeker(
    Operation,
    title="Hunter Seeker",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13051",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=2,
    cost=2,
):
    extra_click = double()
    requirement = play_only_if(STOLE_LAST_TURN)
    strike = PlayAbility(Trash(Target(1, INSTALLED)))


class IllegalArmsFactory(
    Asset,
    title="Illegal Arms Factory",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13045",),
    subtypes=(Sub.FACILITY, Sub.LIABILITY),
    influence=2,
    cost=3,
    trash_cost=6,
):
    produce = when_your_turn_begins(Together(Gain(1), Draw(1)))
    scandal = when_the_runner_trashes_this(TakeBadPublicity(1))


class IllicitSales(
    Agenda,
    title="Illicit Sales",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13043",),
    subtypes=(Sub.EXPANSION, Sub.LIABILITY),
    advancement=3,
    points=1,
):
    sell = when_scored(
        May(TakeBadPublicity(1)),
        Gain(per_bad_publicity(3)),
    )


class KPLynn(
    Upgrade,
    title="K. P. Lynn",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13052",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    confront = when(
        facts.AllIcePassed,
        on_this_server,
        phrase="When the Runner is past this server’s last ice, or it has none",
    )(Either(Tag(1), EndTheRun(), chooser=RUNNER, must=True), order=Order.INTERACTIVE)


class MrStone(
    Asset,
    title="Mr. Stone",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13046",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=2,
):
    rough_up = when(facts.TagsTaken, phrase="Each time the Runner takes any number of tags")(
        Damage(1, DamageType.MEAT)
    )


class ArmoredServers(
    Agenda,
    title="Armored Servers",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13042",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    break_toll = AdditionalCost(
        Act.BREAK_EACH,
        Trash(Target(1, IN_GRIP)),
        of=None,
        dormant=True,
        says="Each subroutine broken also costs the Runner a card from the grip.",
    )
    jack_out_toll = AdditionalCost(
        Act.JACK_OUT,
        Trash(Target(1, IN_GRIP)),
        of=None,
        dormant=True,
        says="Jacking out costs the Runner a card from the grip.",
    )
    armor = paid(
        Hosted(Counter.AGENDA),
        Saying(
            "until the run ends, the Runner must trash a card of their grip for each subroutine "
            "that they break, and to jack out",
            Together(Linger(break_toll, Span.RUN), Linger(jack_out_toll, Span.RUN)),
        ),
        only_if=DURING_A_RUN,
        matters=APPROACHING_ICE,
    )
