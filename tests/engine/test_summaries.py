"""Effects and abilities put themselves in words."""

import pytest

from rezzed.cards.vocabulary import (
    ACCESSED,
    ADVANCEABLE,
    ANY_NUMBER,
    ASSET,
    CHOSEN,
    CORP,
    CORP_CARD,
    DURING_A_RUN,
    ENCOUNTERED,
    EVENT,
    FACEDOWN,
    GIVEN,
    HARDWARE,
    HOST,
    HOSTED,
    HQ,
    ICE,
    ICEBREAKER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_THIS_SERVER,
    JUST_INWARD,
    OPERATION,
    PROGRAM,
    RESOURCE,
    REZZED,
    RND,
    RUN_ON_THIS_SERVER,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    SUCCESSFUL_RUN_THIS_TURN,
    TAGGED,
    THIS,
    UNIQUE,
    UNREZZED,
    UPGRADE,
    YOU_INSTALLED_THIS_TURN,
    AccessCard,
    AccessMore,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Advance,
    Arrange,
    Boost,
    BreachServer,
    Break,
    Bypass,
    CanHost,
    ChangeStrength,
    ChangeSubtypes,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    Damage,
    DamageType,
    Derez,
    Draw,
    Either,
    EndTheRun,
    Forbid,
    ForceEncounter,
    Forfeit,
    Gain,
    GainClicks,
    GainSubroutines,
    Host,
    Hosted,
    If,
    Ignoring,
    Increase,
    Install,
    InstallOnlyOn,
    Instead,
    JackOut,
    Linger,
    Load,
    Look,
    Lose,
    LoseClicks,
    May,
    MayPay,
    Modifier,
    MoveRunner,
    OneOf,
    Place,
    Play,
    Prevent,
    Purge,
    Recurring,
    Ref,
    RemoveCounters,
    RemoveFromGame,
    RemoveTags,
    Reveal,
    Rez,
    Run,
    Search,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    SwapIce,
    Tag,
    Take,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Unless,
    X,
    can_be_advanced,
    click_to_break,
    extra_accesses,
    facts,
    for_each,
    hand_size,
    has,
    hosting,
    if_successful,
    interface,
    later_this_run,
    memory,
    only,
    paid,
    play_only_if,
    reduced,
    there_is,
    top_of_deck,
    when,
    when_any_agenda_is_scored_or_stolen,
    when_encountered,
    when_rezzed,
    when_your_turn_ends,
    whenever_true,
)
from rezzed.testing import Corp
from tests.engine.props import (
    agenda,
    asset,
    core,
    corp_turn,
    event,
    hardware,
    ice,
    net,
    operation,
    program,
    resource,
    upgrade,
)

SUMMARIES = [
    (
        operation(Gain(for_each(REZZED & ICE, 2, plus=1))),
        "Gain 1[credit], plus 2[credit] per rezzed ice.",
    ),
    (
        operation(Lose(2, RUNNER), GainClicks(2), LoseClicks(5, RUNNER)),
        "The Runner loses 2[credit].\nGain [click][click].\nThe Runner loses 5[click].",
    ),
    (
        operation(Tag(2), RemoveTags(1), TakeBadPublicity(1)),
        "Give the Runner 2 tags.\nRemove 1 tag.\nTake 1 bad publicity.",
    ),
    (
        event(Tag(1), TakeBadPublicity(1), Draw(2, CORP)),
        "Take 1 tag.\nThe Corp takes 1 bad publicity.\nThe Corp draws 2 cards.",
    ),
    (
        operation(Damage(for_each(Counter.ADVANCEMENT), DamageType.NET, preventable=False)),
        "Do 1 net damage per hosted advancement counter (unpreventable).",
    ),
    (event(core(1)), "Suffer 1 core damage."),
    (
        operation(Trash(Target(2, PROGRAM | HARDWARE, up_to=True), by=RUNNER)),
        "The Runner trashes up to 2 programs or hardware.",
    ),
    (
        operation(Trash(Target(ANY_NUMBER, IN_HQ | IN_ARCHIVES))),
        "Trash any number of cards from HQ or Archives.",
    ),
    (
        operation(Trash(RESOURCE & ~has(Sub.VIRTUAL)), Trash(top_of_deck(RUNNER, 2))),
        "Trash every non-virtual resource.\nTrash the top 2 cards of the stack.",
    ),
    (
        operation(
            AddToHand(Target(1, UNREZZED & ~THIS)), AddToDeck(top_of_deck(CORP, 1), top=False)
        ),
        "Add 1 unrezzed other card to its owner’s hand.\n"
        "Put the top card of R&D on the bottom of its owner’s deck.",
    ),
    (
        event(ShuffleIn(Target(3, IN_HEAP)), RemoveFromGame(THIS), Forfeit()),
        "Shuffle 3 cards from the heap into the stack.\n"
        "Remove this card from the game.\n"
        "Forfeit 1 agenda.",
    ),
    (
        event(Install(Target(1, IN_GRIP & ICEBREAKER), discount=2)),
        "Install 1 icebreaker from the grip, for 2[credit] less.",
    ),
    (
        ice(Install(Target(1, IN_HQ & ICE), to=JUST_INWARD, ignoring=Ignoring.ALL_COSTS)),
        "[subroutine] Install 1 piece of ice from HQ just inward of this ice, for free.",
    ),
    (
        operation(Play(Target(1, IN_ARCHIVES & OPERATION), ignoring=Ignoring.ADDITIONAL_COSTS)),
        "Play 1 operation from Archives, with no additional costs.",
    ),
    (
        operation(
            Rez(Target(1, UPGRADE), ignoring=Ignoring.INHERENT_COST),
            Derez(Target(1, UNIQUE & ASSET)),
        ),
        "Rez 1 upgrade, paying only additional costs.\nDerez 1 unique asset.",
    ),
    (operation(SwapIce(Target(2, ICE)), Purge()), "Swap 2 pieces of ice.\nPurge virus counters."),
    (
        event(Host(Target(1, IN_GRIP & EVENT), on=HOST, faceup=False)),
        "Host 1 event from the grip facedown on the host card.",
    ),
    (
        operation(
            Advance(Target(1, ADVANCEABLE)),
            Place(2, Counter.ADVANCEMENT, Target(1, ~YOU_INSTALLED_THIS_TURN)),
        ),
        "Advance 1 card that can be advanced.\n"
        "Put 2 advancement counters on 1 card not installed by you this turn.",
    ),
    (
        event(Load(3, Counter.CREDIT), Take(), RemoveCounters(1, Counter.VIRUS, HOSTED)),
        "Put 3[credit] on this card.\n"
        "Take every credit from this card.\n"
        "Remove 1 virus counter from every hosted card.",
    ),
    (
        event(Look(top_of_deck(CORP, 1)), Reveal(IN_GRIP), Arrange(top_of_deck(RUNNER, 3))),
        "Look at the top card of R&D.\n"
        "Reveal every card in the grip.\n"
        "Look at the top 3 cards of the stack and reorder them.",
    ),
    (event(Search(PROGRAM & has(Sub.VIRUS), 2)), "Search the stack for 2 virus programs."),
    (event(Run(), Run(only(HQ, RND))), "Run any server.\nRun HQ or R&D."),
    (
        event(BreachServer(HQ, root=False), AccessMore(2), AccessCard(Target(1, IN_THIS_SERVER))),
        "Breach HQ, except its root.\nAccess 2 extra cards.\nAccess 1 card of this server.",
    ),
    (
        ice(BreachServer(RND), JackOut(), ForceEncounter(THIS), MoveRunner(Target(1, ICE))),
        "[subroutine] The Runner breaches R&D.\n"
        "[subroutine] The Runner jacks out.\n"
        "[subroutine] The Runner encounters this card.\n"
        "[subroutine] The Runner moves to 1 piece of ice.",
    ),
    (
        event(Bypass(), ChangeStrength(ENCOUNTERED, -2, Span.RUN)),
        "Bypass the encountered ice.\nThe encountered ice gets −2 strength for this run.",
    ),
    (
        operation(Together(Gain(1), Draw(1)), If(SUCCESSFUL_RUN_LAST_TURN, Tag(1), Gain(1))),
        "Gain 1[credit] and draw 1 card.\n"
        "If a run succeeded in the Runner’s last turn, give the Runner 1 tag; if not, "
        "gain 1[credit].",
    ),
    (
        operation(May(Draw(1), who=RUNNER), MayPay((Clicks(1), Credits(2)), Tag(1))),
        "The Runner may draw 1 card.\n"
        "You may spend [click] and pay 2[credit] to give the Runner 1 tag.",
    ),
    (
        ice(Either(Gain(1), Draw(1)), Either(Tag(1), EndTheRun(), chooser=RUNNER)),
        "[subroutine] Gain 1[credit] or draw 1 card.\n"
        "[subroutine] Give the Runner 1 tag or end the run, as the Runner chooses.",
    ),
    (
        ice(Unless(EndTheRun(), OneOf(Credits(3), net(2)))),
        "[subroutine] End the run, unless the Runner chooses to pay 3[credit] or suffer "
        "2 net damage.",
    ),
    (
        program(
            interface(Credits(1), Break(2, Sub.CODE_GATE)), paid(Credits(X), Boost(X, Span.RUN))
        ),
        "Interface → 1[credit]: Break up to 2 code gate subroutines.\n"
        "X[credit]: This card gets +X strength for this run.",
    ),
    (ice(click_to_break()), "Runner only → Lose [click]: Break 1 subroutine on this card."),
    (
        program(paid(Hosted(Counter.VIRUS, 2), Trash(ACCESSED), access=True, once_per=Span.TURN)),
        "While accessing, once per turn → 2 hosted virus counters: Trash the accessed card.",
    ),
    (
        hardware(
            paid(
                OneOf(Credits(1), Trash(THIS)),
                Prevent(1, "tag"),
                interrupts=(facts.WouldTag,),
                only_if=DURING_A_RUN,
            )
        ),
        "Interrupt, only if a run is under way → 1[credit] or trash this card: Prevent 1 tag.",
    ),
    (
        program(
            paid(
                Credits(reduced(3, by=1, if_=SUCCESSFUL_RUN_THIS_TURN), only_from=has(Sub.STEALTH)),
                Boost(1),
            )
        ),
        "3[credit] (2[credit] if a run succeeded this turn) from stealth cards: +1 strength.",
    ),
    (
        asset(
            when(facts.WouldDamage, phrase="Before damage")(Increase(1), Instead(Tag(1)), Prevent())
        ),
        "Before damage: increase it by 1. Give the Runner 1 tag instead. Prevent it.",
    ),
    (
        asset(when_your_turn_ends(Gain(1), optional=True, once_per=Span.TURN, provided=TAGGED)),
        "When your turn ends, after discarding (once per turn, if the Runner is tagged): "
        "you may gain 1[credit].",
    ),
    (
        resource(when_any_agenda_is_scored_or_stolen(Gain(1), first_each=Span.TURN)),
        "When any agenda is scored or stolen (first time each turn): gain 1[credit].",
    ),
    (
        ice(when_encountered(Tag(1)), whenever_true(hosting(3, Counter.POWER))(Trash(THIS))),
        "When encountered: give the Runner 1 tag.\n"
        "When this has at least 3 power counters: trash this card.",
    ),
    (
        ice(Modifier(Stat.STRENGTH, for_each(Counter.ADVANCEMENT)), can_be_advanced()),
        "+1 strength per hosted advancement counter.\nYou can advance this card.",
    ),
    (
        upgrade(Modifier(Stat.REZ_COST, -1, of=ICE & IN_THIS_SERVER, while_=RUN_ON_THIS_SERVER)),
        "Each ice of this server gets −1 rez cost while this server is being run.",
    ),
    (
        asset(Modifier(Stat.HAND_SIZE, -1, of=RUNNER), Modifier(Stat.ALLOTTED_CLICKS, 1)),
        "The Runner gets −1 maximum hand size.\n+1[click] each turn.",
    ),
    (
        hardware(memory(1), Modifier(Stat.LINK, 1), subtypes=(Sub.CONSOLE,)),
        "+1[mu].\n+1[link].\nYou can have only one console.",
    ),
    (
        program(
            InstallOnlyOn(REZZED & ICE), ChangeSubtypes(HOST, gain=[Sub.BARRIER], lose=[Sub.AP])
        ),
        "Must be installed on a piece of rezzed ice.\nThe host card gains barrier and loses AP.",
    ),
    (
        hardware(
            CanHost(PROGRAM, 2), Recurring(2), CreditSource(while_=there_is(FACEDOWN & CORP_CARD))
        ),
        "You can install up to 2 programs on this card.\n"
        "Holds 2[credit], refilled as your turn begins.\n"
        "You can spend the credits on this card while there is a facedown Corp card.",
    ),
    (
        upgrade(
            Forbid((Act.STEAL, Act.TRASH), of=CORP_CARD, by=RUNNER), Forbid(Act.JACK_OUT, by=RUNNER)
        ),
        "The Runner can’t steal or trash Corp cards.\nThe Runner can’t jack out.",
    ),
    (
        agenda(AdditionalCost(Act.STEAL, (Clicks(1), net(1)), by=RUNNER)),
        "To steal this card, the Runner must also spend [click] and suffer 1 net damage.",
    ),
    (
        operation(AdditionalCost(Act.PLAY, Forfeit()), play_only_if(TAGGED)),
        "To play this card, you must also forfeit 1 agenda.\n"
        "Playable only if the Runner is tagged.",
    ),
    (
        ice(
            GainSubroutines(Subroutine(EndTheRun()), times=for_each(IN_HQ)),
            GainSubroutines(Subroutine(Gain(1)), of=ICE, times=2, before=True),
        ),
        "This card gains “[subroutine] End the run.” per card in HQ.\n"
        "Each ice gains 2 of “[subroutine] Gain 1[credit].”, first.",
    ),
    (
        event(Linger(Modifier(Stat.STRENGTH, GIVEN, of=CHOSEN), Span.TURN)),
        "For the rest of this turn, the chosen card gets +X strength.",
    ),
    (
        event(
            Run(
                only(RND),
                during=[CreditSource()],
                if_successful=if_successful(later_this_run(extra_accesses(1))),
            )
        ),
        "Run R&D. During that run, you can spend the credits on this card. If it "
        "succeeds: when you breach it: access 1 extra card.",
    ),
    (asset(), "No abilities."),
]


@pytest.mark.parametrize(("prop", "words"), SUMMARIES, ids=[words[:40] for _, words in SUMMARIES])
def test_a_summary_is_made_from_the_cards_values(prop, words):
    assert prop.text.summary() == words


def test_a_function_is_summed_up_by_its_docstring_and_says_overrides_any_wording():
    async def first(self, event):
        """Does one thing,
        over two lines."""

    async def second(self):
        """Does another."""

    hidden = Subroutine(EndTheRun(), dormant=True)
    wall = ice(when_rezzed(first), second, hidden, Subroutine(Gain(1), says="Cash in."))
    assert wall.text.summary().splitlines() == [
        "Does one thing, over two lines.",
        "[subroutine] Does another.",
        "[subroutine] Cash in.",
    ]


def test_an_effect_on_cards_already_chosen_points_at_them():
    one, other = Ref(1, 0), Ref(2, 0)
    assert [Trash(each).words(CORP) for each in (one, [one, other])] == [
        "trash that card",
        "trash those cards",
    ]


def test_a_prompt_to_pay_says_who_gets_the_effect():
    memo = operation(Unless(Gain(2), Credits(1)))
    corp, runner = corp_turn(Corp(hand=[memo]))
    corp.play(memo)
    assert "Corp will gain" in runner.prompt


@pytest.mark.parametrize(
    ("prop", "words"),
    [
        (resource(paid(Credits(X), GainClicks(X))), "Gain X[click]"),
        (agenda(AdditionalCost(Act.STEAL, Credits(2))), "the Runner must"),
        (agenda(Forbid(Act.JACK_OUT)), "Runner can’t"),
        (event(Linger(hand_size(1), Span.SOURCE)), "While this"),
    ],
)
def test_a_summary_does_not_mislead(prop, words):
    assert words in prop.text.summary()
