"""Elevation: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    AT_THE_DOOR,
    CORP,
    CORP_CARD,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_THE_ATTACKED_SERVER,
    INSTALLED,
    OPERATION,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER,
    THIS,
    Agenda,
    AllotClicks,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    Hosted,
    Ice,
    Ignoring,
    Install,
    Load,
    Look,
    Modifier,
    MoveToRoot,
    OneAtATime,
    Operation,
    Order,
    Play,
    PlayAbility,
    Span,
    Stat,
    Sub,
    Subroutine,
    Take,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    about,
    by,
    click_to_break,
    dividends,
    facts,
    has,
    one_of,
    paid,
    top_of_deck,
    turn_of,
    when,
    when_empty,
    when_rezzed,
    when_rezzed_during_a_run_here,
    when_you_score_an_agenda,
    when_your_action_phase_ends,
    when_your_turn_begins,
    when_your_turn_ends,
)


class LEOConstruction(
    CorpIdentity,
    title="LEO Construction: Labor Solutions",
    faction=Faction.HAAS_BIOROID,
    printings=("35035",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    workers = (REZZED & has(Sub.BIOROID) & IN_THE_ATTACKED_SERVER).called(
        "rezzed bioroid", "of the attacked server (ice or root)"
    )
    end = paid(Trash(Target(1, workers)), EndTheRun(), once_per=Span.TURN, matters=AT_THE_DOOR)


class Poetri(
    CorpIdentity,
    title="Poétrï Luxury Brands: All the Rage",
    faction=Faction.HAAS_BIOROID,
    printings=("35036",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when_you_score_an_agenda(order=Order.INTERACTIVE)
    async def set_a_trend(self, event: facts.Scored) -> None:
        """When you score an agenda: see R&D’s top 3 cards, and you may install one that isn’t an
        agenda."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        await self.do(Install(Target(1, ~AGENDA & one_of(*seen), up_to=True)))

    recover = when(facts.Stolen, phrase="When the Runner steals")(
        Install(Target(1, ~AGENDA & IN_HQ, up_to=True)), order=Order.INTERACTIVE
    )


class AggressiveTrendsetting(
    Agenda,
    title="Aggressive Trendsetting",
    faction=Faction.HAAS_BIOROID,
    printings=("35037",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=1,
):
    backlash = when(facts.Trashed, by(RUNNER), about(INSTALLED & CORP_CARD))(
        Unless(AllotClicks(1, CORP), Clicks(1)),
        first_each=Span.TURN,
        provided=turn_of(RUNNER),
        says="When the Runner first trashes an installed card of yours in a turn of theirs: "
        "they spend [click], or else you have one more [click] next turn.",
    )


class ProjectIngatan(
    Agenda,
    title="Project Ingatan",
    faction=Faction.HAAS_BIOROID,
    printings=("35038",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    payout = dividends(1)
    recall = when_your_turn_ends(
        Install(Target(1, IN_ARCHIVES), ignoring=Ignoring.ALL_COSTS),
        cost=Hosted(Counter.AGENDA),
        order=Order.INTERACTIVE,
    )


class HumanoidResources(
    Asset,
    title="Humanoid Resources",
    faction=Faction.HAAS_BIOROID,
    printings=("35039",),
    influence=2,
    cost=1,
    trash_cost=1,
):
    mobilize = paid(
        (Clicks(3), Trash(THIS)),
        Together(Gain(4), Draw(3)),
        OneAtATime(2, Install(Target(1, IN_HQ, up_to=True))),
        Play(Target(1, OPERATION & IN_HQ, up_to=True)),
    )


class OttoCampaign(
    Asset,
    title="Otto Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("35040",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=3,
    cost=2,
    trash_cost=2,
):
    def silent_until_the_last(self, event: facts.TurnBegins) -> Order:
        return Order.SILENT if self.counters(Counter.CREDIT) > 2 else Order.NORMAL

    load = when_rezzed(Load(6, Counter.CREDIT))
    exhausted = when_empty(Together(Trash(THIS), GainClicks(2)))
    payout = when_your_turn_begins(Take(2), order=silent_until_the_last)


class Bumi10(
    Ice,
    title="Bumi 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("35041",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.AP, Sub.DESTROYER),
    influence=1,
    cost=3,
    strength=3,
):
    evict = when_rezzed_during_a_run_here(
        Trash(Target(1, INSTALLED & has(Sub.TROJAN) & PROGRAM, up_to=True))
    )
    click_through = click_to_break()
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    damage = Subroutine(Damage(1, DamageType.CORE))


class ScatterField(
    Ice,
    title="Scatter Field",
    faction=Faction.HAAS_BIOROID,
    printings=("35042",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=3,
    strength=0,
):
    def is_alone(self) -> bool:
        return self.cards(PROTECTING_THIS_SERVER) == [self.ref]

    lone = Modifier(Stat.STRENGTH, 4, while_=Condition("its server has no other ice", is_alone))
    install = Subroutine(Install(Target(1, IN_HQ, up_to=True)))
    end = Subroutine(EndTheRun())


class Nanomanagement(
    Operation,
    title="Nanomanagement",
    faction=Faction.HAAS_BIOROID,
    printings=("35043",),
    influence=4,
    cost=4,
):
    more_time = PlayAbility(GainClicks(2))


class TopDownSolutions(
    Operation,
    title="Top-Down Solutions",
    faction=Faction.HAAS_BIOROID,
    printings=("35044",),
    influence=2,
    cost=2,
):
    build = PlayAbility(Draw(2), OneAtATime(2, Install(Target(1, IN_HQ, up_to=True))))


class MerciaB4LL4RD(
    Upgrade,
    title="Mercia B4LL4RD",
    faction=Faction.HAAS_BIOROID,
    printings=("35045",),
    subtypes=(Sub.BIOROID, Sub.ACADEMIC),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=2,
):
    @when_your_action_phase_ends(order=Order.INTERACTIVE)
    async def build(self, event: facts.ActionPhaseEnds) -> None:
        """When your action phase ends: you may install ice from HQ for 1[credit] less. If you do,
        this moves to that ice’s server."""
        for ice in await self.do(Install(Target(1, ICE & IN_HQ, up_to=True), discount=1)):
            if server := self.server_of(ice):
                await self.do(MoveToRoot(to=server))
