"""Red Sand: Jinteki."""

from rezzed.cards.vocabulary import (
    AGENDA,
    APPROACHED,
    ARCHIVES,
    CORP,
    CORP_CARD,
    ICE,
    IN_ANOTHER_SERVER,
    IN_HQ,
    INSTALLED,
    JUST_INWARD,
    PROTECTING,
    RESOURCE,
    RND,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    THIS,
    UNREZZED,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Agenda,
    ArrangeIce,
    Asset,
    Card,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Derez,
    Draw,
    EndTheRun,
    Faction,
    Ice,
    Ignoring,
    Install,
    JackOut,
    May,
    Modifier,
    MoveIce,
    MoveOutside,
    MoveRunner,
    Operation,
    Place,
    PlayAbility,
    Reveal,
    RevealedInRnd,
    SetAside,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Swap,
    SwapIce,
    Target,
    Together,
    Trash,
    Upgrade,
    about,
    approaching,
    at_this_server,
    by_face,
    can_take_the_place_of,
    choose_another_server,
    double,
    facts,
    has,
    one_of,
    only_in,
    paid,
    play_only_if,
    this,
    top_of_deck,
    when,
    when_accessed,
    when_passed,
    when_scored,
)


class Miraju(
    Ice,
    title="Mirāju",
    faction=Faction.JINTEKI,
    printings=("12071",),
    subtypes=(Sub.CODE_GATE, Sub.DEFLECTOR),
    influence=2,
    cost=2,
    strength=0,
):
    def broke_its_own(self, event: facts.EncounterEnds) -> bool:
        return any(
            each.encounter == event.encounter and each.subroutine == self.cycle.name
            for each in self.facts(facts.SubroutineBroken)
        )

    @when(facts.EncounterEnds, this, broke_its_own)
    async def deflect(self, event: facts.EncounterEnds) -> None:
        """If its printed subroutine is broken, the Runner doesn’t pass it after the encounter,
        but moves to the outside of Archives and can jack out. This is then derezzed."""
        if not event.forced:  # There would have been no pass to replace (CR 6.5.9a).
            await self.do(MoveOutside(ARCHIVES))
        await self.do(May(JackOut(), RUNNER))
        await self.do(Derez(THIS))

    cycle = Subroutine(May(Draw(1)), ShuffleIn(Target(1, IN_HQ)))


class BambooDome(
    Upgrade,
    title="Bamboo Dome",
    faction=Faction.JINTEKI,
    printings=("12053",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=1,
    trash_cost=2,
):
    berth = only_in("R&D’s root", lambda server: server == RND)

    @paid(Clicks(1))
    async def harvest(self) -> None:
        """Show R&D’s top 3 cards. In secret, take one into HQ and reorder the others."""
        shown = await self.do(Reveal(top_of_deck(CORP, 3)))
        # So the Runner can't tell which of them goes where (CR 8.3.3b).
        cards = await self.do(SetAside(shown, faceup=False))
        taken = await self.choose(Target(1, one_of(*cards)), "choose the card to add to HQ")
        await self.do(AddToHand(taken), AddToDeck([card for card in cards if card not in taken]))


class BenMusashi(
    Upgrade,
    title="Ben Musashi",
    faction=Faction.JINTEKI,
    printings=("12054",),
    subtypes=(Sub.CLONE,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    toll = AdditionalCost(
        Act.STEAL,
        Damage(2, DamageType.NET),
        at_this_server,
        of=AGENDA,
        persistent=True,
        says="Each steal from this server also costs the Runner 2 net damage.",
    )


class Bloom(
    Ice,
    title="Bloom",
    faction=Faction.JINTEKI,
    printings=("12032",),
    subtypes=(Sub.CODE_GATE, Sub.OBSERVER),
    influence=2,
    cost=2,
    strength=3,
):
    any_ice = Target(1, ICE & IN_HQ, up_to=True)

    spread = Subroutine(
        Install(any_ice, to=IN_ANOTHER_SERVER, ignoring=Ignoring.ALL_COSTS),
        says="You may install ice from HQ on a different server, for free.",
    )
    grow = Subroutine(
        Install(any_ice, to=JUST_INWARD, ignoring=Ignoring.ALL_COSTS),
        says="You may install ice from HQ just inward of this, for free.",
    )


class BreachedDome(
    Asset,
    title="Breached Dome",
    faction=Faction.JINTEKI,
    printings=("12113",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()
    decompress = when_accessed(Together(Damage(1, DamageType.MEAT), Trash(top_of_deck(RUNNER, 1))))


class Kakugo(
    Ice,
    title="Kakugo",
    faction=Faction.JINTEKI,
    printings=("12013",),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=3,
    cost=4,
    strength=1,
):
    sting = when_passed(Damage(1, DamageType.NET))
    end = Subroutine(EndTheRun())


class MandatorySeedReplacement(
    Agenda,
    title="Mandatory Seed Replacement",
    faction=Faction.JINTEKI,
    printings=("12092",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    rearrange = when_scored(
        ArrangeIce(ICE & PROTECTING),
        says="When you score this: swap ice as often as you like, within servers or between them.",
    )


class ObokataProtocol(
    Agenda,
    title="Obokata Protocol",
    faction=Faction.JINTEKI,
    printings=("12070",),
    subtypes=(Sub.AMBUSH,),
    advancement=5,
    points=3,
):
    toll = AdditionalCost(Act.STEAL, Damage(4, DamageType.NET))


class Replanting(
    Operation,
    title="Replanting",
    faction=Faction.JINTEKI,
    printings=("12033",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=1,
):
    extra_click = double()
    replant = PlayAbility(
        AddToHand(Target(1, INSTALLED & CORP_CARD)),
        Install(Target(1, IN_HQ), ignoring=Ignoring.ALL_COSTS),
        Install(Target(1, IN_HQ), ignoring=Ignoring.ALL_COSTS),
        says="Return an installed card of yours to HQ. Then install 2 cards from HQ, for free.",
    )


class SandStorm(
    Ice,
    title="Sand Storm",
    faction=Faction.JINTEKI,
    printings=("12114",),
    subtypes=(Sub.TRAP, Sub.DEFLECTOR),
    influence=3,
    cost=2,
    strength=5,
):
    @Subroutine
    async def sweep(self) -> None:
        """This, if installed, becomes the outermost ice of a different server that you pick, and
        the run goes on from there. Then trash this."""
        if self.cards(THIS & INSTALLED):
            server = await choose_another_server(self, self.server)
            await self.do(MoveIce(THIS, server))
        await self.do(Trash(THIS))


class ShipmentFromTennin(
    Operation,
    title="Shipment from Tennin",
    faction=Faction.JINTEKI,
    printings=("12072",),
    influence=3,
    cost=2,
):
    def all_held(self) -> bool:
        return bool(self.last_turn(RUNNER, facts.TurnEnds)) and not SUCCESSFUL_RUN_LAST_TURN(self)

    requirement = play_only_if(
        Condition("the Runner has had a turn, and no run succeeded in their last", all_held)
    )
    deliver = PlayAbility(Place(2, Counter.ADVANCEMENT, Target(1, INSTALLED)))


class SynthDnaModification(
    Asset,
    title="Synth DNA Modification",
    faction=Faction.JINTEKI,
    printings=("12012",),
    influence=1,
    cost=2,
    trash_cost=2,
):
    backlash = when(
        facts.SubroutineBroken,
        about(has(Sub.AP) & ICE),
        phrase="When a subroutine of AP ice is broken",
    )(Damage(1, DamageType.NET), first_each=Span.TURN)


class WaterMonopoly(
    Agenda,
    title="Water Monopoly",
    faction=Faction.JINTEKI,
    printings=("12093",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=1,
):
    dearer = Modifier(Stat.INSTALL_COST, 1, of=~has(Sub.VIRTUAL) & RESOURCE)


class AgInfusion(
    CorpIdentity,
    title="AgInfusion: New Miracles for a New World",
    faction=Faction.JINTEKI,
    printings=("12052",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=17,
):
    at_unrezzed_ice = approaching(UNREZZED & ICE)

    @paid(Trash(APPROACHED), once_per=Span.TURN, only_if=at_unrezzed_ice, matters=at_unrezzed_ice)
    async def redirect(self) -> None:
        """Send the Runner to the outside of a different server. They don’t approach its outermost
        ice, but encounter it if it is rezzed, and pass it if not. If you trashed a remote server’s
        last card, though, the run just ends."""
        if self.attacked_server not in self.servers:  # CR 4.6.8e
            return
        server = await choose_another_server(self, self.attacked_server)
        outermost = self.ice_protecting(server)[-1:]
        await self.do(
            MoveRunner(outermost, to_encounter=True) if outermost else MoveOutside(server)
        )


class Metamorph(
    Ice,
    title="Metamorph",
    faction=Faction.JINTEKI,
    printings=("12094",),
    subtypes=(Sub.CODE_GATE, Sub.OBSERVER),
    influence=3,
    cost=3,
    strength=4,
):
    others = ~THIS & INSTALLED & CORP_CARD

    def has_a_partner(self, card: Card) -> bool:
        return bool(self.cards(self.others & can_take_the_place_of(card.ref)))

    swappable = others & by_face(has_a_partner)

    @Subroutine
    async def transpose(self) -> None:
        """Swap 2 installed ice other than this, or 2 cards in your roots if each may be where the
        other is."""
        for one in await self.choose(Target(1, self.swappable), "choose the first card to swap"):
            partners = Target(1, self.others & can_take_the_place_of(one))
            for other in await self.choose(partners, "choose the card to swap it with"):
                await self.do(SwapIce([one, other]) if self.matches(one, ICE) else Swap(one, other))
