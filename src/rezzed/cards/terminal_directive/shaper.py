"""Terminal Directive: Shaper."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    HOST,
    ICE,
    IN_A_REMOTE,
    IN_A_ROOT,
    PER_UNUSED_MEMORY,
    PROGRAM,
    PROTECTING,
    REZZED,
    RND,
    RUNNER,
    SET_ASIDE_WITH_THIS,
    Act,
    AddToDeck,
    AddToHand,
    Break,
    CanHost,
    ChangeSubtypes,
    Clicks,
    Credits,
    Draw,
    Event,
    Faction,
    Forbid,
    Hardware,
    Increase,
    InstallOnlyOn,
    Modifier,
    PlayAbility,
    Program,
    Replacement,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    SetAside,
    Shuffle,
    ShuffleIn,
    Stat,
    Sub,
    Target,
    accesses_more,
    by_the_basic_draw,
    facts,
    hand_size,
    has,
    interface,
    link,
    memory,
    one_of,
    only,
    paid,
    per,
    priority,
    this_turn,
    top_of_deck,
    when,
    when_your_turn_begins,
    yours,
)


class CarefulPlanning(
    Event,
    title="Careful Planning",
    faction=Faction.SHAPER,
    printings=("13013",),
    subtypes=(Sub.PRIORITY,),
    influence=4,
    cost=3,
):
    first_click = priority()
    no_rezzing = Forbid(
        Act.REZ, of=CHOSEN, dormant=True, says="That card can’t be rezzed this turn."
    )

    @PlayAbility
    async def plan(self) -> None:
        """Pick a Corp card of a remote server, ice or not. It can’t be rezzed this turn."""
        for card in await self.choose(
            Target(1, IN_A_REMOTE & (IN_A_ROOT | PROTECTING)), "choose a card of a remote server"
        ):
            self.say("chooses ", card)
            await self.do(this_turn(self.no_rezzing, card))


class DeepDataMining(
    Event,
    title="Deep Data Mining",
    faction=Faction.SHAPER,
    printings=("13014",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=3,
):
    dig = accesses_more(per("unused [mu], up to 4", lambda self: min(self.unused_memory, 4)))
    run = PlayAbility(Run(only(RND), if_successful=dig))


class LldsMemoryDiamond(
    Hardware,
    title="LLDS Memory Diamond",
    faction=Faction.SHAPER,
    printings=("13015",),
    subtypes=(Sub.MOD,),
    influence=1,
    cost=4,
):
    extra_memory = memory(1)
    extra_link = link(1)
    bigger_hand = hand_size(1)


class Ubax(
    Hardware,
    title="Ubax",
    faction=Faction.SHAPER,
    printings=("13016",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=5,
):
    extra_memory = memory(1)
    draw = when_your_turn_begins(Draw(1))


class Adept(
    Program,
    title="Adept",
    faction=Faction.SHAPER,
    printings=("13017",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER, Sub.KILLER),
    influence=3,
    cost=5,
    memory=2,
    strength=2,
):
    focus = Modifier(Stat.STRENGTH, PER_UNUSED_MEMORY)
    break_either = interface(Credits(2), Break(1, (has(Sub.SENTRY) | has(Sub.BARRIER)) & ICE))


class Savant(
    Program,
    title="Savant",
    faction=Faction.SHAPER,
    printings=("13018",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.DECODER),
    influence=3,
    cost=4,
    memory=2,
    strength=1,
):
    focus = Modifier(Stat.STRENGTH, PER_UNUSED_MEMORY)
    break_sentry = interface(Credits(2), Break(1, Sub.SENTRY))
    break_code_gate = interface(Credits(2), Break(2, Sub.CODE_GATE, exactly=True))


class Egret(
    Program,
    title="Egret",
    faction=Faction.SHAPER,
    printings=("13019", "31032"),
    subtypes=(Sub.TROJAN,),
    influence=2,
    cost=2,
    memory=1,
):
    on_rezzed_ice = InstallOnlyOn(REZZED & ICE)
    every_kind = ChangeSubtypes(HOST, gain=[Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY])


class Dhegdheer(
    Program,
    title="Dhegdheer",
    faction=Faction.SHAPER,
    printings=("13020",),
    subtypes=(Sub.DAEMON,),
    influence=2,
    cost=2,
    memory=0,
):
    perch = CanHost(PROGRAM, 1, saves_memory=True, discount=1)


class LevyAdvancedResearchLab(
    Resource,
    title="Levy Advanced Research Lab",
    faction=Faction.SHAPER,
    printings=("13021",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    influence=2,
    cost=4,
):
    @paid(Clicks(1))
    async def research(self) -> None:
        """Show your stack’s top 4 cards. You may take 1 program among them into the grip. The
        others go to the bottom, in the order you like."""
        shown = await self.do(Reveal(top_of_deck(RUNNER, 4)))
        await self.do(AddToHand(Target(1, PROGRAM & one_of(*shown), up_to=True)))
        await self.do(AddToDeck(shown, top=False))


class LagunaVelascoDistrict(
    Resource,
    title="Laguna Velasco District",
    faction=Faction.SHAPER,
    printings=("13022",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    unique=True,
    influence=2,
    cost=5,
):
    draw_more = Replacement(
        facts.WouldDraw,
        yours,
        by_the_basic_draw,
        do=Increase(1),
        says="Your basic draw action draws 1 more card.",
    )


class AylaBiosRahim(
    RunnerIdentity,
    title="Ayla “Bios” Rahim: Simulant Specialist",
    faction=Faction.SHAPER,
    printings=("13012", "31025"),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    @when(facts.SetUpBegins, yours)
    async def load(self, event: facts.SetUpBegins) -> None:
        """Before your opening hand, 6 cards of the shuffled stack are set aside where only you see
        them. Pick 2 of them to shuffle back in."""
        await self.do(Shuffle(RUNNER))
        await self.do(SetAside(top_of_deck(RUNNER, 6), faceup=False, with_this=True))
        await self.do(ShuffleIn(Target(2, SET_ASIDE_WITH_THIS)))

    recall = paid(
        Clicks(1),
        AddToHand(Target(1, SET_ASIDE_WITH_THIS)),
        says="[click]: Take 1 of the cards that stayed aside into the grip.",
    )
