"""Flashpoint: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    AT_THE_DOOR,
    CHOSEN,
    CORP,
    CORP_CARD,
    HOSTED,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    RUNNER,
    TAGGED,
    THIS,
    UNREZZED,
    YOUR_TURN,
    Act,
    Args,
    CanHost,
    Condition,
    Credits,
    DamageType,
    Draw,
    Event,
    Expose,
    Faction,
    Forbid,
    Gain,
    GainPaidAbilitiesOf,
    InOrder,
    Linger,
    Modes,
    Modifier,
    Order,
    PlayAbility,
    Program,
    RemoveTags,
    Resource,
    Run,
    Saying,
    Span,
    Stat,
    Sub,
    Target,
    Trace,
    Trash,
    current,
    facts,
    has,
    paid,
    play_only_if,
    prevent_damage,
    priority,
    turn_of,
    when_your_turn_ends,
)


class DeucesWild(
    Event,
    title="Deuces Wild",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11008",),
    influence=1,
    cost=2,
):
    deal = PlayAbility(
        Modes(
            2,
            Gain(3),
            Draw(2),
            RemoveTags(1),
            Saying(
                "expose 1 piece of ice, and run any server",
                InOrder(Expose(Target(1, UNREZZED & ICE)), Run()),
            ),
        )
    )


class InjectionAttack(
    Event,
    title="Injection Attack",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11009",),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=1,
):
    stronger = Modifier(Stat.STRENGTH, 2, of=CHOSEN, dormant=True)

    @PlayAbility
    async def inject(self) -> None:
        """Pick an installed icebreaker, and run any server. It has +2 strength in that run."""
        breaker = next(iter(await self.choose(Target(1, INSTALLED & ICEBREAKER))), None)
        if breaker is not None:
            self.say("chooses ", breaker)
        await self.do(Run(during=[self.stronger], args=Args(card=breaker)))


class CitadelSanctuary(
    Resource,
    title="Citadel Sanctuary",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11070",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=0,
    cost=2,
):
    lie_low = when_your_turn_ends(
        Trace(1, if_unsuccessful=RemoveTags(1)),
        provided=TAGGED,
        order=Order.INTERACTIVE,
        says="If you are tagged as your turn ends, after discarding: the Corp traces at strength "
        "1. If it fails, you remove 1 tag.",
    )
    shield = prevent_damage(
        (Trash(THIS), Trash(IN_GRIP)),
        None,
        DamageType.MEAT,
        says="Interrupt → Trash this and your whole grip, even an empty one: you suffer none of "
        "the meat damage.",
    )


class FirstResponders(
    Resource,
    title="First Responders",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11048",),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=2,
):
    def was_hurt_by_the_corp(self) -> bool:
        return any(
            each.cause is not None and self.matches(self.latest(each.cause), CORP_CARD)
            for each in self.facts(facts.DamageDone)
        )

    treat = paid(
        Credits(2),
        Draw(1),
        only_if=Condition("a Corp card has damaged you this turn", was_hurt_by_the_corp),
        matters=AT_THE_DOOR | turn_of(CORP),
    )


class Interdiction(
    Event,
    title="Interdiction",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11087",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=1,
):
    stays = current(RUNNER)
    jam = Forbid(
        Act.REZ, of=~ICE, while_=YOUR_TURN, says="In your turns, the Corp can rez only ice."
    )


class PeaceInOurTime(
    Event,
    title="Peace in Our Time",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11109",),
    subtypes=(Sub.PRIORITY,),
    influence=1,
    cost=1,
):
    first_click = priority()
    after_a_quiet_turn = play_only_if(
        Condition(
            "the Corp’s last turn had no score", lambda self: not self.last_turn(CORP, facts.Scored)
        )
    )
    no_running = Forbid(Act.RUN, dormant=True, says="You can start no run.")
    truce = PlayAbility(Gain(10), Gain(5, CORP), Linger(no_running, Span.TURN))


class BabaYaga(
    Program,
    title="Baba Yaga",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11088",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=2,
    cost=5,
    memory=1,
    strength=0,
):
    hut = CanHost(~has(Sub.AI) & ICEBREAKER)
    borrow = GainPaidAbilitiesOf(HOSTED & ICEBREAKER)


class GovernmentInvestigations(
    Event,
    title="Government Investigations",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11069",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=0,
):
    stays = current(RUNNER)
    audit = Forbid(
        Act.BID,
        lambda self, purpose: purpose.amount == 2,
        says="Neither player can make a secret bid of exactly 2[credit], as in a psi game.",
    )
