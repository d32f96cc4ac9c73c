"""Core Set: neutral Runner cards."""

from rezzed.cards.vocabulary import Event, Faction, Gain, PlayAbility


class SureGamble(
    Event,
    title="Sure Gamble",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("01050", "20056", "25059", "30030"),
    influence=0,
    cost=5,
):
    gain = PlayAbility(Gain(9))
