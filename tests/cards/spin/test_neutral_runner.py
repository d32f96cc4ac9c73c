from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import run_through
from tests.engine.props import corp_turn, happened, runner_turn


class TestJohnMasanori:
    def test_draws_for_the_first_success_and_tags_for_the_first_failure(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=["John Masanori"])
        )
        run_through(runner, "R&D")
        assert (len(runner.hand), runner.tags) == (0, 1)
        run_through(runner, "HQ", "R&D", "HQ")
        assert (len(runner.hand), runner.tags) == (1, 1)


class TestPrepaidVoicePAD:
    def test_pays_for_an_event_and_not_an_install(self):
        _, runner = runner_turn(
            Runner(hand=["Prepaid VoicePAD", "Jailbreak", "Overclock", "Leech"], credits=2)
        )
        runner.install("Prepaid VoicePAD")
        assert not runner.can.install("Leech")
        assert runner.can.play("Overclock")


class TestRaymondFlint:
    def test_breaches_hq_but_not_its_root_on_bad_publicity(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Offworld Office"],
                roots={
                    "HQ": ["Crisium Grid"],
                    "Server 1": [card("Hostile Takeover", advancement=2)],
                },
            ),
            Runner(rig=["Raymond Flint"]),
        )
        corp.score("Hostile Takeover")
        runner.steal()
        assert (runner.accessed, runner.prompt) == (["Offworld Office"], None)

    def test_is_trashed_to_expose_a_card(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Raymond Flint"]))
        runner.use("Raymond Flint")
        assert (len(happened(runner, facts.Exposed)), runner.rig) == (1, [])


class TestStarlightCrusadeFunding:
    def test_costs_a_click_a_turn_and_makes_doubles_single(self):
        corp, runner = corp_turn(
            Runner(rig=["Starlight Crusade Funding"], hand=["Lucky Find", "Moshing"])
        )
        corp.end_turn()
        assert runner.clicks == 3
        runner.play("Lucky Find")
        assert (runner.clicks, runner.credits) == (2, 11)
        assert not runner.can.play("Moshing")


class TestBlackmail:
    def test_needs_bad_publicity(self):
        _, runner = runner_turn(Runner(hand=["Blackmail"]))
        assert not runner.can.play("Blackmail")

    def test_bars_rezzing_ice_and_only_ice_for_that_run(self):
        corp, runner = runner_turn(
            Corp(bad_publicity=1, ice={"HQ": ["Palisade"]}, roots={"HQ": ["Crisium Grid"]}),
            Runner(hand=["Blackmail"]),
        )
        runner.play("Blackmail")
        runner.choose("HQ")
        assert corp.can.rez("Crisium Grid") and not corp.can.rez("Palisade")
        runner.finish_run()
        runner.run("HQ")
        assert corp.can.rez("Palisade")


class TestLuckyFind:
    def test_gains_nine_for_two_clicks(self):
        _, runner = runner_turn(Runner(hand=["Lucky Find"]))
        runner.play("Lucky Find")
        assert (runner.credits, runner.clicks) == (11, 2)
