"""Borealis: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    CORP,
    CORP_CARD,
    FACEUP,
    ICE,
    IN_ARCHIVES,
    IN_THIS_ROOT,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    Agenda,
    Asset,
    BreakLimit,
    ChangeStrength,
    CorpIdentity,
    Costs,
    Counter,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    GainAbilities,
    GainSubroutines,
    Ice,
    Ignoring,
    InstallAndRez,
    Linger,
    Load,
    Lose,
    MayPay,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    RemoveCounters,
    ResolveSubroutineOf,
    Saying,
    Search,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Upgrade,
    Win,
    about,
    by,
    by_face,
    costs_a_tag,
    facts,
    for_each,
    hosting,
    installable,
    once_for,
    one_of,
    per,
    play_only_if,
    remote_only,
    triple,
    when,
    when_empty,
    when_encountered,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    yours,
)


class Ob(
    CorpIdentity,
    title="Ob Superheavy Logistics: Extract. Export. Excel.",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33057",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def outside_an_install(self, event: facts.Trashed) -> bool:
        return not event.while_installing

    # It can be used for only one of the cards that are trashed together, so it asks once.
    @when(facts.Trashed, yours, once_for(REZZED), outside_an_install)(
        optional=True, once_per=Span.TURN
    )
    async def replace(self, event: facts.Trashed) -> None:
        """Once per turn, when you trash a rezzed card other than to install over it: you may fetch
        from R&D a card whose printed rez cost is lower by exactly 1, and install and rez it for no
        credits."""
        titles: dict[int, list[str]] = {}
        for was in (each.was for each in self.batch(event) if self.matches(each.was, REZZED)):
            titles.setdefault(self.printed_cost(was), []).append(self.printed_on(was).title)
        costs = {f"{', '.join(titles[n])} (rez cost {n})": n for n in sorted(titles)}
        cost = await self.choose_among("Choose the trashed card to replace.", costs)
        cheaper = by_face(
            lambda self, card: self.printed_on(card).rez_cost == cost - 1,
            suffix=f"of rez cost {cost - 1}",
        )
        found = await self.do(Search(cheaper & installable(Ignoring.CREDIT_COSTS)))
        await self.do(InstallAndRez(found, ignoring=Ignoring.CREDIT_COSTS))


_ONE_OF_YOURS = Target(1, (INSTALLED & CORP_CARD).called("installed card", "of yours"))
_ANOTHER_OF_YOURS = Target(
    1, (~THIS & INSTALLED & CORP_CARD).called("other installed card", "of yours")
)


class AzefProtocol(
    Agenda,
    title="Azef Protocol",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("32007", "33058"),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=2,
):
    def trash_another(self, purpose: Purpose) -> Costs:
        # The rules charge this cost, so `THIS` wouldn’t be the agenda.
        others = ~one_of(self.ref) & INSTALLED & CORP_CARD
        return Trash(Target(1, others.called("other installed card", "of yours")))

    sacrifice = AdditionalCost(
        Act.SCORE,
        trash_another,
        says="To score this, you must also trash another installed card of yours.",
    )
    strike = when_scored(Damage(2, DamageType.MEAT))


class SvyatogorExcavator(
    Asset,
    title="Svyatogor Excavator",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33059",),
    subtypes=(Sub.INDUSTRIAL,),
    influence=1,
    cost=0,
    trash_cost=4,
):
    # It can trash a card whose silent trigger is still pending.
    dig = when_your_turn_begins(Gain(3), cost=Trash(_ANOTHER_OF_YOURS), order=Order.DISRUPTIVE)


class Envelopment(
    Ice,
    title="Envelopment",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33060",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=5,
    strength=5,
):
    raise_walls = when_rezzed(Place(4, Counter.POWER), order=Order.SILENT)
    crumble = when_your_turn_begins(RemoveCounters(1, Counter.POWER), order=Order.LAST)
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(Counter.POWER), before=True)
    collapse = Subroutine(Trash(THIS))


class Maskirovka(
    Ice,
    title="Maskirovka",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33061",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=3,
    strength=3,
):
    gain = Subroutine(Gain(2))
    end = Subroutine(EndTheRun())


class Stavka(
    Ice,
    title="Stavka",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33062",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=4,
    strength=2,
):
    mobilize = when_rezzed(
        Saying("give this +5 strength for the run", ChangeStrength(THIS, 5, Span.RUN)),
        cost=Trash(_ANOTHER_OF_YOURS),
    )
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Extract(
    Operation,
    title="Extract",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33063",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=3,
):
    profit = PlayAbility(Gain(6), MayPay(Trash(_ONE_OF_YOURS), Gain(3)))


class MutuallyAssuredDestruction(
    Operation,
    title="Mutually Assured Destruction",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33064",),
    subtypes=(Sub.TRIPLE,),
    influence=4,
    cost=4,
):
    extra_clicks = triple()

    @PlayAbility
    async def launch(self) -> None:
        """Trash as many rezzed cards as you like. Then the Runner gets that many tags."""
        trashed = await self.do(Trash(Target(ANY_NUMBER, REZZED)))
        await self.do(Tag(len(trashed)))


class TrustOperation(
    Operation,
    title="Trust Operation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33065",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=0,
):
    requirement = play_only_if(TAGGED)
    betray = PlayAbility(
        Trash(Target(1, INSTALLED & RESOURCE)),
        InstallAndRez(Target(1, IN_ARCHIVES), ignoring=Ignoring.ALL_COSTS),
    )


class RegulatoryCapture(
    Agenda,
    title="Regulatory Capture",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33120",),
    subtypes=(Sub.RESEARCH,),
    advancement=6,
    points=2,
):
    easier = Modifier(
        Stat.ADVANCEMENT_REQUIREMENT,
        per(
            "bad publicity of yours, counting 4 at most",
            lambda self: min(self.stat(Stat.BAD_PUBLICITY, CORP), 4),
            -1,
        ),
    )


class KimberliteField(
    Agenda,
    title="Kimberlite Field",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33121",),
    subtypes=(Sub.EXPANSION,),
    advancement=4,
    points=2,
):
    @when_scored(cost=Trash(Target(1, REZZED)), order=Order.INTERACTIVE)
    async def blast(self, event: facts.Scored) -> None:
        """When you score this: you may trash 1 rezzed card, to trash 1 installed Runner card that
        costs no more than it. Compare their printed rez and install costs."""
        for spent in self.given_up:
            most = self.printed_cost(spent)
            # A facedown card has no cost at all (CR 8.1.4a).
            cheap = [
                card for card in self.cards(FACEUP & RUNNER_CARD) if self.printed_cost(card) <= most
            ]
            await self.do(
                Trash(
                    Target(
                        1, one_of(*cheap).called("Runner card", f"of printed cost {most} or less")
                    )
                )
            )


class HostileArchitecture(
    Asset,
    title="Hostile Architecture",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33122",),
    subtypes=(Sub.HOSTILE,),
    unique=True,
    influence=3,
    cost=5,
    trash_cost=4,
):
    backlash = when(
        facts.Trashed,
        by(RUNNER),
        about(INSTALLED & CORP_CARD),
        phrase="When the Runner trashes an installed card of yours, even this one",
    )(Damage(2, DamageType.MEAT), first_each=Span.TURN)


class Anvil(
    Ice,
    title="Anvil",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33124",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=4,
    strength=3,
):
    unbreakable = BreakLimit(0, dormant=True)
    harden = when_encountered(
        Saying(
            "make its printed subroutines unbreakable for this encounter",
            Linger(unbreakable, Span.ENCOUNTER),
        ),
        cost=Trash(_ANOTHER_OF_YOURS),
    )
    drain = Subroutine(Gain(1), Lose(1, RUNNER))
    trash = Subroutine(
        Trash(
            Target(1, (INSTALLED & RUNNER_CARD).called("installed card", "of their own")), by=RUNNER
        )
    )


class EndOfTheLine(
    Operation,
    title="End of the Line",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33125",),
    subtypes=(Sub.BLACK_OPS,),
    influence=4,
    cost=3,
):
    tag = costs_a_tag()
    strike = PlayAbility(Damage(4, DamageType.MEAT))


class YakovErikovichAvdakov(
    Upgrade,
    title="Yakov Erikovich Avdakov",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33126",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=2,
):
    def by_a_player_outside_an_install(self, event: facts.Trashed) -> bool:
        return not (event.by_rules or event.while_installing)

    salvage = when(
        facts.Trashed, about(IN_THIS_ROOT | PROTECTING_THIS_SERVER), by_a_player_outside_an_install
    )(
        Gain(2),
        order=Order.FIRST,
        says="Gain 2[credit] for each card of this server (ice or root, even this one) that either "
        "player trashes, other than to install over it.",
    )


class ZatoCityGrid(
    Upgrade,
    title="ZATO City Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33127",),
    subtypes=(Sub.REGION,),
    influence=4,
    cost=3,
    trash_cost=3,
):
    berth = remote_only()
    detonate = when_encountered(
        ResolveSubroutineOf(THIS, cost=Trash(THIS)), dormant=True, order=Order.INTERACTIVE
    )
    mined = GainAbilities(
        ICE & PROTECTING_THIS_SERVER,
        detonate,
        says="This server’s ice gains “When encountered: pick one of its subroutines. You may "
        "trash the ice to fire that one.”",
    )


class SuperdeepBorehole(
    Asset,
    title="Superdeep Borehole",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33123",),
    subtypes=(Sub.INDUSTRIAL, Sub.LIABILITY),
    influence=5,
    cost=6,
    trash_cost=6,
):
    def first_if_it_wins(self, event: facts.TurnBegins) -> Order:
        return Order.FIRST if self.counters(Counter.BAD_PUBLICITY) == 1 else Order.NORMAL

    load = when_rezzed(Load(6, Counter.BAD_PUBLICITY))
    break_through = when_empty(Win())
    drill = when_your_turn_begins(
        Together(RemoveCounters(1, Counter.BAD_PUBLICITY), TakeBadPublicity(1)),
        only_if=hosting(1, Counter.BAD_PUBLICITY),
        order=first_if_it_wins,
        says="When your turn begins: you take 1 bad publicity off this card. Only then does it "
        "count.",
    )
