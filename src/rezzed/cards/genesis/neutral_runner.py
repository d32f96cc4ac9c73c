"""Genesis: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    CORP,
    HARDWARE,
    ICE,
    STOLE_THIS_TURN,
    THIS,
    Act,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    DamageType,
    Event,
    Faction,
    Gain,
    Hardware,
    Hosted,
    Load,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Recurring,
    Resource,
    Sub,
    Take,
    Target,
    Trash,
    facts,
    hand_size,
    link,
    memory,
    once_each_turn,
    paid,
    play_only_if,
    prevent_damage,
    protecting,
    to,
    trash_when_empty,
    when,
    when_installed,
    when_your_turn_begins,
    you_have_link,
)


class PlascreteCarapace(
    Hardware,
    title="Plascrete Carapace",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02009",),
    subtypes=(Sub.GEAR,),
    influence=0,
    cost=3,
):
    load = when_installed(Load(4, Counter.POWER), order=Order.FIRST)
    exhausted = trash_when_empty()
    absorb = prevent_damage(Hosted(Counter.POWER), 1, DamageType.MEAT)


class DysonMemChip(
    Hardware,
    title="Dyson Mem Chip",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02028", "20057"),
    subtypes=(Sub.CHIP, Sub.LINK),
    influence=0,
    cost=3,
):
    extra_memory = memory(1)
    extra_link = link(1)


class PublicSympathy(
    Resource,
    title="Public Sympathy",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02050",),
    influence=0,
    cost=2,
):
    bigger_grip = hand_size(2)


class InsideMan(
    Resource,
    title="Inside Man",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02068",),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=3,
):
    refill = Recurring(2)
    spend = CreditSource(
        to(Act.INSTALL, HARDWARE), perishable=True, says="They can pay only to install hardware."
    )


class UnderworldContact(
    Resource,
    title="Underworld Contact",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02069", "20060"),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=2,
):
    payout = when_your_turn_begins(
        Gain(1),
        only_if=you_have_link(2),
        order=Order.SILENT,
        says="When your turn begins: gain 1[credit], given 2[link] or more.",
    )


class Kraken(
    Event, title="Kraken", faction=Faction.NEUTRAL_RUNNER, printings=("02090",), influence=0, cost=3
):
    needs_a_steal = play_only_if(STOLE_THIS_TURN)

    @PlayAbility
    async def release(self) -> None:
        """Pick a server. The Corp has to trash a piece of its ice, and chooses which."""
        if protected := [each for each in self.servers if self.ice_protecting(each)]:
            server = await self.choose_server(protected)
            self.say(f"chooses {server.name}")
            await self.do(Trash(Target(1, ICE & protecting(server)), by=CORP))


class KatiJones(
    Resource,
    title="Kati Jones",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02091", "25065"),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=2,
):
    limit = once_each_turn()
    deposit = paid(Clicks(1), Place(3, Counter.CREDIT))
    withdraw = paid(Clicks(1), Take())


class NewAngelesCityHall(
    Resource,
    title="New Angeles City Hall",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02109",),
    subtypes=(Sub.LOCATION, Sub.GOVERNMENT),
    unique=True,
    influence=0,
    cost=1,
):
    pull_strings = paid(Credits(2), Prevent(1, "tag"), interrupts=(facts.WouldTag,))
    scandal = when(facts.Stolen, phrase="When you steal")(Trash(THIS), order=Order.SILENT)
