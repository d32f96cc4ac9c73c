"""Kitara: Jinteki."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    APPROACHED,
    AT_THE_DOOR,
    CORP,
    DURING_A_RUN,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INNERMOST,
    INSTALLED,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    REZZED,
    RND,
    RUNNER,
    THIS,
    AccessMore,
    AddToDeck,
    AddToHand,
    AddToScoreArea,
    Agenda,
    Arrange,
    AsAgenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Gain,
    Hosted,
    Ice,
    Ignoring,
    Install,
    JackOut,
    Linger,
    Look,
    May,
    MayPay,
    MoveRunner,
    Operation,
    Order,
    PlayAbility,
    PsiGame,
    Purge,
    RemoveFromGame,
    Saying,
    SetAside,
    Shuffle,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Target,
    Trash,
    Unless,
    Upgrade,
    about,
    can_be_advanced,
    facts,
    for_each,
    on_this_server,
    one_of,
    only_in,
    paid,
    remote_only,
    there_is,
    this,
    top_of_deck,
    when,
    when_accessed_while_installed,
    when_scored_or_stolen,
)


class MtiMwekundu(
    CorpIdentity,
    title="Mti Mwekundu: Life Improved",
    faction=Faction.JINTEKI,
    printings=("21114",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when(facts.ServerApproached, optional=True, once_per=Span.TURN, order=Order.INTERACTIVE)
    async def spring(self, event: facts.ServerApproached) -> None:
        """Once per turn, when a server is approached: you may install ice from HQ as its innermost,
        for free. The Runner goes back to approach it, and can jack out if they had approached ice
        earlier in the run."""
        ice = Target(1, ICE & IN_HQ)
        installed = await self.do(Install(ice, to=INNERMOST, ignoring=Ignoring.ALL_COSTS))
        if await self.do(MoveRunner(installed)) and self.facts(facts.IceApproached, Span.RUN):
            await self.do(May(JackOut(), RUNNER))


class GeneSplicer(
    Asset,
    title="Gene Splicer",
    faction=Faction.JINTEKI,
    printings=("21012",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=2,
    trash_cost=1,
):
    class Splice(AsAgenda, points=1): ...

    advanceable = can_be_advanced()
    sting = when_accessed_while_installed(Damage(for_each(Counter.ADVANCEMENT), DamageType.NET))
    claim = paid((Clicks(1), Hosted(Counter.ADVANCEMENT, 3)), AddToScoreArea(THIS, Splice))


class Mganga(
    Ice,
    title="Mganga",
    faction=Faction.JINTEKI,
    printings=("21013",),
    subtypes=(Sub.TRAP, Sub.PSI, Sub.AP),
    influence=2,
    cost=1,
    strength=3,
):
    sting = Subroutine(
        PsiGame(if_differ=Damage(2, DamageType.NET), if_match=Damage(1, DamageType.NET)),
        Trash(THIS),
    )


class Genotyping(
    Operation,
    title="Genotyping",
    faction=Faction.JINTEKI,
    printings=("21014",),
    influence=2,
    cost=1,
):
    recycle = PlayAbility(
        Trash(top_of_deck(CORP, 2)), ShuffleIn(Target(4, IN_ARCHIVES, up_to=True))
    )
    spent = PlayAbility(RemoveFromGame(THIS))


class Aimor(
    Ice,
    title="Aimor",
    faction=Faction.JINTEKI,
    printings=("21032",),
    subtypes=(Sub.TRAP,),
    influence=2,
    cost=0,
    strength=1,
):
    erode = Subroutine(Trash(top_of_deck(RUNNER, 3)), Trash(THIS))


class BacterialProgramming(
    Agenda,
    title="Bacterial Programming",
    faction=Faction.JINTEKI,
    printings=("21033",),
    subtypes=(Sub.RESEARCH,),
    advancement=5,
    points=3,
):
    @when_scored_or_stolen(optional=True, order=Order.INTERACTIVE)
    async def culture(self, event: facts.Fact) -> None:
        """When scored or stolen: you may see R&D’s top 7 cards. Take any of them into HQ, trash
        any others, and reorder those that are left."""
        seen = await self.do(Look(top_of_deck(CORP, 7)))
        # So the Runner can't tell which of them goes where (CR 8.3.3b).
        cards = await self.do(SetAside(seen, faceup=False))
        taken = await self.choose(
            Target(ANY_NUMBER, one_of(*cards)), "choose any cards to add to HQ"
        )
        left = [card for card in cards if card not in taken]
        trashed = await self.choose(Target(ANY_NUMBER, one_of(*left)), "choose any cards to trash")
        rest = [card for card in left if card not in trashed]
        await self.do(AddToHand(taken), Trash(trashed), AddToDeck(rest))


class Anansi(
    Ice,
    title="Anansi",
    faction=Faction.JINTEKI,
    printings=("21051",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=4,
    cost=8,
    strength=5,
):
    def left_it_unbroken(self, event: facts.EncounterEnds) -> bool:
        return all(each.encounter != event.encounter for each in self.facts(facts.FullyBroken))

    bite = when(
        facts.EncounterEnds,
        this,
        left_it_unbroken,
        phrase="After any encounter that leaves this not fully broken",
    )(Damage(3, DamageType.NET))
    sort = Subroutine(Arrange(top_of_deck(CORP, 5)))

    @Subroutine
    async def draw(self) -> None:
        """You may draw 1. Then the Runner may draw 1, for 2[credit]."""
        await self.may(Draw(1))
        await self.do(MayPay(Credits(2), Draw(1)), by=RUNNER)

    damage = Subroutine(Damage(1, DamageType.NET))


class CodeReplicator(
    Upgrade,
    title="Code Replicator",
    faction=Faction.JINTEKI,
    printings=("21052",),
    influence=2,
    cost=2,
    trash_cost=2,
):
    # The Runner stays in their position (CR 6.1.3b).
    repeat = when(facts.IcePassed, about(REZZED & PROTECTING_THIS_SERVER))(
        MoveRunner(APPROACHED),
        May(JackOut(), RUNNER),
        cost=Trash(THIS),
        only_if=there_is(APPROACHED),  # Not once another copy has sent them back.
        order=Order.INTERACTIVE,
        says="When rezzed ice of this server is passed: you may trash this, to have that ice "
        "approached once more. The Runner can jack out first.",
    )


class BioVault(
    Upgrade,
    title="Bio Vault",
    faction=Faction.JINTEKI,
    printings=("21072",),
    subtypes=(Sub.OFF_SITE,),
    influence=2,
    cost=0,
    trash_cost=2,
):
    berth = remote_only()
    advanceable = can_be_advanced()
    seal = paid(
        (Trash(THIS), Hosted(Counter.ADVANCEMENT, 2)),
        EndTheRun(),
        only_if=DURING_A_RUN,
        matters=AT_THE_DOOR,
    )


class Sadaka(
    Ice,
    title="Sadaka",
    faction=Faction.JINTEKI,
    printings=("21073",),
    subtypes=(Sub.TRAP,),
    influence=2,
    cost=2,
    strength=3,
):
    @Subroutine
    async def divine(self) -> None:
        """See R&D’s top 3 cards. Reorder them, or else shuffle R&D. Then you may draw 1."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        await self.do(Either(Saying("reorder them", Arrange(seen)), Shuffle(CORP)))
        await self.may(Draw(1))

    sacrifice = Subroutine(
        MayPay(Trash(Target(1, IN_HQ)), Trash(Target(1, INSTALLED & RESOURCE))),
        Trash(THIS),
        says="You may trash an HQ card, to trash an installed resource. Either way, trash this.",
    )


class ViralWeaponization(
    Agenda,
    title="Viral Weaponization",
    faction=Faction.JINTEKI,
    printings=("21094",),
    subtypes=(Sub.RESEARCH, Sub.SECURITY),
    advancement=4,
    points=2,
):
    def is_newly_scored(self, event: facts.TurnEnds) -> bool:
        return any(each.card == self.ref for each in self.facts(facts.Scored))

    outbreak = when(
        facts.TurnEnds, is_newly_scored, phrase="At the end of the turn that you score this"
    )(Damage(for_each(IN_GRIP), DamageType.NET), order=Order.INTERACTIVE)


class Envelope(
    Ice,
    title="Envelope",
    faction=Faction.JINTEKI,
    printings=("21095",),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=2,
    cost=4,
    strength=3,
):
    damage = Subroutine(Damage(1, DamageType.NET))
    end = Subroutine(EndTheRun())


class MwanzaCityGrid(
    Upgrade,
    title="Mwanza City Grid",
    faction=Faction.JINTEKI,
    printings=("21096",),
    subtypes=(Sub.REGION,),
    influence=1,
    cost=0,
    trash_cost=5,
):
    berth = only_in("HQ or R&D", lambda server: server in (HQ, RND))

    @when(facts.BreachEnds, dormant=True, order=Order.SILENT)
    async def collect(self, event: facts.BreachEnds) -> None:
        """As the breach ends, gain 2[credit] per access in it."""
        accesses = sum(each.breach == event.breach for each in self.facts(facts.Accessed))
        await self.do(Gain(2 * accesses))

    lure = when(facts.BreachBegins, on_this_server)(
        AccessMore(3),
        Linger(collect, Span.BREACH, once=True),
        order=Order.SILENT,
        says="Each breach of this server has 3 extra accesses. As it ends, gain 2[credit] per "
        "access in it, even if this has been trashed.",
    )


def _net_damage_unless_milling(amount: int) -> Subroutine:
    """As a target, it is a cost that takes every one of the cards (CR 1.16.1)."""
    top = top_of_deck(RUNNER, amount + 1).called("card", "off the top of the stack")
    return Subroutine(Unless(Damage(amount, DamageType.NET), Trash(Target(amount + 1, top))))


class Mlinzi(
    Ice,
    title="Mlinzi",
    faction=Faction.JINTEKI,
    printings=("21115",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=3,
    cost=7,
    strength=5,
):
    damage_1 = _net_damage_unless_milling(1)
    damage_2 = _net_damage_unless_milling(2)
    damage_3 = _net_damage_unless_milling(3)


class ReverseInfection(
    Operation,
    title="Reverse Infection",
    faction=Faction.JINTEKI,
    printings=("21053",),
    influence=1,
    cost=0,
):
    @PlayAbility
    async def cure(self) -> None:
        """Either gain 2[credit], or purge and then trash the stack’s top card once per 3 virus
        counters that were purged."""
        if await self.choose_among("Choose one.", {"Purge": True, "Gain 2[credit]": False}):
            await self.do(Trash(top_of_deck(RUNNER, await self.do(Purge()) // 3)))
        else:
            await self.do(Gain(2))
