"""Spin: Jinteki."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    CORP,
    CORP_CARD,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RUNNER,
    THIS,
    Act,
    AddToDeck,
    AddToHand,
    Agenda,
    Args,
    Asset,
    Card,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainSubroutines,
    Ice,
    Linger,
    Look,
    Lose,
    May,
    MustPay,
    Operation,
    Order,
    PlayAbility,
    PsiGame,
    RemoveBadPublicity,
    Reveal,
    RevealedInRnd,
    Span,
    Sub,
    Subroutine,
    Swap,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    by,
    by_face,
    by_means_of,
    can_be_advanced,
    can_take_the_place_of,
    double,
    facts,
    has,
    on_this_server,
    openly,
    paid,
    top_of_deck,
    turn_of,
    when,
    when_accessed,
    when_accessed_while_installed,
    when_rezzed,
    when_scored,
    when_stolen,
)


class CelebrityGift(
    Operation,
    title="Celebrity Gift",
    faction=Faction.JINTEKI,
    printings=("04012", "20105", "25100", "31057"),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=3,
):
    extra_click = double()

    @PlayAbility
    async def show_off(self) -> None:
        """Show as many as 5 HQ cards, and get 2[credit] apiece."""
        shown = await self.do(Reveal(Target(5, IN_HQ, up_to=True)))
        await self.do(Gain(2 * len(shown)))


class HimitsuBako(
    Ice,
    title="Himitsu-Bako",
    faction=Faction.JINTEKI,
    printings=("04013", "20099", "25093"),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=2,
    strength=2,
):
    fold = paid(Credits(1), AddToHand(THIS))
    end = Subroutine(EndTheRun())


class CloneRetirement(
    Agenda,
    title="Clone Retirement",
    faction=Faction.JINTEKI,
    printings=("04032",),
    subtypes=(Sub.INITIATIVE, Sub.LIABILITY),
    advancement=2,
    points=1,
):
    goodwill = when_scored(RemoveBadPublicity(1), optional=True)
    scandal = when_stolen(TakeBadPublicity(1))


class Swordsman(
    Ice,
    title="Swordsman",
    faction=Faction.JINTEKI,
    printings=("04033", "20101", "25096", "31056"),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.DESTROYER),
    influence=1,
    cost=3,
    strength=2,
):
    ai = has(Sub.AI) & PROGRAM

    parry = Forbid(Act.BREAK, by_means_of(ai), of=THIS, says="No AI program can break this.")
    trash = Subroutine(Trash(Target(1, INSTALLED & ai)))
    damage = Subroutine(Damage(1, DamageType.NET))


class UnorthodoxPredictions(
    Agenda,
    title="Unorthodox Predictions",
    faction=Faction.JINTEKI,
    printings=("04053",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    foreseen = by_face(lambda self, card: self.args.subtype in self.subtypes(card))

    unbreakable = Forbid(
        Act.BREAK, of=foreseen, dormant=True, says="Ice of the predicted subtype can’t be broken."
    )

    @when_scored
    async def predict(self, event: facts.Scored) -> None:
        """When you score this: pick barrier, code gate or sentry. No such ice can be broken before
        your next turn begins."""
        kinds = {each.word: each for each in (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)}
        kind = await self.choose_among("Choose the ice that can’t be broken.", kinds)
        self.say(f"chooses {kind.word}")
        await self.do(
            Linger(self.unbreakable, Span.GAME, Args(subtype=kind), before_your_turn=True)
        )


class Sundew(
    Asset,
    title="Sundew",
    faction=Faction.JINTEKI,
    printings=("04054", "25092"),
    influence=3,
    cost=2,
    trash_cost=2,
):
    # With only 1[credit] left, the Corp gives up what it can (CR 1.2.4).
    refund = when(facts.RunBegins, on_this_server, dormant=True)(
        MustPay(Credits(2), otherwise=Lose(2), payer=CORP),
        says="If this action begins a run on Sundew’s server, pay 2[credit].",
    )

    @when(
        facts.ClicksSpent,
        by(RUNNER),
        first_each=Span.TURN,
        provided=turn_of(RUNNER),
        order=Order.SILENT,
    )
    async def bask(self, event: facts.ClicksSpent) -> None:
        """At the Runner’s first [click] spent in each of their turns: gain 2[credit]. If it went
        on an action that begins a run on this server, you then pay 2[credit]."""
        await self.do(Gain(2))
        if event.on is not None:
            await self.do(Linger(self.refund, Span.ACTION, once=True))


class Shock(
    Asset,
    title="Shock!",
    faction=Faction.JINTEKI,
    printings=("04073",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=2,
):
    shown = RevealedInRnd()
    sting = when_accessed(Damage(1, DamageType.NET))


class Tsurugi(
    Ice,
    title="Tsurugi",
    faction=Faction.JINTEKI,
    printings=("04074", "25097"),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=6,
    strength=2,
):
    end = Subroutine(Unless(EndTheRun(), Credits(1), payer=CORP))
    damage_1 = Subroutine(Damage(1, DamageType.NET))
    damage_2 = Subroutine(Damage(1, DamageType.NET))
    damage_3 = Subroutine(Damage(1, DamageType.NET))


class ToshiyukiSakai(
    Asset,
    title="Toshiyuki Sakai",
    faction=Faction.JINTEKI,
    printings=("04092",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=2,
    cost=0,
    trash_cost=2,
):
    advanceable = can_be_advanced()

    @when_accessed_while_installed
    async def switch(self, event: facts.Accessed) -> None:
        """When accessed while installed, rezzed or not: you may trade this for an asset or agenda
        in HQ, which comes in unrezzed with this card’s advancements. The Runner chooses whether to
        access it."""
        stand_in = (AGENDA | ASSET) & IN_HQ & can_take_the_place_of(self.ref)
        prompt = "you may choose an agenda or asset in HQ to take Toshiyuki Sakai’s place"
        for card in await self.choose(Target(1, stand_in, up_to=True), prompt):
            await self.do(Swap(self.ref, card, keeping=Counter.ADVANCEMENT))


class Yagura(
    Ice,
    title="Yagura",
    faction=Faction.JINTEKI,
    printings=("04093", "20104", "25099"),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=2,
    cost=1,
    strength=0,
):
    peek = Subroutine(
        Look(top_of_deck(CORP, 1)),
        May(AddToDeck(top_of_deck(CORP, 1), top=False)),
        says="See R&D’s top card, and move it to the bottom if you like.",
    )
    damage = Subroutine(Damage(1, DamageType.NET))


class RestoringFace(
    Operation,
    title="Restoring Face",
    faction=Faction.JINTEKI,
    printings=("04094",),
    influence=2,
    cost=0,
):
    staff = has(Sub.SYSOP) | has(Sub.EXECUTIVE) | has(Sub.CLONE)

    # An old ruling leaves it facedown, but a card that is shown goes faceup (CR 4.4.6b).
    @PlayAbility
    async def atone(self) -> None:
        """Trash an installed clone, executive or sysop of yours, faceup, to remove as much as 2 bad
        publicity."""
        scapegoat = Target(1, INSTALLED & CORP_CARD & self.staff)
        if await self.do(Trash(scapegoat, revealing=True)):
            await self.do(RemoveBadPublicity(2, up_to=True))


class CapriceNisei(
    Upgrade,
    title="Caprice Nisei",
    faction=Faction.JINTEKI,
    printings=("04114",),
    subtypes=(Sub.CLONE, Sub.PSI),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=1,
):
    read_minds = when(
        facts.AllIcePassed,
        on_this_server,
        phrase="When the Runner is past this server’s last ice, or it has none",
    )(PsiGame(if_differ=EndTheRun()))


class Shinobi(
    Ice,
    title="Shinobi",
    faction=Faction.JINTEKI,
    printings=("04115",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.AP, Sub.LIABILITY),
    influence=3,
    cost=7,
    strength=5,
):
    scandal = when_rezzed(TakeBadPublicity(1))
    trace_1 = Subroutine(Trace(1, Damage(1, DamageType.NET)))
    trace_2 = Subroutine(Trace(2, Damage(2, DamageType.NET)))
    trace_3 = Subroutine(Trace(3, Together(Damage(3, DamageType.NET), EndTheRun())))


class Marker(
    Ice,
    title="Marker",
    faction=Faction.JINTEKI,
    printings=("04116",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=0,
    strength=3,
):
    def was_met_next(self, card: Card) -> bool:
        later = self.facts(facts.EncounterBegins, Span.RUN)[self.args.amount :]
        return bool(later) and later[0].card == card.ref

    end = Subroutine(EndTheRun(), dormant=True)
    marked = GainSubroutines(
        end,
        of=openly(was_met_next),
        dormant=True,
        says="The next ice after Marker has an extra “[subroutine] End the run.”",
    )

    @Subroutine
    async def mark(self) -> None:
        """Whichever ice is encountered next has, for this run, an extra last subroutine:
        “[subroutine] End the run.”"""
        so_far = len(self.facts(facts.EncounterBegins, Span.RUN))
        await self.do(Linger(self.marked, Span.RUN, Args(amount=so_far)))
