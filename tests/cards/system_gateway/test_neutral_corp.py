from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.engine.props import corp_turn, runner_turn


class TestTheSyndicate:
    def test_has_the_usual_clicks_and_hand_size(self):
        corp, runner = scenario(Corp(identity="The Syndicate"), turn="runner")
        runner.end_turn()
        assert (corp.clicks, corp.hand_size) == (3, 5)


class TestOffworldOffice:
    def test_gains_seven_when_scored(self):
        corp, _ = scenario(Corp(roots={"Server 1": [card("Offworld Office", advancement=4)]}))
        corp.score("Offworld Office")
        assert (corp.credits, corp.points) == (12, 2)

    def test_gains_nothing_when_stolen_or_when_another_is_scored(self):
        corp, runner = scenario(
            Corp(
                hand=["Offworld Office"],
                score_area=["Offworld Office"],
                roots={"Server 1": [card("Orbital Superiority", advancement=4)]},
            )
        )
        corp.score("Orbital Superiority")
        corp.end_turn()
        runner.run("HQ")
        runner.steal()
        assert (corp.credits, runner.credits) == (5, 5)

    def test_its_credits_can_pay_for_another_trigger_of_the_same_score(self):
        corp, _ = corp_turn(
            Corp(
                identity="Poétrï Luxury Brands",
                credits=0,
                deck=["Palisade"] * 3,
                ice={"HQ": ["Tithe"]},
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
            )
        )
        corp.score("Offworld Office")
        corp.choose("Palisade")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Palisade", "Tithe"], 6)


class TestOrbitalSuperiority:
    def test_tags_an_untagged_runner(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [card("Orbital Superiority", advancement=4)]}),
            Runner(hand=["Sure Gamble"] * 5),
        )
        corp.score("Orbital Superiority")
        assert (runner.tags, len(runner.hand)) == (1, 5)

    def test_does_four_damage_to_a_tagged_runner_instead(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [card("Orbital Superiority", advancement=4)]}),
            Runner(hand=["Sure Gamble"] * 5, tags=1),
        )
        corp.score("Orbital Superiority")
        assert (runner.tags, len(runner.hand)) == (1, 1)


class TestSendAMessage:
    def test_rezzes_one_unrezzed_ice_for_free_when_scored(self):
        corp, _ = scenario(
            Corp(
                credits=0,
                ice={"HQ": ["Palisade", rezzed("Tithe")]},
                roots={
                    "Server 1": [card("Send a Message", advancement=5)],
                    "Server 2": ["Regolith Mining License"],
                },
            )
        )
        corp.score("Send a Message")
        assert corp.choices == ["Palisade"]
        corp.choose("Palisade")
        assert corp.card("Palisade").rezzed

    def test_the_corp_also_chooses_when_it_is_stolen_and_may_decline(self):
        corp, runner = scenario(
            Corp(ice={"R&D": ["Palisade"]}, hand=["Send a Message"] * 2), turn="runner"
        )
        runner.run("HQ")
        runner.steal()
        corp.choose()
        assert not corp.card("Palisade").rezzed
        runner.run("HQ")
        runner.steal()
        corp.choose("Palisade")
        assert (corp.card("Palisade").rezzed, corp.credits) == (True, 5)

    def test_rezzes_archer_with_no_forfeit(self):
        corp, _ = corp_turn(
            Corp(
                ice={"HQ": ["Archer"]}, roots={"Server 1": [card("Send a Message", advancement=5)]}
            )
        )
        corp.score("Send a Message")
        corp.choose("Archer")
        assert (corp.card("Archer").rezzed, corp.points, corp.credits) == (True, 3, 5)


class TestSuperconductingHub:
    def test_may_draw_two_and_raises_the_hand_size(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [card("Superconducting Hub", advancement=3)]})
        )
        assert corp.hand_size == 5
        corp.score("Superconducting Hub")
        corp.accept()
        assert (len(corp.hand), corp.hand_size, runner.hand_size) == (2, 7, 5)

    def test_the_draw_can_be_declined(self):
        corp, _ = scenario(Corp(roots={"Server 1": [card("Superconducting Hub", advancement=3)]}))
        corp.score("Superconducting Hub")
        corp.decline()
        assert corp.hand == []

    def test_does_nothing_in_the_runners_score_area(self):
        corp, runner = scenario(runner=Runner(score_area=["Superconducting Hub"]))
        assert (corp.hand_size, runner.hand_size) == (5, 5)


class TestRegolithMiningLicense:
    def test_is_loaded_when_rezzed_and_pays_three_a_click(self):
        corp, _ = scenario(Corp(roots={"Server 1": ["Regolith Mining License"]}))
        assert not corp.can.use("Regolith Mining License")
        corp.rez("Regolith Mining License")
        corp.use("Regolith Mining License")
        assert (corp.credits, corp.clicks) == (6, 2)
        assert corp.card("Regolith Mining License").counters("credit") == 12

    def test_is_trashed_when_its_last_credit_is_taken(self):
        corp, _ = scenario(Corp(roots={"Server 1": [rezzed("Regolith Mining License", credit=3)]}))
        corp.use("Regolith Mining License")
        assert (corp.credits, corp.archives) == (8, ["Regolith Mining License"])


class TestPalisade:
    def test_is_stronger_only_on_a_remote(self):
        corp, _ = scenario(Corp(ice={"HQ": [rezzed("Palisade")], "Server 1": [rezzed("Palisade")]}))
        assert corp.card("Palisade", at="HQ").strength == 2
        assert corp.card("Palisade", at="Server 1").strength == 4

    def test_ends_the_run(self):
        _, runner = scenario(Corp(ice={"R&D": [rezzed("Palisade")]}), turn="runner")
        runner.run("R&D")
        runner.finish_run()
        assert runner.accessed == []


class TestTithe:
    def test_does_one_net_damage_and_gains_one(self):
        corp, runner = scenario(
            Corp(ice={"R&D": [rezzed("Tithe")]}), Runner(hand=["Sure Gamble"] * 2), turn="runner"
        )
        runner.run("R&D")
        runner.finish_run()
        assert (len(runner.hand), corp.credits, runner.accessed) == (1, 6, ["Hedge Fund"])


class TestWhitespace:
    def test_ends_the_run_if_the_loss_leaves_six(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Whitespace")]}), Runner(credits=9), turn="runner"
        )
        runner.run("R&D")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (6, [])

    def test_lets_a_runner_with_seven_left_through(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Whitespace")]}), Runner(credits=10), turn="runner"
        )
        runner.run("R&D")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (7, ["Hedge Fund"])

    def test_takes_what_there_is_from_a_runner_with_less_than_three(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Whitespace")]}), Runner(credits=2), turn="runner"
        )
        runner.run("R&D")
        runner.finish_run()
        assert runner.credits == 0

    def test_credits_on_cards_are_neither_lost_nor_counted(self):
        for pool, left in ((1, 0), (10, 6)):
            _, runner = runner_turn(
                Corp(ice={"R&D": [rezzed("Whitespace")]}),
                Runner(hand=["Overclock"], rig=[card("Penumbral Toolkit", credit=4)], credits=pool),
            )
            runner.play("Overclock")
            runner.choose("R&D")
            runner.finish_run()
            assert (runner.credits, runner.accessed) == (left, [])
            assert runner.card("Penumbral Toolkit").counters("credit") == 4
