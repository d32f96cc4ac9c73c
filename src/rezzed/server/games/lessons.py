"""The guided games: the starter decks, stacked so that each idea comes up early."""

from collections import Counter

from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.engine.library import Library
from rezzed.engine.referee import Referee
from rezzed.engine.setup import Lineup, new_state
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table.table import Table

DECKS = {CORP: STARTER_CORP, RUNNER: STARTER_RUNNER}
POINTS_TO_WIN = 4
# By who is learning, the first cards of each deck. The rest are shuffled.
_TOPS = {
    CORP: {
        CORP: "hedge_fund palisade palisade offworld_office palisade hedge_fund nico_campaign "
        "seamless_launch offworld_office whitespace hedge_fund bran_1_0 diviner karuna "
        "seamless_launch government_subsidy send_a_message",
        # No way past a barrier comes in time.
        RUNNER: "sure_gamble telework_contract unity smartware_distributor carmen "
        "creative_commission tread_lightly overclock verbal_plasticity sure_gamble red_team "
        "pennyshaver telework_contract creative_commission overclock smartware_distributor "
        "tread_lightly sure_gamble",
    },
    RUNNER: {
        CORP: "hedge_fund palisade nico_campaign government_subsidy tithe hedge_fund "
        "regolith_mining_license whitespace offworld_office hedge_fund offworld_office "
        "send_a_message offworld_office send_a_message",
        RUNNER: "sure_gamble cleaver jailbreak telework_contract unity creative_commission "
        "sure_gamble carmen overclock jailbreak sure_gamble",
    },
}


def deal(learner: Side, key: bytes, library: Library) -> Table:
    """The lists are put in the order that this key's shuffle needs, so it replays as any game."""

    def start(corp: Lineup, runner: Lineup) -> Referee:
        return Referee(new_state(corp, runner, key, POINTS_TO_WIN), library)

    trial = start(STARTER_CORP.lineup(), STARTER_RUNNER.lineup()).game
    lineups = []
    for side in (CORP, RUNNER):
        player, top = trial.player(side), _TOPS[learner][side].split()
        dealt, taken = [*player.hand, *player.deck], Counter(top)
        rest = []
        for id in (trial.cards[index].id for index in dealt):
            taken[id] -= 1
            rest += [id] * (taken[id] < 0)
        by_index = sorted(zip(dealt, [*top, *rest], strict=True))
        lineups.append(Lineup(DECKS[side].identity, [id for _, id in by_index]))
    return Table(start(*lineups))
