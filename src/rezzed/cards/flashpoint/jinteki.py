"""Flashpoint: Jinteki."""

from rezzed.cards.vocabulary import (
    AN_AI_IS_INSTALLED,
    APPROACHING_ICE,
    CHOSEN,
    CORP,
    DURING_A_RUN,
    ICE,
    IN_A_REMOTE_ROOT,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    RUN_ON_ANOTHER_SERVER,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    Agenda,
    Args,
    Asset,
    Card,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    ForceEncounter,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Install,
    JackOut,
    Linger,
    Look,
    Lose,
    May,
    MoveOutside,
    MoveToRoot,
    Operation,
    Order,
    PlayAbility,
    PsiGame,
    RevealedInRnd,
    Span,
    Sub,
    Subroutine,
    Swap,
    Target,
    Trace,
    Trash,
    Upgrade,
    choose_another_server,
    counters_past,
    double,
    facts,
    of_kind,
    on_this_server,
    one_of,
    openly,
    paid,
    runner_has_under,
    terminal,
    this,
    top_of_deck,
    when,
    when_a_run_on_this_server_succeeds,
    when_accessed_outside_archives,
)


class HyoubuResearchFacility(
    Asset,
    title="Hyoubu Research Facility",
    faction=Faction.JINTEKI,
    printings=("11012",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=4,
):
    @when(facts.BidsRevealed, first_each=Span.TURN, order=Order.SILENT)
    async def refund(self, event: facts.BidsRevealed) -> None:
        """In each turn’s first psi game, you gain back your bid once it is shown."""
        await self.do(Gain(event.corp))


class Chrysalis(
    Ice,
    title="Chrysalis",
    faction=Faction.JINTEKI,
    printings=("11013",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=3,
    strength=2,
    trash_cost=1,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(ForceEncounter(THIS))
    damage = Subroutine(Damage(2, DamageType.NET))


class GeorgiaEmelyov(
    Upgrade,
    title="Georgia Emelyov",
    faction=Faction.JINTEKI,
    printings=("11014",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    sting = when(
        facts.RunUnsuccessful, on_this_server, phrase="When a run on this server is unsuccessful"
    )(Damage(1, DamageType.NET))
    move = paid(Credits(2), MoveToRoot(), matters=RUN_ON_ANOTHER_SERVER)


class Aiki(
    Ice,
    title="Aiki",
    faction=Faction.JINTEKI,
    printings=("11032",),
    subtypes=(Sub.CODE_GATE, Sub.PSI, Sub.AP),
    influence=2,
    cost=1,
    strength=3,
):
    psi = Subroutine(PsiGame(if_differ=Draw(2, RUNNER)))
    damage_1 = Subroutine(Damage(1, DamageType.NET))
    damage_2 = Subroutine(Damage(1, DamageType.NET))


class EnforcingLoyalty(
    Operation,
    title="Enforcing Loyalty",
    faction=Faction.JINTEKI,
    printings=("11033",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=1,
    cost=2,
    trash_cost=1,
):
    def is_an_outsider(self, card: Card) -> bool:
        faction = self.printed_on(self.identity(RUNNER)).faction
        if faction is Faction.NEUTRAL_RUNNER:  # Not a faction, so nothing matches (CR 2.13.1).
            return True
        return not card.faceup or self.printed_on(card).faction is not faction

    extra_click = double()
    trace = PlayAbility(
        Trace(
            3,
            Trash(
                Target(1, INSTALLED & openly(is_an_outsider, suffix="not of the Runner’s faction"))
            ),
        )
    )


class ProjectKusanagi(
    Agenda,
    title="Project Kusanagi",
    faction=Faction.JINTEKI,
    printings=("11052",),
    subtypes=(Sub.SECURITY,),
    advancement=2,
    points=0,
):
    damage = Subroutine(Damage(1, DamageType.NET), dormant=True)
    edge = GainSubroutines(damage, of=CHOSEN, dormant=True)

    load = counters_past(2)

    @paid(Hosted(Counter.AGENDA), only_if=DURING_A_RUN, matters=APPROACHING_ICE)
    async def sharpen(self) -> None:
        """For this run, ice of your choice has an extra last subroutine: “[subroutine] 1 net
        damage.”"""
        for ice in await self.choose(Target(1, INSTALLED & ICE)):
            self.say("gives ", ice, " a subroutine that does 1 net damage")
            await self.do(Linger(self.edge, Span.RUN, Args(card=ice)))


class DnaTracker(
    Ice,
    title="DNA Tracker",
    faction=Faction.JINTEKI,
    printings=("11053",),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=3,
    cost=8,
    strength=6,
):
    sting_1 = Subroutine(Damage(1, DamageType.NET), Lose(2, RUNNER))
    sting_2 = Subroutine(Damage(1, DamageType.NET), Lose(2, RUNNER))
    sting_3 = Subroutine(Damage(1, DamageType.NET), Lose(2, RUNNER))


class PotentialUnleashed(
    CorpIdentity,
    title="Jinteki: Potential Unleashed",
    faction=Faction.JINTEKI,
    printings=("11054",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=12,
):
    erode = when(
        facts.DamageDone,
        of_kind(DamageType.NET),
        phrase="Each time the Runner takes any net damage",
    )(Trash(top_of_deck(RUNNER, 1)))


class FumikoYamamori(
    Asset,
    title="Fumiko Yamamori",
    faction=Faction.JINTEKI,
    printings=("11073",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=2,
    cost=4,
    trash_cost=4,
):
    def bids_differ(self, event: facts.BidsRevealed) -> bool:
        return event.corp != event.runner

    punish = when(
        facts.BidsRevealed, bids_differ, phrase="When a psi game’s bids turn out unequal"
    )(Damage(1, DamageType.MEAT))


class HastyRelocation(
    Operation,
    title="Hasty Relocation",
    faction=Faction.JINTEKI,
    printings=("11074",),
    influence=2,
    cost=0,
):
    haste = AdditionalCost(Act.PLAY, Trash(top_of_deck(CORP, 1)))
    relocate = PlayAbility(
        Draw(3),
        AddToDeck(Target(3, IN_HQ)),
        says="Draw 3, and then put any 3 HQ cards on top of R&D, ordered as you like.",
    )


class MindGame(
    Ice,
    title="Mind Game",
    faction=Faction.JINTEKI,
    printings=("11092",),
    subtypes=(Sub.CODE_GATE, Sub.PSI, Sub.DEFLECTOR),
    influence=3,
    cost=0,
    strength=4,
):
    def leads_to_a_pass(self, event: facts.EncounterEnds) -> bool:
        return self.exists and not event.forced  # CR 6.5.9a

    @when(facts.EncounterEnds, this, leads_to_a_pass, dormant=True)
    async def deflect(self, event: facts.EncounterEnds) -> None:
        """The Runner moves to the outside of the chosen server, and doesn’t pass Mind Game."""
        await self.do(MoveOutside(self.args.server))

    toll = AdditionalCost(
        Act.JACK_OUT,
        AddToDeck(Target(1, INSTALLED & RUNNER_CARD), top=False),
        of=None,
        dormant=True,
        says="To jack out, the Runner must put a card of their rig under the stack.",
    )

    @Subroutine
    async def mislead(self) -> None:
        """Psi game (each player pays a hidden bid of 0 to 2[credit]). On unequal bids, pick a
        different server: the Runner doesn’t pass this, but moves to the outside of that one. They
        can jack out at once, but until the run ends, jacking out makes them put a card of their
        rig under the stack."""
        if await self.do(PsiGame()):
            server = await choose_another_server(self, self.server)
            self.say(f"chooses {server.name}")
            await self.do(Linger(self.deflect, Span.ENCOUNTER, Args(server=server), once=True))
            await self.do(Linger(self.toll, Span.RUN))
            await self.do(May(JackOut(), RUNNER))


class NihongaiGrid(
    Upgrade,
    title="Nihongai Grid",
    faction=Faction.JINTEKI,
    printings=("11093",),
    subtypes=(Sub.REGION,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=5,
):
    few_cards = Condition("under 2 cards", lambda self: len(self.cards(IN_GRIP)) < 2)

    @when_a_run_on_this_server_succeeds(
        optional=True,
        only_if=runner_has_under(6) | few_cards,
        order=Order.INTERACTIVE,
    )
    async def restage(self, event: facts.RunSuccessful) -> None:
        """When a run on this server succeeds, if the Runner has under 6[credit] or under 2 grip
        cards: you may see R&D’s top 5 cards, and have one trade places with an HQ card."""
        seen = await self.do(Look(top_of_deck(CORP, 5)))
        for held in await self.choose(Target(1, IN_HQ), "choose the card to swap out of HQ"):
            for card in await self.choose(Target(1, one_of(*seen)), "choose the card to take"):
                await self.do(Swap(card, held))


class Chiyashi(
    Ice,
    title="Chiyashi",
    faction=Faction.JINTEKI,
    printings=("11112",),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=2,
    cost=12,
    strength=8,
):
    backlash = when(
        facts.SubroutineBroken, this, phrase="For each subroutine of this that is broken"
    )(Trash(top_of_deck(RUNNER, 2)), provided=AN_AI_IS_INSTALLED)
    damage_1 = Subroutine(Damage(2, DamageType.NET))
    damage_2 = Subroutine(Damage(2, DamageType.NET))
    end = Subroutine(EndTheRun())


class Psychokinesis(
    Operation,
    title="Psychokinesis",
    faction=Faction.JINTEKI,
    printings=("11113",),
    subtypes=(Sub.TERMINAL,),
    influence=2,
    cost=1,
):
    last_action = terminal()

    @PlayAbility
    async def reach(self) -> None:
        """See R&D’s top 5 cards. You may install one of them in a remote root."""
        seen = await self.do(Look(top_of_deck(CORP, 5)))
        await self.do(Install(Target(1, one_of(*seen), up_to=True), to=IN_A_REMOTE_ROOT))
