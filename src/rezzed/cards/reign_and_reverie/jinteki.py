"""Reign and Reverie: Jinteki."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    CORP_CARD,
    ICE,
    IN_A_REMOTE,
    IN_A_REMOTE_ROOT,
    IN_A_ROOT,
    IN_HQ,
    IN_THIS_ROOT,
    IN_THIS_SERVER,
    INSTALLED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    TRASHED_LAST_TURN,
    AccessCard,
    Act,
    AddToScoreArea,
    Agenda,
    Args,
    AsAgenda,
    Asset,
    Card,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    EndTheRun,
    Faction,
    Filter,
    Forbid,
    Gain,
    Ice,
    Install,
    JackOut,
    Linger,
    May,
    Memory,
    Operation,
    Order,
    Place,
    PlayAbility,
    Ref,
    RemoveCounters,
    RemoveFromGame,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Swap,
    SwapIce,
    Target,
    Trash,
    Unless,
    Upgrade,
    by_face,
    can_be_advanced,
    can_take_the_place_of,
    facts,
    hosting,
    paid,
    play_only_if,
    there_is,
    when_accessed,
    when_passed,
    when_this_server_is_approached,
    when_your_turn_begins,
    when_your_turn_ends,
)


class SaraswatiMnemonics(
    CorpIdentity,
    title="Saraswati Mnemonics: Endless Exploration",
    faction=Faction.JINTEKI,
    printings=("22034",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    not_yet = Forbid(
        (Act.SCORE, Act.REZ),
        of=CHOSEN,
        dormant=True,
        says="That card can’t be scored or rezzed before the Corp’s next turn.",
    )

    @paid((Clicks(1), Credits(1)))
    async def explore(self) -> None:
        """Install an HQ card in a remote root, and give it 1 advancement counter. It can’t be
        scored or rezzed before your next turn begins."""
        for card in await self.do(Install(Target(1, IN_HQ), to=IN_A_REMOTE_ROOT)):
            await self.do(Place(1, Counter.ADVANCEMENT, card))
            await self.do(Linger(self.not_yet, Span.GAME, Args(card=card), before_your_turn=True))


class Jumon(
    Agenda,
    title="Jumon",
    faction=Faction.JINTEKI,
    printings=("22035",),
    subtypes=(Sub.RESEARCH,),
    advancement=6,
    points=2,
):
    grow = when_your_turn_ends(
        Place(
            2,
            Counter.ADVANCEMENT,
            Target(1, (IN_A_ROOT & IN_A_REMOTE).called("card", "in a remote root")),
        )
    )


class ApiSKeeperIsobel(
    Asset,
    title="API-S Keeper Isobel",
    faction=Faction.JINTEKI,
    printings=("22036",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=4,
):
    harvest = when_your_turn_begins(
        Gain(3),
        cost=RemoveCounters(1, Counter.ADVANCEMENT, Target(1, INSTALLED)),
        order=Order.INTERACTIVE,
    )


class Neurostasis(
    Asset,
    title="Neurostasis",
    faction=Faction.JINTEKI,
    printings=("22037",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=1,
):
    advanceable = can_be_advanced()

    @when_accessed(
        cost=Credits(3), only_if=hosting(1, Counter.ADVANCEMENT) & there_is(INSTALLED & RUNNER_CARD)
    )
    async def freeze(self, event: facts.Accessed) -> None:
        """When accessed: you may pay 3[credit] to pick as many installed Runner cards as this has
        advancement counters. They are shuffled into the stack."""
        victims = Target(self.counters(Counter.ADVANCEMENT), INSTALLED & RUNNER_CARD)
        await self.do(ShuffleIn(await self.choose(victims)), by=RUNNER)


class Otoroshi(
    Ice,
    title="Otoroshi",
    faction=Faction.JINTEKI,
    printings=("22038",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=2,
    strength=5,
):
    bait = Memory(Ref)  # So that the Runner can tell it from others in that root.

    @Subroutine
    async def lure(self) -> None:
        """You may pick a card in a remote root, and give it 0 to 3 advancement counters. The Runner
        then either pays 3[credit] or accesses it."""
        in_a_remote_root = (IN_A_ROOT & IN_A_REMOTE).called("card", "in a remote root")
        for card in await self.choose(Target(1, in_a_remote_root, up_to=True)):
            self.bait = card
            count = await self.choose_number("Place how many advancement counters?", 0, 3)
            await self.do(Place(count, Counter.ADVANCEMENT, card))
            await self.do(Unless(AccessCard(card), Credits(3)))
            self.bait = None


class Thimblerig(
    Ice,
    title="Thimblerig",
    faction=Faction.JINTEKI,
    printings=("22039",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=2,
    strength=0,
):
    others = (INSTALLED & ICE & ~THIS).called("ice", "to swap it with")

    @when_your_turn_begins.or_when(when_passed)(only_if=there_is(others))
    async def shuffle(self, event: facts.Fact) -> None:
        """When your turn begins, and when passed: you may have this trade places with any other
        installed ice."""
        for other in await self.choose(Target(1, self.others, up_to=True)):
            await self.do(SwapIce([self.ref, other]))

    end = Subroutine(EndTheRun())


class Hangeki(
    Operation,
    title="Hangeki",
    faction=Faction.JINTEKI,
    printings=("22040",),
    subtypes=(Sub.REPRISAL, Sub.GRAY_OPS),
    influence=2,
    cost=0,
):
    class Grudge(AsAgenda, points=-1): ...

    requirement = play_only_if(TRASHED_LAST_TURN & there_is(INSTALLED & CORP_CARD))
    bait = Memory(Ref)  # So that the Runner can tell it from others in that root.

    @PlayAbility
    async def dare(self) -> None:
        """Pick an installed card of yours. The Runner either accesses it, which removes this from
        the game, or takes this as an agenda of −1 point."""
        chosen = await self.choose(Target(1, INSTALLED & CORP_CARD))
        self.bait = next(iter(chosen), None)
        options = {"Access that card": True, "Take Hangeki as an agenda of −1 point": False}
        dares = await self.choose_among("Choose one.", options, RUNNER)
        accessed = await self.do(AccessCard(chosen if dares else []))
        if accessed:
            await self.do(RemoveFromGame(THIS))
        else:
            await self.do(AddToScoreArea(THIS, self.Grudge), by=RUNNER)


class Daruma(
    Upgrade,
    title="Daruma",
    faction=Faction.JINTEKI,
    printings=("22041",),
    influence=3,
    cost=1,
    trash_cost=2,
):
    def partners(self, card: Ref) -> Filter:
        return ((IN_A_ROOT & ~IN_THIS_SERVER) | IN_HQ) & can_take_the_place_of(card)

    def can_be_swapped(self, card: Card) -> bool:
        """CR 8.8.2"""
        return bool(self.cards(self.partners(card.ref)))

    @when_this_server_is_approached(cost=Trash(THIS), order=Order.INTERACTIVE)
    async def shell_game(self, event: facts.ServerApproached) -> None:
        """When this server is approached: you may trash this to have a card in this root trade
        places with one in another root or in HQ. The Runner may then jack out."""
        here = Target(1, IN_THIS_ROOT & by_face(Daruma.can_be_swapped))
        for card in await self.choose(here, "choose the card to swap out of this root"):
            there = Target(1, self.partners(card))
            for other in await self.choose(there, "choose the card to take its place"):
                if await self.do(Swap(card, other)):
                    await self.do(May(JackOut(), who=RUNNER))
