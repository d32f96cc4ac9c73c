"""SanSan: Jinteki."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    Chooses,
    Clicks,
    CorpIdentity,
    Damage,
    DamageType,
    Face,
    Faction,
    Flip,
    Memory,
    Pick,
    Printed,
    ShuffleIn,
    Sub,
    facts,
    of_kind,
    paid,
    place_advancement,
    this,
    when,
)


class ChronosProtocol(
    CorpIdentity,
    title="Chronos Protocol: Selective Mind-mapping",
    faction=Faction.JINTEKI,
    printings=("08111",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def is_the_turns_first(self, event: facts.WouldDamage) -> bool:
        return all(each.kind is not DamageType.NET for each in self.facts(facts.DamageDone))

    select = Chooses(
        Pick.DAMAGE,
        of_kind(DamageType.NET),
        is_the_turns_first,
        most=1,
        optional=True,
        says="A turn’s first point of net damage: you may see the grip and pick the card lost.",
    )


class JintekiBiotech(
    CorpIdentity,
    title="Jinteki Biotech: Life Imagined",
    faction=Faction.JINTEKI,
    printings=("08012",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    class Brewery(Face, title="The Brewery: Jinteki Biotech", subtypes=(Sub.DEPARTMENT,)):
        brew = when(facts.Flipped, this, phrase="At once")(Damage(2, DamageType.NET))

    class Tank(Face, title="The Tank: Jinteki Biotech", subtypes=(Sub.DEPARTMENT,)):
        recycle = when(facts.Flipped, this, phrase="At once")(ShuffleIn(IN_ARCHIVES))

    class Greenhouse(Face, title="The Greenhouse: Jinteki Biotech", subtypes=(Sub.DEPARTMENT,)):
        grow = when(facts.Flipped, this, phrase="At once")(place_advancement(4))

    reverse = Memory(Printed, secret=True)

    @when(facts.SetUpEnds)
    async def pick_a_side(self, event: facts.SetUpEnds) -> None:
        """After mulligans, pick in secret which of three faces is on the back of this card."""
        faces = {
            "The Brewery: 2 net damage": self.Brewery.printed,
            "The Tank: shuffle Archives into R&D": self.Tank.printed,
            "The Greenhouse: 4 advancement counters": self.Greenhouse.printed,
        }
        self.reverse = await self.choose_among("Choose your identity’s other face.", faces)

    @paid(Clicks(3))
    async def unveil(self) -> None:
        """Turn your identity over."""
        await self.do(Flip(self.reverse))
