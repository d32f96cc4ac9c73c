from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    Trash,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    on,
    resource,
    runner_turn,
)


class TestBullfrog:
    def test_on_unequal_bids_it_takes_the_run_to_the_outside_of_another_server(self):
        corp, runner = meet("Bullfrog", Corp(ice={"HQ": [rezzed("Palisade")]}))
        corp.choose(1)
        runner.choose(2)
        assert corp.choices == ["Archives", "HQ"]
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Bullfrog", "Palisade"], [])
        assert (runner.running, corp.credits, runner.credits) == ("HQ", 4, 3)
        runner.encounter("Palisade")
        assert not gets_in(runner)

    def test_on_equal_bids_it_stays(self):
        corp, runner = meet("Bullfrog")
        corp.choose(2)
        runner.choose(2)
        assert gets_in(runner)
        assert (corp.ice("R&D"), corp.credits, runner.credits) == (["Bullfrog"], 3, 3)

    def test_the_run_survives_leaving_an_empty_server_and_hosted_cards_come_along(self):
        corp, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed("Bullfrog")]}),
            Runner(rig=[card("Parasite", on="Bullfrog")]),
        )
        runner.run("Server 1")
        corp.choose(0)
        runner.choose(1)
        corp.choose("R&D")
        assert gets_in(runner)
        assert (len(corp.servers), runner.card("Parasite").host) == (3, "Bullfrog")

    def test_the_runner_may_jack_out_of_the_new_server(self):
        corp, runner = meet("Bullfrog", Corp(roots={"Server 1": ["Project Junebug"]}))
        corp.choose(0)
        runner.choose(1)
        corp.choose("Server 1")
        runner.jack_out()
        assert (runner.running, runner.accessed) == (None, [])

    def test_fired_by_wormhole_it_moves_without_the_runner(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Bullfrog")]}))
        corp.choose(0)
        runner.choose(1)
        corp.choose("Archives")
        assert (corp.ice("Archives"), runner.running) == (["Bullfrog"], "R&D")

    def test_trashed_during_the_psi_game_it_does_not_move(self):
        spoiler = resource(on(facts.BidsRevealed)(Trash(INSTALLED & ICE)))
        corp, runner = meet("Bullfrog", Runner(rig=[spoiler]))
        corp.choose(0)
        runner.choose(1)
        assert (corp.prompt, corp.archives, runner.running) == (None, ["Bullfrog"], "R&D")
