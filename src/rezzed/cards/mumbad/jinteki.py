"""Mumbad: Jinteki."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    DRAWN,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    REZZED,
    RUNNER,
    STOLEN,
    THIS,
    UNPROTECTED,
    AddToDeck,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    Chooses,
    Condition,
    CorpIdentity,
    Damage,
    DamageType,
    DiscardDown,
    Draw,
    Faction,
    Filter,
    Gain,
    Ice,
    Install,
    Linger,
    Lose,
    LoseClicks,
    Operation,
    Order,
    Pick,
    PlayAbility,
    PsiGame,
    ResolveSubroutineOf,
    Reveal,
    Span,
    Sub,
    Subroutine,
    Swap,
    SwapIce,
    Target,
    Together,
    Trash,
    Upgrade,
    about,
    alliance,
    by,
    by_face,
    current,
    facts,
    for_each,
    has,
    installable,
    one_of,
    play_only_if,
    there_is,
    when,
    when_a_run_succeeds_on,
    when_scored_or_stolen,
    when_you_score_an_agenda,
    when_your_turn_begins,
    yours,
)


class HeritageCommittee(
    Operation,
    title="Heritage Committee",
    faction=Faction.JINTEKI,
    printings=("10013",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=1,
):
    loyalty = alliance(Faction.JINTEKI)
    deliberate = PlayAbility(Draw(3), AddToDeck(Target(1, IN_HQ)))


class MumbadCityGrid(
    Upgrade,
    title="Mumbad City Grid",
    faction=Faction.JINTEKI,
    printings=("10014",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=3,
    trash_cost=3,
):
    # An old ruling has it lapse if Copycat is used. But the phase goes on, so it stays pending
    # (CR 9.2.8f, 9.6.10).
    @when(facts.IcePassed, about(PROTECTING_THIS_SERVER), order=Order.INTERACTIVE)
    async def shuffle_streets(self, event: facts.IcePassed) -> None:
        """When ice of this server is passed: you may have it trade places with other ice here."""
        if self.matches(event.card, INSTALLED):
            others = Target(1, ICE & PROTECTING_THIS_SERVER & ~one_of(event.card), up_to=True)
            for other in await self.choose(
                others, "you may choose ice to swap with the one passed"
            ):
                await self.do(SwapIce([event.card, other]))


class PalanaFoods(
    CorpIdentity,
    title="Pālanā Foods: Sustainable Growth",
    faction=Faction.JINTEKI,
    printings=("10030",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    harvest = when(facts.Drew, by(RUNNER), phrase="When the Runner draws")(
        Gain(1), first_each=Span.TURN, order=Order.SILENT
    )


class PalanaAgroplex(
    Asset,
    title="Pālanā Agroplex",
    faction=Faction.JINTEKI,
    printings=("10031",),
    subtypes=(Sub.FACILITY,),
    influence=2,
    cost=1,
    trash_cost=5,
):
    feed = when_your_turn_begins(Together(Draw(1), Draw(1, RUNNER)))


class Harvester(
    Ice,
    title="Harvester",
    faction=Faction.JINTEKI,
    printings=("10032",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=1,
    strength=3,
):
    reap_1 = Subroutine(Draw(3, RUNNER), DiscardDown(RUNNER))
    reap_2 = Subroutine(Draw(3, RUNNER), DiscardDown(RUNNER))


class BioEthicsAssociation(
    Asset,
    title="Bio-Ethics Association",
    faction=Faction.JINTEKI,
    printings=("10050",),
    subtypes=(Sub.POLITICAL,),
    influence=2,
    cost=1,
    trash_cost=2,
):
    lobby = when_your_turn_begins(
        Damage(1, DamageType.NET),
        only_if=UNPROTECTED,
        says="When your turn begins: if this server has no ice, do 1 net damage.",
    )


class PoliticalDealings(
    Asset,
    title="Political Dealings",
    faction=Faction.JINTEKI,
    printings=("10051",),
    subtypes=(Sub.SEEDY,),
    influence=4,
    cost=4,
    trash_cost=3,
):
    # It asks at every draw, or the wait would tell of an agenda.
    @when(facts.Drew, yours, order=Order.INTERACTIVE)
    async def deal(self, event: facts.Drew) -> None:
        """As you draw: you may show and install any agendas among those cards."""
        agenda = Target(1, DRAWN & AGENDA & installable(), up_to=True)
        while chosen := await self.choose(agenda, "you may show and install an agenda just drawn"):
            await self.do(Install(await self.do(Reveal(chosen))))


class ClonesAreNotPeople(
    Operation,
    title='"Clones are not People"',
    faction=Faction.JINTEKI,
    printings=("10052",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=3,
):
    class Verdict(AsAgenda, points=1): ...

    stays = current(CORP)
    rule = when_you_score_an_agenda(AddToScoreArea(THIS, Verdict))


class RamanRai(
    Asset,
    title="Raman Rai",
    faction=Faction.JINTEKI,
    printings=("10068",),
    subtypes=(Sub.ALLIANCE, Sub.EXECUTIVE),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=3,
):
    loyalty = alliance(Faction.JINTEKI)

    def of_a_type_among(self, cards: Filter) -> Filter:
        types = {self.printed_on(card).type for card in self.cards(cards)}
        return by_face(
            lambda text, card: text.printed_on(card).type in types, suffix="of the right type"
        )

    # An old ruling has the drawn card go facedown. By CR 8.8.4a a revealed card goes faceup.
    @when(
        facts.Drew,
        yours,
        cost=LoseClicks(1),
        only_if=there_is(IN_ARCHIVES),
        once_per=Span.TURN,
        order=Order.DISRUPTIVE,
    )
    async def recast(self, event: facts.Drew) -> None:
        """Once per turn, as you draw: you may lose [click] to reveal a drawn card and one of its
        type in Archives, and swap them."""
        for drawn in await self.choose(Target(1, DRAWN & self.of_a_type_among(IN_ARCHIVES))):
            (other,) = await self.choose(
                Target(1, IN_ARCHIVES & self.of_a_type_among(one_of(drawn)))
            )
            await self.do(Reveal(one_of(drawn, other)))
            await self.do(Swap(drawn, other))


class Upayoga(
    Ice,
    title="Upayoga",
    faction=Faction.JINTEKI,
    printings=("10069",),
    subtypes=(Sub.CODE_GATE, Sub.PSI),
    influence=1,
    cost=3,
    strength=4,
):
    drain = Subroutine(PsiGame(if_differ=Lose(2, RUNNER)))
    borrow = Subroutine(ResolveSubroutineOf(Target(1, REZZED & has(Sub.PSI) & ICE)))


class DedicatedNeuralNet(
    Agenda,
    title="Dedicated Neural Net",
    faction=Faction.JINTEKI,
    printings=("10088",),
    subtypes=(Sub.INITIATIVE, Sub.PSI),
    advancement=3,
    points=1,
):
    steer = Chooses(Pick.HQ_ACCESS, dormant=True, says="The Corp picks each card accessed in HQ.")
    predict = when_a_run_succeeds_on(HQ)(
        PsiGame(if_differ=Linger(steer, Span.RUN)), first_each=Span.TURN
    )


class Chetana(
    Ice,
    title="Chetana",
    faction=Faction.JINTEKI,
    printings=("10089",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.PSI),
    influence=2,
    cost=4,
    strength=3,
):
    gift = Subroutine(Together(Gain(2), Gain(2, RUNNER)))
    overload = Subroutine(PsiGame(if_differ=Damage(for_each(IN_GRIP), DamageType.NET)))


class ImprovedProteinSource(
    Agenda,
    title="Improved Protein Source",
    faction=Faction.JINTEKI,
    printings=("10105",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=3,
):
    feed = when_scored_or_stolen(Gain(4, RUNNER), order=Order.SILENT)


class VoterIntimidation(
    Operation,
    title="Voter Intimidation",
    faction=Faction.JINTEKI,
    printings=("10106",),
    subtypes=(Sub.GRAY_OPS, Sub.PSI),
    influence=2,
    cost=1,
):
    requirement = play_only_if(Condition("the Runner has an agenda", there_is(STOLEN)))
    intimidate = PlayAbility(PsiGame(if_differ=Trash(Target(1, INSTALLED & RESOURCE))))
