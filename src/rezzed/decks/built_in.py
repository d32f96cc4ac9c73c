"""Decks that are ready to play: those in the System Gateway box, and championship decks."""

import tomllib
from functools import cache
from importlib.resources import files

from rezzed.decks.deck import Deck
from rezzed.engine.printed import slug

STARTER_CORP = Deck(
    "the_syndicate_profit_over_principle",
    {
        "bran_1_0": 2,
        "diviner": 2,
        "government_subsidy": 2,
        "hedge_fund": 3,
        "karuna": 2,
        "manegarm_skunkworks": 1,
        "nico_campaign": 2,
        "offworld_office": 3,
        "palisade": 3,
        "regolith_mining_license": 2,
        "seamless_launch": 2,
        "send_a_message": 2,
        "superconducting_hub": 2,
        "tithe": 2,
        "urtica_cipher": 2,
        "whitespace": 2,
    },
    "System Gateway Starter Corp",
)
STARTER_RUNNER = Deck(
    "the_catalyst_convention_breaker",
    {
        "carmen": 2,
        "cleaver": 2,
        "creative_commission": 2,
        "docklands_pass": 1,
        "jailbreak": 3,
        "mayfly": 2,
        "overclock": 2,
        "pennyshaver": 1,
        "red_team": 1,
        "smartware_distributor": 2,
        "sure_gamble": 3,
        "telework_contract": 2,
        "tread_lightly": 2,
        "unity": 2,
        "verbal_plasticity": 1,
        "vrcation": 2,
    },
    "System Gateway Starter Runner",
)
_CORP_BOOSTER = {
    "amaze_amusements": 1,
    "funhouse": 2,
    "orbital_superiority": 2,
    "predictive_planogram": 2,
    "public_trail": 2,
    "retribution": 1,
}
_RUNNER_BOOSTER = {
    "conduit": 2,
    "dzmz_optimizer": 2,
    "leech": 2,
    "mutual_favor": 2,
    "wildcat_strike": 2,
}

BUILT_IN = {
    "starter_corp": STARTER_CORP,
    "boosted_corp": Deck(
        STARTER_CORP.identity, STARTER_CORP.cards | _CORP_BOOSTER, "System Gateway Boosted Corp"
    ),
    "starter_runner": STARTER_RUNNER,
    "boosted_runner": Deck(
        STARTER_RUNNER.identity,
        STARTER_RUNNER.cards | _RUNNER_BOOSTER,
        "System Gateway Boosted Runner",
    ),
}


@cache
def championships() -> dict[str, Deck]:
    """Newest first."""
    listed = tomllib.loads((files("rezzed.decks") / "championships.toml").read_text("utf-8"))
    decks = [
        Deck(
            each["identity"],
            {id: int(n) for id, n in (entry.split(":") for entry in each["cards"].split())},
            each["name"],
        )
        for each in reversed(listed["decks"])
    ]
    return {slug(deck.name): deck for deck in decks}


def ready_to_play() -> dict[str, Deck]:
    return BUILT_IN | championships()


def is_starter(deck: Deck) -> bool:
    return any(
        (deck.identity, deck.cards) == (each.identity, each.cards)
        for each in (STARTER_CORP, STARTER_RUNNER)
    )


def points_to_win(corp: Deck, runner: Deck) -> int:
    return 6 if is_starter(corp) and is_starter(runner) else 7
