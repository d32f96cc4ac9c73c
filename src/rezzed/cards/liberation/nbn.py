"""Liberation: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    CORP_CARD,
    GIVEN,
    IN_GRIP,
    IN_HQ,
    IN_THIS_ROOT,
    INSTALLED,
    OPERATION,
    PROTECTING_THIS_SERVER,
    RUNNER,
    STOLE_OR_TRASHED_LAST_TURN,
    TAGGED,
    THIS,
    UNPROTECTED,
    Act,
    AdditionalCost,
    AddToHand,
    AddToScoreArea,
    Agenda,
    Args,
    Arrange,
    Asset,
    Card,
    CardType,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    GainSubroutines,
    Hosted,
    Ice,
    If,
    Install,
    Linger,
    Look,
    Lose,
    May,
    MayPay,
    Modifier,
    MoveToRoot,
    OneOf,
    Operation,
    Order,
    Place,
    Play,
    PlayAbility,
    RemoveTags,
    Reveal,
    RevealedInRnd,
    Saying,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Take,
    TakeBadPublicity,
    Target,
    Together,
    Unless,
    Upgrade,
    Where,
    Zone,
    about,
    by,
    by_face,
    facts,
    for_each,
    has,
    in_that_encounter,
    one_of,
    paid,
    per_tag,
    play_only_if,
    reduced,
    terminal,
    threat,
    top_of_deck,
    when,
    when_accessed_outside_archives,
    when_encountered,
    when_installed,
    when_passed,
    when_scored,
    when_stolen,
    when_your_turn_begins,
    yours,
)


class EpiphanyAnalytica(
    CorpIdentity,
    title="Epiphany Analytica: Nations Undivided",
    faction=Faction.NBN,
    printings=("34048",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    charge = when(facts.Stolen).or_when(
        when(facts.Trashed, by(RUNNER), about(CORP_CARD)),
        "When the Runner steals, or trashes a card of yours",
    )(Place(1, Counter.POWER), first_each=Span.TURN, order=Order.SILENT)

    @paid((Clicks(1), Hosted(Counter.POWER)))
    async def analyze(self) -> None:
        """See R&D’s top 3 cards, and install one of them if you like."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        await self.do(Install(Target(1, one_of(*seen), up_to=True)))


class OracleThinktank(
    Agenda,
    title="Oracle Thinktank",
    faction=Faction.NBN,
    printings=("34049",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=1,
):
    tag = when_stolen(Tag(1))
    recall = paid(
        (Clicks(1), RemoveTags(1)),
        ShuffleIn(THIS),
        where=Where.STOLEN,
        says="Corp only, and only from the Runner’s score area → [click], remove 1 tag: This is "
        "shuffled back into R&D.",
    )


class BalancedCoverage(
    Asset,
    title="Balanced Coverage",
    faction=Faction.NBN,
    printings=("34050",),
    subtypes=(Sub.SEEDY,),
    influence=1,
    cost=1,
    trash_cost=3,
):
    @when_your_turn_begins(optional=True, order=Order.INTERACTIVE)
    async def predict(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may name a card type, then see R&D’s top card. If you were
        right, you may show it and gain 2[credit]."""
        named = await self.name_type(
            [CardType.AGENDA, CardType.ASSET, CardType.ICE, CardType.OPERATION, CardType.UPGRADE]
        )
        seen = await self.do(Look(top_of_deck(CORP, 1)))
        as_named = one_of(*seen) & by_face(lambda text, card: text.printed_on(card).type is named)
        prompt = (
            f"if the top card’s type is {named}, you may choose it to show it and gain 2[credit]"
        )
        if chosen := await self.choose(Target(1, as_named, up_to=True), prompt):
            await self.do(Reveal(chosen), Gain(2))


class Behold(
    Asset,
    title="Behold!",
    faction=Faction.NBN,
    printings=("34051",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(Tag(2), cost=Credits(4))


class FederalFundraising(
    Asset,
    title="Federal Fundraising",
    faction=Faction.NBN,
    printings=("34052",),
    subtypes=(Sub.POLITICAL, Sub.RITZY),
    influence=2,
    cost=0,
    trash_cost=2,
):
    canvass = when_your_turn_begins(
        May(Arrange(top_of_deck(CORP, 3))), If(UNPROTECTED, May(Draw(1))), order=Order.INTERACTIVE
    )


class StarlitKnight(
    Ice,
    title="Starlit Knight",
    faction=Faction.NBN,
    printings=("34053",),
    subtypes=(Sub.SENTRY, Sub.OBSERVER),
    influence=3,
    cost=5,
    strength=2,
):
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=GIVEN, dormant=True)

    @when_encountered(while_=threat(4))
    async def count_the_tags(self, event: facts.EncounterBegins) -> None:
        """When encountered, if either player has 4 or more points: until the run ends, this gains
        one “[subroutine] End the run” per tag that the Runner has now. They come last."""
        await self.do(Linger(self.walls, Span.RUN, Args(amount=self.stat(Stat.TAGS, RUNNER))))

    tag_1 = Subroutine(Tag(1))
    tag_2 = Subroutine(Tag(1))


class VirtualServiceAgent(
    Ice,
    title="Virtual Service Agent",
    faction=Faction.NBN,
    printings=("34054",),
    subtypes=(Sub.CODE_GATE, Sub.OBSERVER),
    influence=2,
    cost=2,
    strength=2,
):
    def met_without_a_decoder(self, event: facts.IcePassed) -> bool:
        return bool(in_that_encounter(self, event, facts.EncounterBegins)) and not any(
            each.printed and each.breaker and self.matches(each.breaker, has(Sub.DECODER))
            for each in in_that_encounter(self, event, facts.SubroutineBroken)
        )

    tag = when_passed.only(met_without_a_decoder)(
        Tag(1),
        says="When passed straight after an encounter with it: the Runner gets 1 tag, unless a "
        "decoder broke the printed subroutine in that encounter.",
    )
    drain = Subroutine(Lose(1, RUNNER))


class OppoResearch(
    Operation,
    title="Oppo Research",
    faction=Faction.NBN,
    printings=("34055",),
    subtypes=(Sub.TERMINAL, Sub.GRAY_OPS),
    influence=2,
    cost=2,
):
    requirement = play_only_if(STOLE_OR_TRASHED_LAST_TURN)
    last_action = terminal()
    tag = PlayAbility(Tag(2))
    tag_again = PlayAbility(
        If(threat(3), MayPay(Credits(5), Saying("give the Runner 2 more tags", Tag(2))))
    )


class YourDigitalLife(
    Operation,
    title="Your Digital Life",
    faction=Faction.NBN,
    printings=("34056",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=2,
):
    profit = PlayAbility(Gain(for_each(IN_HQ)))


class Kingmaking(
    Agenda,
    title="Kingmaking",
    faction=Faction.NBN,
    printings=("34113",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    def is_minor(self, card: Card) -> bool:
        return self.stat(Stat.AGENDA_POINTS, card.ref) <= 1

    minor = (AGENDA & by_face(is_minor) & IN_HQ).called("agenda", "in HQ, of at most 1 point,")

    @when_scored(order=Order.INTERACTIVE)
    async def crown(self, event: facts.Scored) -> None:
        """When you score this: draw 0 to 3 cards. Then an agenda in HQ of at most 1 point may go
        straight to your score area (which isn’t scoring it)."""
        await self.do(Draw(3, up_to=True))
        await self.do(AddToScoreArea(Target(1, self.minor, up_to=True)))


class StokeTheEmbers(
    Agenda,
    title="Stoke the Embers",
    faction=Faction.NBN,
    printings=("34114",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    def not_out_of_hq(self, event: facts.Installed) -> bool:
        return event.origin is not Zone.HAND

    blaze = when_scored(Together(Gain(3), Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED))))
    spark = when_installed.only(not_out_of_hq)(
        Reveal(THIS),
        Together(Gain(2), Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED))),
        asked_early=True,
        where=Where.INSTALLED,
        says="When you install this, but not out of HQ: you may show it, to gain 2[credit] and put "
        "1 advancement counter on any installed card.",
    )


class JanainaJKDumontKindelan(
    Asset,
    title="Janaína “JK” Dumont Kindelán",
    faction=Faction.NBN,
    printings=("34115",),
    subtypes=(Sub.ACADEMIC, Sub.CLONE),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=1,
):
    save = when_your_turn_begins(Place(3, Counter.CREDIT), order=Order.SILENT)
    cash_out = paid(
        (Clicks(1), AddToHand(THIS)),
        Take(),
        Install(Target(1, IN_HQ, up_to=True)),
        says="[click], return this to HQ: Take the credits that were on it. Then you may install a "
        "card from HQ, even this one.",
    )


class Capacitor(
    Ice,
    title="Capacitor",
    faction=Faction.NBN,
    printings=("34116",),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=4,
    strength=3,
):
    charged = Modifier(Stat.STRENGTH, 2, while_=TAGGED)
    gain = Subroutine(Gain(per_tag()))
    end = Subroutine(EndTheRun())


class Piranhas(
    Ice,
    title="Piranhas",
    faction=Faction.NBN,
    printings=("34117",),
    subtypes=(Sub.CODE_GATE, Sub.AP, Sub.LIABILITY),
    influence=3,
    cost=5,
    strength=6,
):
    outnumbered = Condition(
        "HQ is larger than the grip", lambda self: len(self.cards(IN_HQ)) > len(self.cards(IN_GRIP))
    )

    scandal = AdditionalCost(Act.REZ, OneOf(TakeBadPublicity(1), RemoveTags(1)))
    draw = Subroutine(May(Draw(1)))
    damage = Subroutine(Damage(1, DamageType.NET))
    end = Subroutine(If(outnumbered, EndTheRun()))


class Seraph(
    Ice,
    title="Seraph",
    faction=Faction.NBN,
    printings=("34118",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.OBSERVER, Sub.DEEP_NET),
    unique=True,
    influence=3,
    cost=10,
    strength=5,
):
    judge = when_encountered(Unless(Lose(3, RUNNER), OneOf(Damage(2, DamageType.NET), Tag(1))))
    drain = Subroutine(Lose(3, RUNNER))
    damage = Subroutine(Damage(2, DamageType.NET))
    tag = Subroutine(Tag(1))


class SuddenCommandment(
    Operation,
    title="Sudden Commandment",
    faction=Faction.NBN,
    printings=("34119",),
    subtypes=(Sub.MANDATE,),
    influence=3,
    cost=1,
    trash_cost=2,
):
    def is_the_first_mandate(self) -> bool:
        mandates = [
            each.card
            for each in self.facts(facts.Played)
            if self.matches(each.was, has(Sub.MANDATE))
        ]
        return mandates[:1] == [self.ref]

    command = PlayAbility(
        Draw(2), Play(Target(1, ~has(Sub.TERMINAL) & OPERATION & IN_HQ, up_to=True))
    )
    hurry = PlayAbility(
        If(
            threat(3) & Condition("this was the turn’s first mandate", is_the_first_mandate),
            MayPay(Credits(3), GainClicks(1)),
        )
    )


class TheHoloMan(
    Upgrade,
    title="The Holo Man",
    faction=Faction.NBN,
    printings=("34120",),
    subtypes=(Sub.ACADEMIC, Sub.EXECUTIVE, Sub.SYSOP),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=2,
):
    def installed_out_of_hq(self) -> bool:
        return any(
            yours(self, each) and each.origin is Zone.HAND for each in self.facts(facts.Installed)
        )

    here = (IN_THIS_ROOT | PROTECTING_THIS_SERVER).called("card", "of this server (ice or root)")

    move = when_your_turn_begins(MoveToRoot(), optional=True)
    project = paid(
        (Clicks(1), Credits(4)),
        Place(
            reduced(
                3, by=1, if_=Condition("you installed out of HQ this turn", installed_out_of_hq)
            ),
            Counter.ADVANCEMENT,
            Target(1, here),
        ),
        once_per=Span.TURN,
        says="Once per turn → [click], 4[credit]: Any 1 card of this server (ice or root) gets 3 "
        "advancement counters, or only 2 if you have installed a card out of HQ this turn.",
    )
