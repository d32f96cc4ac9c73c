"""Ashes: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    DURING_A_RUN,
    GRIP_TYPES,
    HQ,
    ICE,
    ICEBREAKER,
    IN_A_REMOTE_ROOT,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    STOLE_LAST_TURN,
    SUCCESSFUL_RUN_LAST_TURN,
    THIS,
    UNTAGGED,
    YOUR_ACTION_PHASE,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    Break,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    ForceEncounter,
    Gain,
    Hosted,
    Ice,
    If,
    Install,
    Linger,
    Lose,
    MayPay,
    Operation,
    Order,
    Place,
    PlayAbility,
    Prevent,
    RemoveBadPublicity,
    Reveal,
    RevealedInRnd,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Trash,
    Unless,
    Upgrade,
    by,
    caused_by_this,
    facts,
    lockdown,
    of_type,
    one_lockdown,
    one_of,
    paid,
    play_only_if,
    this,
    top_of_deck,
    when,
    when_a_run_begins,
    when_a_run_on_this_server_succeeds,
    when_accessed,
    when_passed,
    when_scored,
    when_your_turn_begins,
)


class RemasteredEdition(
    Agenda,
    title="Remastered Edition",
    faction=Faction.NBN,
    printings=("26047",),
    subtypes=(Sub.EXPANSION,),
    advancement=4,
    points=2,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    reissue = paid(Hosted(Counter.AGENDA), Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED)))


class DailyQuest(
    Asset,
    title="Daily Quest",
    faction=Faction.NBN,
    printings=("26048",),
    influence=3,
    cost=1,
    trash_cost=3,
):
    def left_alone(self) -> bool:
        return all(run.server != self.server for run in self.last_turn(RUNNER, facts.RunSuccessful))

    opening_hours = Forbid(
        Act.REZ,
        of=THIS,
        while_=YOUR_ACTION_PHASE.negated("it isn’t your action phase"),
        says="This can’t be rezzed outside your action phase.",
    )
    reward = when_a_run_on_this_server_succeeds(Gain(2, RUNNER), order=Order.SILENT)
    payout = when_your_turn_begins(
        If(Condition("no run here succeeded in the Runner’s last turn", left_alone), Gain(3)),
        order=Order.SILENT,
    )


class TieredSubscription(
    Asset,
    title="Tiered Subscription",
    faction=Faction.NBN,
    printings=("26049",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=1,
    cost=0,
    trash_cost=3,
):
    fee = when_a_run_begins(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class Congratulations(
    Ice,
    title="Congratulations!",
    faction=Faction.NBN,
    printings=("26050",),
    subtypes=(Sub.CODE_GATE, Sub.ADVERTISEMENT),
    influence=2,
    cost=1,
    strength=3,
):
    commission = when_passed(Gain(1), order=Order.SILENT)
    prize = Subroutine(Gain(2), Gain(1, RUNNER))


class LootBox(
    Ice,
    title="Loot Box",
    faction=Faction.NBN,
    printings=("26051",),
    subtypes=(Sub.TRAP,),
    influence=1,
    cost=0,
    strength=3,
):
    toll = Subroutine(Unless(EndTheRun(), Credits(2)))

    @Subroutine
    async def unbox(self) -> None:
        """The stack’s top 3 cards are shown. Pick 1: it goes to the grip, and you gain its cost
        in credits. Then the stack is shuffled and this ice is trashed."""
        shown = await self.do(Reveal(top_of_deck(RUNNER, 3)))
        prompt = "choose 1 to go to the grip: you gain its cost"
        for card in await self.choose(Target(1, one_of(*shown)), prompt):
            await self.do(AddToHand(card), Gain(self.printed_cost(card)))
        await self.do(ShuffleIn(()), by=RUNNER)
        await self.do(Trash(THIS))


class FocusGroup(
    Operation,
    title="Focus Group",
    faction=Faction.NBN,
    printings=("26052",),
    influence=3,
    cost=3,
):
    restriction = play_only_if(SUCCESSFUL_RUN_LAST_TURN)

    @PlayAbility
    async def survey(self) -> None:
        """Name a card type, and then the grip is shown. Pick X, at most 1 per card of that type
        there. For X[credit], you may put X advancement counters on any one installed card."""
        named = await self.name_type(GRIP_TYPES)
        shown = await self.do(Reveal(IN_GRIP))
        most = min(len(self.cards(one_of(*shown) & of_type(named))), self.corp.credits)
        if x := await self.choose_number("Choose X: how many counters to pay for.", 0, most):
            await self.do(MayPay(Credits(x), Place(x, Counter.ADVANCEMENT, Target(1, INSTALLED))))


class GameOver(
    Operation,
    title="Game Over",
    faction=Faction.NBN,
    printings=("26053",),
    subtypes=(Sub.GRAY_OPS, Sub.LIABILITY),
    influence=3,
    cost=4,
):
    restriction = play_only_if(STOLE_LAST_TURN)

    @PlayAbility
    async def wipe(self) -> None:
        """Name a type of Runner card. Every installed one is trashed, icebreakers aside."""
        named = await self.name_type(GRIP_TYPES)
        await self.do(Trash(INSTALLED & of_type(named) & ~ICEBREAKER))

    insert_coin = paid(
        Credits(3),
        Prevent(1, "of those cards from being trashed"),
        interrupts=(facts.WouldTrash, caused_by_this),
        used_by=RUNNER,
        says="The Runner can keep any of those cards, for 3[credit] apiece.",
    )
    scandal = PlayAbility(TakeBadPublicity(1))


class IncreasedDropRates(
    Upgrade,
    title="Increased Drop Rates",
    faction=Faction.NBN,
    printings=("26054",),
    subtypes=(Sub.AMBUSH,),
    influence=1,
    cost=0,
    trash_cost=2,
):
    shown = RevealedInRnd()
    ambush = when_accessed(Unless(RemoveBadPublicity(1), Tag(1)))


class GameNet(
    CorpIdentity,
    title="GameNET: Where Dreams are Real",
    faction=Faction.NBN,
    printings=("26113",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=17,
):
    def demanded_by_a_corp_card(self, event: facts.CreditsSpent) -> bool:
        return any(self.printed_on(card).side is CORP for card in event.demanded_by)

    def caused_by_a_corp_card(self, event: facts.CreditsLost) -> bool:
        return event.cause is not None and self.printed_on(event.cause).side is CORP

    monetize = when(facts.CreditsSpent, by(RUNNER), demanded_by_a_corp_card).or_when(
        when(facts.CreditsLost, by(RUNNER), caused_by_a_corp_card),
        "Each time an ability of one of your cards has the Runner pay or lose credits",
    )(Gain(1), provided=DURING_A_RUN, order=Order.SILENT)


class Bellona(
    Agenda,
    title="Bellona",
    faction=Faction.NBN,
    printings=("26114",),
    subtypes=(Sub.EXPANSION,),
    advancement=5,
    points=3,
):
    toll = AdditionalCost(Act.STEAL, Credits(5))
    payout = when_scored(Gain(5), order=Order.FIRST)


class F2P(
    Ice,
    title="F2P",
    faction=Faction.NBN,
    printings=("26115",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=4,
    strength=5,
):
    pay_through = paid(Credits(2), Break(1, THIS), used_by=RUNNER, only_if=UNTAGGED)
    bounce = Subroutine(AddToHand(Target(1, INSTALLED & RUNNER_CARD)))
    tag = Subroutine(Tag(1))


class GoldFarmer(
    Ice,
    title="Gold Farmer",
    faction=Faction.NBN,
    printings=("26116",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=3,
    strength=1,
):
    def is_printed(self, event: facts.SubroutineBroken) -> bool:
        return event.printed

    skim = when(
        facts.SubroutineBroken,
        this,
        is_printed,
        phrase="For each of its printed subroutines that is broken",
    )(Lose(1, RUNNER), order=Order.SILENT)
    toll_1 = Subroutine(Unless(EndTheRun(), Credits(3)))
    toll_2 = Subroutine(Unless(EndTheRun(), Credits(3)))


class DigitalRightsManagement(
    Operation,
    title="Digital Rights Management",
    faction=Faction.NBN,
    printings=("26117", "27006"),
    influence=1,
    cost=1,
):
    def hq_held(self) -> bool:
        had_a_turn = bool(self.last_turn(RUNNER, facts.TurnEnds))
        successes = self.last_turn(RUNNER, facts.RunSuccessful)
        return had_a_turn and all(run.server != HQ for run in successes)

    no_scoring = Forbid(Act.SCORE, of=AGENDA, by=CORP, dormant=True)

    restriction = play_only_if(
        Condition("the Runner has had a turn, and no run on HQ succeeded in their last", hq_held)
    )
    acquire = PlayAbility(
        Fetch(AGENDA),
        Install(Target(1, IN_HQ, up_to=True), to=IN_A_REMOTE_ROOT),
        Linger(no_scoring, Span.TURN),
    )


class SyncRerouting(
    Operation,
    title="SYNC Rerouting",
    faction=Faction.NBN,
    printings=("26118",),
    subtypes=(Sub.LOCKDOWN,),
    influence=3,
    cost=0,
    trash_cost=3,
):
    restriction = one_lockdown()
    stays = lockdown()
    reroute = when_a_run_begins(Unless(Tag(1), Credits(4)))


class Ganked(
    Upgrade,
    title="Ganked!",
    faction=Faction.NBN,
    printings=("26119",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=3,
):
    shown = RevealedInRnd()

    @when_accessed(cost=Trash(THIS))
    async def ambush(self, event: facts.Accessed) -> None:
        """When accessed: you may trash this to have 1 rezzed ice of this server encountered."""
        await self.do(ForceEncounter(Target(1, REZZED & ICE & PROTECTING_THIS_SERVER)))
