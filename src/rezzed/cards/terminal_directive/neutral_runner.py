"""Terminal Directive: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    A_CENTRAL,
    A_REMOTE,
    ARCHIVES,
    CHOSEN,
    CORP,
    DRAWN,
    DURING_A_RUN,
    EVENT,
    HOSTED,
    HQ,
    ICEBREAKER,
    IN_A_ROOT,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RND,
    RUNNER,
    STOLE_THIS_TURN,
    THIS,
    TURN_IS_ENDING,
    AccessMore,
    Act,
    AdditionalCost,
    AddToScoreArea,
    Args,
    AsAgenda,
    ChangeAttackedServer,
    Clicks,
    Condition,
    Conditional,
    Credits,
    DamageType,
    Divert,
    Draw,
    Event,
    Expose,
    Faction,
    Forfeit,
    Gain,
    GainClicks,
    Hardware,
    Ignoring,
    Install,
    Linger,
    Modifier,
    Note,
    Order,
    Play,
    PlayAbility,
    Prevent,
    Program,
    RemoveFromGame,
    Replacement,
    Resource,
    Reveal,
    Run,
    Servers,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Together,
    Trash,
    Where,
    about,
    at_the_door_of,
    by,
    current,
    facts,
    for_each,
    if_successful,
    in_server,
    installable,
    on_central,
    paid,
    top_of_deck,
    was_successful,
    when,
    when_a_run_begins,
    when_a_run_succeeds_on_a_central,
    when_that_run_ends,
    when_you_breach,
)


class ProcessAutomation(
    Event,
    title="Process Automation",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("13023",),
    influence=1,
    cost=0,
):
    automate = PlayAbility(Together(Gain(2), Draw(1)))


class OfficerFrank(
    Resource,
    title="Officer Frank",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("13024",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    was_hurt = Condition(
        "you have suffered meat damage this turn",
        lambda self: any(each.kind is DamageType.MEAT for each in self.facts(facts.DamageDone)),
    )

    raid = paid(
        (Trash(THIS), Credits(1)),
        Trash(Target(2, IN_HQ, at_random=True), by=CORP),
        only_if=was_hurt,
        matters=was_hurt,
    )


class DeanLister(
    Resource,
    title="Dean Lister",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("13025",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=2,
):
    tuition = Modifier(
        Stat.STRENGTH,
        for_each(IN_GRIP),
        of=CHOSEN,
        dormant=True,
        says="That icebreaker has +1 strength per card in the grip.",
    )

    @paid(Trash(THIS))
    async def tutor(self) -> None:
        """Pick an icebreaker. For this run, it has +1 strength per card in the grip, even as that
        changes."""
        for breaker in await self.choose(Target(1, INSTALLED & ICEBREAKER)):
            self.say("chooses ", breaker)
            await self.do(Linger(self.tuition, Span.RUN, Args(card=breaker)))


class BiometricSpoofing(
    Resource,
    title="Biometric Spoofing",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("13026",),
    influence=0,
    cost=2,
):
    spoof = paid(Trash(THIS), Prevent(2, "damage"), interrupts=(facts.WouldDamage,))


class TheShadowNet(
    Resource,
    title="The Shadow Net",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("13027",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=0,
    cost=0,
):
    replay = paid(
        (Clicks(1), Forfeit()), Play(Target(1, EVENT & IN_HEAP), ignoring=Ignoring.ALL_COSTS)
    )


_ON_WINNING = (
    "Winning with her in your score area matters only in a campaign; here it does nothing."
)


class InvestigatorInezDelgado(
    Resource,
    title="Investigator Inez Delgado",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14014",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    class Witness(AsAgenda, points=0): ...

    campaign = Note(_ON_WINNING)

    @paid(AddToScoreArea(THIS, Witness), only_if=STOLE_THIS_TURN, matters=TURN_IS_ENDING)
    async def investigate(self) -> None:
        """Pick a remote server, and expose every unrezzed card in its root."""
        if remotes := [server for server in self.servers if server.is_remote]:
            await self.do(Expose(IN_A_ROOT & in_server(await self.choose_server(remotes))))


class InvestigatorInezDelgado2(
    Resource,
    title="Investigator Inez Delgado 2",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14015",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    class Witness(AsAgenda, points=0): ...

    campaign = Note(_ON_WINNING)
    investigate = paid(
        AddToScoreArea(THIS, Witness),
        Reveal(top_of_deck(CORP, 3)),
        only_if=STOLE_THIS_TURN,
        matters=TURN_IS_ENDING,
    )


class InvestigatorInezDelgado3(
    Resource,
    title="Investigator Inez Delgado 3",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14016",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    class Witness(AsAgenda, points=0): ...

    campaign = Note(_ON_WINNING)
    investigate = paid(
        AddToScoreArea(THIS, Witness),
        Reveal(IN_HQ),
        only_if=STOLE_THIS_TURN,
        matters=TURN_IS_ENDING,
    )


class InvestigatorInezDelgado4(
    Resource,
    title="Investigator Inez Delgado 4",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14017",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    class Witness(AsAgenda, points=0): ...

    investigate = paid(
        AddToScoreArea(THIS, Witness),
        Together(Reveal(IN_HQ), Reveal(top_of_deck(CORP, 1))),
        only_if=STOLE_THIS_TURN,
        matters=TURN_IS_ENDING,
    )


def _show_the_first_card_drawn() -> Conditional:
    def is_what_the_click_bought(self: Text, event: facts.Drew) -> bool:
        """By the action itself or the operation that it played, and not by a card that reacts."""
        spent = (each.action for each in self.facts(facts.ClicksSpent) if each.is_by(CORP))
        actions = [each for each in self.facts(facts.ActionTaken) if each.action == event.action]
        played = [each.card for each in self.facts(facts.Played) if each.action == event.action]
        sources = [each.was.ref if each.was else None for each in actions]
        return bool(event.action) and event.action in spent and event.cause in (*sources, *played)

    @when(facts.Drew, by(CORP), is_what_the_click_bought, first_each=Span.ACTION)
    async def watch(self: Text, event: facts.Drew) -> None:
        """When the Corp draws by spending [click], on its basic action or on a card: the first card
        drawn is shown."""
        await self.do(Reveal(self.cards(DRAWN)[:1]))

    return watch


class SurveillanceNetworkKey(
    Program,
    title="Surveillance Network Key",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14018",),
    influence=0,
    cost=2,
    memory=1,
):
    watch = _show_the_first_card_drawn()


class SurveillanceNetworkKey2(
    Program,
    title="Surveillance Network Key 2",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14019",),
    influence=0,
    cost=2,
    memory=1,
):
    watch = _show_the_first_card_drawn()
    more = when_you_breach(HQ, RND)(AccessMore(1), dormant=True, order=Order.SILENT)
    dig = paid(
        Credits(2),
        Linger(more, Span.RUN),
        once_per=Span.TURN,
        only_if=DURING_A_RUN,
        matters=at_the_door_of(HQ, RND),
    )


class ShadowTeam(
    Resource,
    title="Shadow Team",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14022",),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=0,
):
    def drew_this(self, event: facts.Drew) -> bool:
        return self.ref in event.cards

    tail = when(facts.Drew, drew_this, where=Where.ANYWHERE)(
        Reveal(THIS & installable()),  # Or a wait over where it goes would hint at it.
        Install(THIS),
        says="When you draw this: show it and install it, if you can.",
    )
    harass = when_a_run_begins(Trash(Target(1, IN_GRIP)), order=Order.INTERACTIVE)
    shake_off = when_a_run_succeeds_on_a_central(RemoveFromGame(THIS), order=Order.SILENT)


class TheMasqueA(
    Resource,
    title="The Masque A",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14024",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=1,
):
    reward = if_successful(Draw(1))
    run = paid((Clicks(1), Trash(THIS)), GainClicks(1), Run(if_successful=reward))


class TheMasqueB(
    Resource,
    title="The Masque B",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14025",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=1,
):
    @when_that_run_ends.only(was_successful)(order=Order.DISRUPTIVE)
    async def go_again(self, event: facts.RunEnds) -> None:
        """If it succeeds, you may run a different server as soon as it is over."""
        elsewhere = Servers("a different server", lambda _, server: server != event.server)
        await self.may(Run(elsewhere), "Run a different server?")

    run = paid(
        (Clicks(1), Trash(THIS)),
        GainClicks(1),
        Run(during=[go_again]),
        says="[click], trash this card: Gain [click], and run any server. If that succeeds, you "
        "may run a different one as soon as it is over.",
    )


class SneakdoorPrimeA(
    Program,
    title="Sneakdoor Prime A",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14026",),
    influence=0,
    cost=6,
    memory=2,
):
    @when(facts.WouldSucceed, lambda self, event: event.server.is_remote, dormant=True)
    async def switch(self, event: facts.WouldSucceed) -> None:
        """If it is about to succeed, it becomes a run on the central server that you pick, past its
        ice."""
        await self.do(ChangeAttackedServer(await self.choose_server([ARCHIVES, RND, HQ])))

    run = paid(Clicks(2), Run(A_REMOTE, during=[switch]))


class SneakdoorPrimeB(
    Program,
    title="Sneakdoor Prime B",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14027",),
    influence=0,
    cost=6,
    memory=2,
):
    @when(facts.WouldSucceed, on_central, dormant=True, reaches_any_root=True)
    async def switch(self, event: facts.WouldSucceed) -> None:
        """If it is about to succeed, it becomes a run on the remote server that you pick, past its
        ice."""
        if remotes := [server for server in self.servers if server.is_remote]:
            await self.do(ChangeAttackedServer(await self.choose_server(remotes)))

    run = paid(Clicks(2), Run(A_CENTRAL, during=[switch]))


class SecurityLeak(
    Event,
    title="Security Leak",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14009",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=0,
):
    stays = current(RUNNER)
    toll = AdditionalCost(
        Act.ADVANCE,
        Credits(1),
        of=None,
        says="Each time it advances a card, the Corp pays 1[credit] extra.",
    )


def _catch_programs() -> Replacement:
    return Replacement(
        facts.WouldTrash,
        about(PROGRAM & IN_GRIP),
        do=Divert(PROGRAM & IN_GRIP, "this"),
        says="A program trashed out of the grip goes on this, not installed, and not to the heap.",
    )


class BmiBuffer(
    Hardware,
    title="BMI Buffer",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14020",),
    influence=0,
    cost=3,
):
    catch = _catch_programs()
    restore = paid(Clicks(2), Install(Target(1, HOSTED & PROGRAM)))


class BmiBuffer2(
    Hardware,
    title="BMI Buffer 2",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("14021",),
    influence=0,
    cost=3,
):
    catch = _catch_programs()
    restore = paid(Clicks(2), Install(Target(1, HOSTED & PROGRAM), ignoring=Ignoring.ALL_COSTS))
