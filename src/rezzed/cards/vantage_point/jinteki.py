"""Vantage Point: Jinteki."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    AT_THE_DOOR,
    CORP,
    HQ,
    ICE,
    IN_ARCHIVES,
    REZZED,
    RND,
    RUN_ON_ANOTHER_SERVER,
    RUNNER,
    TAGGED,
    THIS,
    UNREZZED,
    UPGRADE,
    AddToDeck,
    AddToHand,
    Agenda,
    Arrange,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    EndTheRun,
    Face,
    Faction,
    Flip,
    Gain,
    Hosted,
    Ice,
    If,
    Ignoring,
    JackOut,
    Linger,
    Look,
    Lose,
    Memory,
    Modifier,
    MoveToRoot,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purge,
    ResolveSubroutineOf,
    RevealedInRnd,
    Rez,
    Server,
    SetAside,
    Span,
    Stat,
    Sub,
    Subroutine,
    SwapIce,
    Tag,
    Target,
    Text,
    Together,
    Trash,
    Unless,
    Upgrade,
    by,
    costs_a_tag,
    facts,
    hosting,
    one_of,
    only_in,
    paid,
    per_tag,
    run_on,
    there_is,
    this,
    top_of_deck,
    when,
    when_a_run_succeeds_on_a_central,
    when_accessed,
    when_any_agenda_is_scored_or_stolen,
    when_scored,
    when_your_turn_ends,
)

_after_the_runners_turn = when(
    facts.TurnEnds, by(RUNNER), phrase="When the Runner’s turn ends, after discarding"
)


def _reward_for(server: Server) -> str:
    return (
        f"If this face turns up in a run on {server.name}: see R&D’s top card. "
        "You may trash it to take a card from Archives into HQ."
    )


async def _research(self: Text, event: facts.Flipped) -> None:
    """Trade R&D’s top card for one in Archives."""
    seen = await self.do(Look(top_of_deck(CORP, 1)))
    prompt = "you may trash R&D’s top card, to take a card from Archives into HQ"
    if await self.do(Trash(await self.choose(Target(1, one_of(*seen), up_to=True), prompt))):
        await self.do(AddToHand(Target(1, IN_ARCHIVES)))


class MeliesU(
    CorpIdentity,
    title="Méliès U: Only the Brightest",
    faction=Faction.JINTEKI,
    printings=("36036",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    class TenureFloors(Face, title="Tenure Floors: Méliès U", subtypes=(Sub.DEPARTMENT,)):
        research = when(facts.Flipped, this, provided=run_on(HQ), says=_reward_for(HQ))(_research)
        flip_back = _after_the_runners_turn(Flip())

    class SubsurfaceLabs(Face, title="Subsurface Labs: Méliès U", subtypes=(Sub.DEPARTMENT,)):
        research = when(facts.Flipped, this, provided=run_on(RND), says=_reward_for(RND))(_research)
        flip_back = _after_the_runners_turn(Flip())

    class DisposalGrounds(Face, title="Disposal Grounds: Méliès U", subtypes=(Sub.DEPARTMENT,)):
        research = when(facts.Flipped, this, provided=run_on(ARCHIVES), says=_reward_for(ARCHIVES))(
            _research
        )
        flip_back = _after_the_runners_turn(Flip())

    guess = Memory(Server, secret=True)

    # The copy that the game starts with is the Corp's choice too (CR 1.5.2b).
    @when(facts.SetUpBegins).or_when(when_your_turn_ends)
    async def pick_a_side(self, event: facts.Fact) -> None:
        """At set-up, and when your turn ends, after discarding: pick in secret which of three
        faces is on the back of this card."""
        faces = {
            "HQ: Tenure Floors": HQ,
            "R&D: Subsurface Labs": RND,
            "Archives: Disposal Grounds": ARCHIVES,
        }
        prompt = "Secretly choose your identity’s other face: it rewards a run on that server."
        self.guess = await self.choose_among(prompt, faces)

    @when_a_run_succeeds_on_a_central(order=Order.INTERACTIVE)
    async def unveil(self, event: facts.RunSuccessful) -> None:
        """When a run on a central server succeeds: turn your identity over."""
        faces = {HQ: self.TenureFloors, RND: self.SubsurfaceLabs, ARCHIVES: self.DisposalGrounds}
        await self.do(Flip(faces[self.guess or HQ].printed))

    tuition = when(
        facts.ActionPhaseEnds, by(RUNNER), phrase="At the end of the Runner’s action phase"
    )(Gain(1), order=Order.SILENT)


class LotusHaze(
    Agenda,
    title="Lotus Haze",
    faction=Faction.JINTEKI,
    printings=("36037",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    load = when_scored(Place(3, Counter.AGENDA), order=Order.SILENT)
    move = paid(
        Hosted(Counter.AGENDA),
        MoveToRoot(Target(1, REZZED & UPGRADE)),
        matters=AT_THE_DOOR & there_is(REZZED & UPGRADE),
    )


class Esca(
    Asset,
    title="Esca",
    faction=Faction.JINTEKI,
    printings=("36038",),
    subtypes=(Sub.AMBUSH,),
    influence=1,
    cost=0,
    trash_cost=3,
):
    shown = RevealedInRnd()
    lure = when_accessed(Lose(1, RUNNER), If(TAGGED, Damage(1, DamageType.NET)))


class EzaM(
    Ice,
    title="ezaM",
    faction=Faction.JINTEKI,
    printings=("36039",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=1,
    strength=3,
):
    stronger = Modifier(Stat.STRENGTH, 1, of=ICE, dormant=True, says="All ice has +1 strength.")

    @paid(Clicks(1))
    async def swap(self) -> None:
        """This trades places with any other installed ice."""
        other = await self.choose(Target(1, ~THIS & ICE), "choose the ice to swap this with")
        await self.do(SwapIce([self.ref, *other]))

    @Subroutine
    async def peek(self) -> None:
        """See R&D’s top card, and move it to the bottom if you like."""
        seen = await self.do(Look(top_of_deck(CORP, 1)))
        prompt = "you may move this card to the bottom of R&D"
        chosen = await self.choose(Target(1, one_of(*seen), up_to=True), prompt)
        await self.do(AddToDeck(chosen, top=False))

    strengthen = Subroutine(Linger(stronger, Span.RUN))


class KnowledgeSeeker(
    Ice,
    title="Knowledge Seeker",
    faction=Faction.JINTEKI,
    printings=("36040",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=5,
    strength=5,
):
    overload = when(facts.EncounterEnds, this, phrase="After each encounter with this")(
        If(hosting(3, Counter.VIRUS), Together(Purge(), Derez(THIS)))
    )
    infect = Subroutine(Place(1, Counter.VIRUS))
    sort = Subroutine(Arrange(top_of_deck(CORP, 4)))
    end = Subroutine(EndTheRun())


class Lionsmane(
    Ice,
    title="Lionsmane",
    faction=Faction.JINTEKI,
    printings=("36041",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=3,
    cost=6,
    strength=4,
):
    sting = Subroutine(Damage(2, DamageType.NET))
    toll = Subroutine(Unless(Damage(2, DamageType.NET), Credits(3)))
    repel = Subroutine(Unless(Damage(2, DamageType.NET), JackOut()))


class Vicsek(
    Ice,
    title="Vicsek",
    faction=Faction.JINTEKI,
    printings=("36042",),
    subtypes=(Sub.TRAP, Sub.AP, Sub.OBSERVER),
    influence=3,
    cost=2,
    strength=3,
):
    swarm = Subroutine(
        Together(Damage(per_tag(), DamageType.NET), Tag(per_tag())),
        says="Count the Runner’s tags: do that much net damage, and give them that many more.",
    )
    scatter = Subroutine(Tag(1), Trash(THIS))


class Cultivate(
    Operation, title="Cultivate", faction=Faction.JINTEKI, printings=("36043",), influence=1, cost=0
):
    @PlayAbility
    async def prune(self) -> None:
        """See R&D’s top 5 cards. Trash one, take one into HQ, and reorder the others."""
        seen = await self.do(Look(top_of_deck(CORP, 5)))
        # So the Runner can't tell which of them goes where (CR 8.3.3b).
        cards = await self.do(SetAside(seen, faceup=False))
        trashed = await self.choose(Target(1, one_of(*cards)), "choose the card to trash")
        left = [card for card in cards if card not in trashed]
        taken = await self.choose(Target(1, one_of(*left)), "choose the card to add to HQ")
        rest = [card for card in left if card not in taken]
        await self.do(Trash(trashed), AddToHand(taken), AddToDeck(rest))


class Unleash(
    Operation,
    title="Unleash",
    faction=Faction.JINTEKI,
    printings=("36044",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=0,
):
    untag = costs_a_tag()

    @PlayAbility
    async def release(self) -> None:
        """Rez a piece of ice for free. Then you may fire any one of its subroutines."""
        rezzed = await self.do(Rez(Target(1, UNREZZED & ICE), ignoring=Ignoring.ALL_COSTS))
        await self.may(ResolveSubroutineOf(rezzed), "Fire one of that ice’s subroutines?")


class TheRedRoom(
    Upgrade,
    title="The Red Room",
    faction=Faction.JINTEKI,
    printings=("36045",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=3,
):
    central_only = only_in("a central server", lambda server: server.is_central)
    charge = when_any_agenda_is_scored_or_stolen(
        Place(1, Counter.POWER), first_each=Span.TURN, order=Order.SILENT
    )
    end = paid(
        Hosted(Counter.POWER), EndTheRun(), only_if=RUN_ON_ANOTHER_SERVER, matters=AT_THE_DOOR
    )
