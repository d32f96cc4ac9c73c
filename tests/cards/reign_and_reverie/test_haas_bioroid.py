from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import corp_turn, log, runner_turn


class TestSportsmetal:
    def test_credits_or_cards_for_each_score_and_steal(self):
        corp, runner = corp_turn(
            Corp(
                identity="Sportsmetal",
                roots={
                    "Server 1": [card("Project Vitruvius", advancement=3)],
                    "Server 2": ["Project Beale"],
                },
            )
        )
        corp.score("Project Vitruvius")
        corp.choose("gain")
        corp.end_turn()
        runner.run("Server 2")
        runner.steal()
        corp.choose("draw")
        assert (corp.credits, len(corp.hand)) == (7, 2)

    def test_a_breach_of_rnd_goes_on_below_the_cards_drawn(self):
        corp, runner = runner_turn(
            Corp(
                identity="Sportsmetal", deck=["Project Beale", "Ping", "Tithe", "Guard", "Enigma"]
            ),
            Runner(hand=["The Maker's Eye"]),
        )
        runner.play("The Maker's Eye")
        runner.steal()
        corp.choose("draw")
        runner.finish_run()
        assert runner.accessed == ["Project Beale", "Guard", "Enigma"]


class TestHyperloopExtension:
    def test_the_corp_gains_whoever_takes_it(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [card("Hyperloop Extension", advancement=3)]},
                deck=["Hyperloop Extension"],
            )
        )
        corp.score("Hyperloop Extension")
        corp.end_turn()
        run_through(runner, "R&D")
        assert (corp.credits, runner.credits) == (11, 5)

    def test_bifrost_array_can_repeat_it(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Bifrost Array", advancement=3)]},
                score_area=["Hyperloop Extension"],
            )
        )
        corp.score("Bifrost Array")
        corp.choose("Hyperloop Extension")
        assert corp.credits == 8


class TestMeridian:
    def test_pays_the_corp_and_ends_the_run(self):
        corp, runner = meet("Meridian")
        runner.decline()
        assert (runner.running, corp.credits, runner.credits) == (None, 9, 5)

    def test_unless_the_runner_takes_it(self):
        corp, runner = meet("Meridian")
        runner.accept()
        assert gets_in(runner)
        assert (runner.points, corp.credits, corp.ice("R&D")) == (-1, 5, [])

    def test_loki_can_be_taken_in_the_same_way(self):
        corp, runner = meet("Loki", Corp(ice={"HQ": [rezzed("Meridian")]}))
        runner.accept()
        assert (runner.points, corp.ice("R&D"), corp.ice("HQ")) == (-1, [], ["Meridian"])
        assert corp.card("Loki").zone == "score"

    def test_the_runner_is_told_what_declining_does(self):
        _, runner = meet("Meridian")
        runner.leave_encounter()
        assert runner.prompt.endswith(", or the Corp will gain 4[credit] and end the run.")
        assert "Let the Corp gain 4[credit] and end the run" in runner.choices

    def test_taking_it_escapes_a_subroutine_that_it_had_gained(self):
        corp, runner = corp_turn(Corp(hand=["Sub Boost"], ice={"R&D": [rezzed("Meridian")]}))
        corp.play("Sub Boost")
        corp.end_turn()
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner)


class TestGatekeeper:
    def test_strong_only_in_the_turn_that_it_is_rezzed(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Gatekeeper"], "HQ": [rezzed("Gatekeeper")]}))
        runner.run("R&D")
        corp.rez("Gatekeeper")
        assert [corp.card("Gatekeeper", at).strength for at in ("R&D", "HQ")] == [6, 0]
        corp.choose(0)
        runner.end_turn()
        assert corp.card("Gatekeeper", "R&D").strength == 0

    def test_draws_and_then_shuffles_away_agendas_and_ends_the_run(self):
        corp, runner = meet(
            "Gatekeeper",
            Corp(deck=["Project Beale", "Ping", "Tithe"], archives=["Offworld Office", "Guard"]),
        )
        corp.choose(2)
        assert corp.choices == ["Offworld Office", "Project Beale"]
        corp.choose("Offworld Office", "Project Beale")
        assert (corp.hand, corp.archives, len(corp.deck)) == (["Ping"], ["Guard"], 3)
        assert "Offworld Office" in " ".join(log(runner))
        assert runner.running is None


class TestDivertPower:
    def diverting(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Divert Power"],
                ice={"HQ": ["Tollbooth", rezzed("Ping"), rezzed("Tithe")]},
                roots={"Server 1": [rezzed("Adonis Campaign", credit=3)]},
            )
        )
        corp.play("Divert Power")
        return corp

    def test_three_credits_off_for_each_card_derezzed(self):
        corp = self.diverting()
        corp.choose("Tithe", "Adonis Campaign")
        corp.choose("Tollbooth")
        assert [corp.card(each).rezzed for each in corp.ice("HQ")] == [True, True, False]
        assert corp.credits == 1

    def test_can_rez_what_it_derezzed(self):
        corp = self.diverting()
        corp.choose("Adonis Campaign")
        corp.choose("Adonis Campaign")
        assert (corp.credits, corp.card("Adonis Campaign").counters("credit")) == (2, 15)

    def test_it_need_do_nothing(self):
        corp = self.diverting()
        corp.choose()
        corp.choose()
        assert (corp.credits, corp.card("Ping").rezzed) == (3, True)


class TestFastBreak:
    def test_credits_cards_and_installs_in_one_remote(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Fast Break", "Ping", "Tithe", "Guard"],
                deck=["Project Beale"] * 4,
                roots={"Server 1": ["Snare!"]},
            ),
            Runner(score_area=["Hostile Takeover"] * 3),
        )
        corp.play("Fast Break")
        assert corp.choices == ["0", "1", "2", "3"]
        corp.choose(1)
        corp.choose("Ping")
        assert not corp.can.choose("HQ")
        corp.choose("new")
        for each in ("Project Beale", "Tithe"):
            corp.choose(each)
            assert not corp.can.choose("Server 1")
            corp.choose("Server 2")
        corp.choose()  # No ice is trashed to make room.
        assert (corp.ice("Server 2"), corp.root("Server 2")) == (
            ["Tithe", "Ping"],
            ["Project Beale"],
        )
        assert (corp.prompt, corp.hand, corp.credits) == (None, ["Guard"], 3)

    def test_the_corps_own_agendas_do_not_count(self):
        corp, _ = corp_turn(Corp(hand=["Fast Break", "Ping"], score_area=["Project Beale"]))
        corp.play("Fast Break")
        assert (corp.prompt, corp.hand, corp.credits) == (None, ["Ping"], 1)


class TestGameChanger:
    def test_a_click_for_each_of_the_runners_agendas(self):
        corp, _ = corp_turn(
            Corp(hand=["Game Changer"], credits=6, score_area=["Project Beale"]),
            Runner(score_area=["Project Beale"] * 2),
        )
        corp.play("Game Changer")
        assert (corp.clicks, corp.removed) == (4, ["Game Changer"])

    def test_the_runner_trashes_it_to_archives(self):
        corp, runner = runner_turn(Corp(hand=["Game Changer"]))
        runner.run("HQ")
        runner.trash()
        assert corp.archives == ["Game Changer"]


class TestGiordanoMemorialField:
    def at_the_gate(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Giordano Memorial Field")]}),
            Runner(score_area=["Project Beale"] * 2, hand=["Dirty Laundry"], credits=7),
        )
        run_through(runner, "Archives")
        runner.play("Dirty Laundry")
        runner.choose("Server 1")
        return runner

    def test_two_credits_for_each_agenda(self):
        runner = self.at_the_gate()
        runner.accept()
        assert (runner.credits, runner.accessing) == (1, "Giordano Memorial Field")

    def test_or_the_run_ends_though_it_was_successful(self):
        runner = self.at_the_gate()
        runner.decline()
        assert (runner.running, runner.accessed, runner.credits) == (None, [], 10)
