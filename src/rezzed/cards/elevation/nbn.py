"""Elevation: NBN."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    GRIP_TYPES,
    HQ,
    IN_GRIP,
    IN_HQ,
    OPERATION,
    RND,
    RUNNER,
    STOLEN,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    Agenda,
    Asset,
    Break,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Face,
    Faction,
    Flip,
    Gain,
    GainClicks,
    Hosted,
    Ice,
    If,
    Ignoring,
    Install,
    Lose,
    MayPay,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveTags,
    Reveal,
    Saying,
    Search,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Tag,
    Target,
    Together,
    Trash,
    Where,
    X,
    about,
    can_be_advanced,
    dividends,
    double,
    facts,
    for_each,
    has_happened,
    installable,
    one_of,
    paid,
    place_advancement,
    play_only_if,
    runner_has_tags,
    threat,
    when,
    when_a_run_succeeds_on,
    when_scored_or_stolen,
    when_the_runner_trashes_this,
    when_your_action_phase_ends,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class NebulaTalentManagement(
    CorpIdentity,
    title="Nebula Talent Management: Making Stars",
    faction=Faction.NBN,
    printings=("35057",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    rise = when_your_action_phase_ends(
        If(
            has_happened(
                "an operation of yours was played this turn", facts.Played, about(OPERATION)
            ),
            Together(Gain(1), Flip()),
        )
    )

    class GemilangArena(Face, title="Gemilang Arena: Burning Bright", subtypes=(Sub.DIVISION,)):
        encore = when(facts.Played, yours, about(OPERATION), phrase="When you play an operation")(
            GainClicks(1), first_each=Span.TURN, order=Order.SILENT
        )
        fall = when_a_run_succeeds_on(HQ, RND)(Flip())


class SynapseGlobal(
    CorpIdentity,
    title="Synapse Global: Faster than Thought",
    faction=Faction.NBN,
    printings=("35058",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when(facts.TagsRemoved, first_each=Span.TURN, order=Order.INTERACTIVE)
    async def deploy(self, event: facts.TagsRemoved) -> None:
        """When either player removes tags (first time each turn): you may show a card from HQ and
        install it for free."""
        target = Target(1, IN_HQ & installable(Ignoring.ALL_COSTS), up_to=True)
        chosen = await self.choose(
            target, "you may choose a card in HQ to show and install for free"
        )
        shown = await self.do(Reveal(chosen))
        await self.do(Install(shown, ignoring=Ignoring.ALL_COSTS))

    cash_in = paid((Clicks(1), RemoveTags(1)), Gain(2))


class EmbeddedReporting(
    Agenda,
    title="Embedded Reporting",
    faction=Faction.NBN,
    printings=("35059",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=2,
):
    payout = dividends(2)

    # After any that could shuffle R&D.
    @when_your_turn_ends(cost=Hosted(Counter.AGENDA), order=Order.LAST)
    async def file_a_story(self, event: facts.TurnEnds) -> None:
        """When your turn ends, after discarding: you may spend 1 agenda counter from this to find
        an operation in R&D. Shuffle, show it, and put it on top."""
        found = await self.do(Search(OPERATION))
        await self.do(Reveal(found))
        await self.do(AddToDeck(found))


class NextBigThing(
    Agenda,
    title="Next Big Thing",
    faction=Faction.NBN,
    printings=("35060",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    buzz = when_scored_or_stolen(Place(1, Counter.AGENDA), order=Order.SILENT)
    refresh = paid(
        (Clicks(1), Hosted(Counter.AGENDA)),
        Draw(4),
        ShuffleIn(Target(ANY_NUMBER, IN_HQ)),
        where=Where.ACTIVE | Where.STOLEN,
        says="Corp only, from either score area → [click], 1 hosted agenda counter: Draw 4, then "
        "shuffle as much of HQ as you like back into R&D.",
    )


class Idiosyncresis(
    Asset,
    title="Idiosyncresis",
    faction=Faction.NBN,
    printings=("35061",),
    subtypes=(Sub.HOSTILE,),
    influence=2,
    cost=1,
    trash_cost=2,
):
    advanceable = can_be_advanced()
    cash_out = when_your_turn_begins(
        MayPay(
            Trash(THIS),
            Saying(
                "gain 3[credit] and cost the Runner 2[credit], per advancement counter on it",
                Together(
                    Gain(for_each(Counter.ADVANCEMENT, 3)),
                    Lose(for_each(Counter.ADVANCEMENT, 2), RUNNER),
                ),
            ),
        ),
        order=Order.INTERACTIVE,
    )


class PublicAccessPlaza(
    Asset,
    title="Public Access Plaza",
    faction=Faction.NBN,
    printings=("35062",),
    influence=1,
    cost=1,
    trash_cost=2,
):
    income = when_your_turn_begins(Gain(1), order=Order.SILENT)
    # The threat must last until this resolves (CR 9.3.6f, 9.6.10).
    tag = when_the_runner_trashes_this(Tag(1), while_=threat(2))


class Doomscroll(
    Ice,
    title="Doomscroll",
    faction=Faction.NBN,
    printings=("35063",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.OBSERVER),
    influence=2,
    cost=3,
    strength=3,
):
    tag = Subroutine(Tag(1))
    damage = Subroutine(Damage(1, DamageType.NET))
    more_damage = Subroutine(If(runner_has_tags(2), Damage(2, DamageType.NET)))


class NPot(
    Ice,
    title="N-Pot",
    faction=Faction.NBN,
    printings=("35064",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=4,
    strength=4,
):
    pay_through = paid(Credits(3), Break(1, THIS), used_by=RUNNER)
    end = Subroutine(EndTheRun())
    end_at_2 = Subroutine(If(threat(2), EndTheRun()))
    end_at_4 = Subroutine(If(threat(4), EndTheRun()))


class BiggerPicture(
    Operation,
    title="Bigger Picture",
    faction=Faction.NBN,
    printings=("35065",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=0,
):
    requirement = play_only_if(TAGGED)

    @PlayAbility
    async def leverage(self) -> None:
        """Pick one: tag the Runner once more; or remove as many of their tags as you like, and
        drain 5[credit] from them for each. You gain what they actually lose."""
        modes = {"Give the Runner 1 tag": True, "Remove tags, to drain 5[credit] for each": False}
        if await self.choose_among("Choose one.", modes):
            await self.do(Tag(1))
            return
        count = await self.choose_number("Remove how many tags?", 0, self.runner.tags)
        removed = await self.do(RemoveTags(count))
        lost = await self.do(Lose(5 * removed, RUNNER))
        await self.do(Gain(lost))


class IPEnforcement(
    Operation,
    title="IP Enforcement",
    faction=Faction.NBN,
    printings=("35066",),
    subtypes=(Sub.GRAY_OPS,),
    influence=5,
    cost="X",
    trash_cost=5,
):
    tags = AdditionalCost(
        Act.PLAY, RemoveTags(X), says="Playing this also takes X of the Runner’s tags away."
    )

    @PlayAbility
    async def reclaim(self) -> None:
        """Take back a stolen agenda whose printed points are X, and install it. It gets 1
        advancement counter if the Runner remains tagged."""
        # A card that was converted into an agenda has no points printed on it.
        worth_x = [
            each
            for each in self.cards(STOLEN)
            if self.printed_on(each).points == self.x and self.printed_on(each).printings
        ]
        installed = await self.do(
            Install(Target(1, one_of(*worth_x).called("stolen agenda", f"worth {self.x}")))
        )
        await self.do(If(TAGGED, Place(1, Counter.ADVANCEMENT, installed)))


class TouchUps(
    Operation,
    title="Touch-ups",
    faction=Faction.NBN,
    printings=("35067",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=2,
):
    extra_click = double()

    @PlayAbility
    async def retouch(self) -> None:
        """Put 2 advancement counters on an installed card that can be advanced. If that happens,
        name a card type, and then the grip is shown. Up to 2 cards of that type, which you pick,
        are shuffled from there into the stack."""
        if not await self.do(place_advancement(2)):
            return
        named = await self.name_type(GRIP_TYPES)
        shown = await self.do(Reveal(IN_GRIP))
        of_that_type = one_of(*(card for card in shown if self.printed_on(card).type is named))
        target = Target(2, of_that_type.called(f"{named} card"), up_to=True)
        chosen = await self.choose(target, f"choose {target.words()} to go back into the stack")
        await self.do(ShuffleIn(chosen), by=RUNNER)
