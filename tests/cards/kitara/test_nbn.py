from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, runner_turn_begins
from tests.cards.runs import gets_in, meet, run_into, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn

RIG = ["Decoy", "Corroder", "Leech"]


class TestEchoChamber:
    def test_three_clicks_make_it_a_point(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Echo Chamber")]}))
        corp.use("Echo Chamber")
        assert (corp.points, corp.clicks) == (1, 0)


class TestSelfGrowthProgram:
    def test_returns_two_cards_to_the_grip(self):
        corp, runner = corp_turn(Corp(hand=["Self-Growth Program"]), Runner(tags=1, rig=RIG))
        corp.play("Self-Growth Program")
        corp.choose("Decoy", "Leech")
        assert (runner.rig, sorted(runner.hand)) == (["Corroder"], ["Decoy", "Leech"])

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Self-Growth Program"]), Runner(rig=RIG))
        assert not corp.can.play("Self-Growth Program")


class TestCalibrationTesting:
    def test_goes_in_a_remote_and_places_a_counter_on_any_card_of_that_root(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Calibration Testing"],
                roots={"Server 1": ["PAD Campaign", "Prisec"], "Server 2": ["Offworld Office"]},
                ice={"Server 1": ["Ice Wall"]},
            )
        )
        assert not corp.can.install("Calibration Testing", "HQ")
        corp.install("Calibration Testing", "Server 1")
        corp.rez("Calibration Testing")
        corp.use("Calibration Testing")
        assert corp.choices == ["PAD Campaign", "Prisec"]
        corp.choose("PAD Campaign")
        assert corp.card("PAD Campaign").counters("advancement") == 1
        assert corp.archives == ["Calibration Testing"]


class TestJua:
    def test_the_runner_loses_one_of_two_cards_that_the_corp_picks(self):
        corp, runner = meet("Jua", Runner(rig=RIG))
        corp.choose("Decoy", "Leech")
        assert runner.choices == ["Decoy", "Leech"]
        runner.choose("Leech")
        assert (runner.rig, runner.deck[0]) == (["Decoy", "Corroder"], "Leech")

    def test_a_lone_card_is_safe_but_nothing_is_installed_that_turn(self):
        corp, runner = meet("Jua", Runner(rig=["Corroder"], hand=["Decoy"]))
        runner.finish_run()
        assert runner.rig == ["Corroder"]
        assert not runner.can.install("Decoy")
        next_turn(corp, runner)
        assert runner.can.install("Decoy")


class TestThreatAssessment:
    def next_turn(self, rig, *, trash=True):
        corp, runner = runner_turn(
            Corp(hand=["Threat Assessment"], roots={"Server 1": ["NGO Front"]}), Runner(rig=rig)
        )
        runner.run("Server 1")
        (runner.trash if trash else runner.leave)()
        runner.end_turn()
        return corp, runner

    def test_the_runner_picks_two_tags_or_losing_the_chosen_card(self):
        for pick, after in (("tags", (2, "Sure Gamble")), ("stack", (0, "Leech"))):
            corp, runner = self.next_turn(["Corroder", "Leech"])
            corp.play("Threat Assessment")
            corp.choose("Leech")
            runner.choose(pick)
            assert (runner.tags, runner.deck[0]) == after
            assert corp.removed == ["Threat Assessment"]

    def test_needs_a_trash_and_an_installed_card(self):
        for corp, _ in (self.next_turn([]), self.next_turn(RIG, trash=False)):
            assert not corp.can.play("Threat Assessment")


class TestAzmariEdTech:
    def naming(self, kind, *hand):
        corp, runner = runner_turn_begins(
            Corp(identity="Azmari EdTech"), Runner(credits=10, hand=hand)
        )
        corp.accept()
        corp.choose(kind)
        return corp, runner

    def test_pays_for_the_first_card_of_the_named_type_each_turn(self):
        corp, runner = self.naming("resource", "Sure Gamble", *["Decoy"] * 3)
        runner.play("Sure Gamble")
        assert corp.credits == 5
        runner.install("Decoy")
        runner.install("Decoy")
        assert corp.credits == 7
        next_turn(corp, runner)
        corp.decline()
        runner.install("Decoy")
        assert corp.credits == 9

    def test_pays_for_an_event_unless_that_blanks_it(self):
        for title, credits in (("Sure Gamble", 7), ("Employee Strike", 5)):
            corp, runner = self.naming("event", title)
            runner.play(title)
            assert corp.credits == credits

    def test_a_card_that_goes_in_facedown_has_no_type(self):
        corp, runner = corp_turn(
            Corp(identity="Azmari EdTech"), Runner(identity="Apex", hand=["Mimic", "Leech"])
        )
        corp.end_turn()
        corp.accept()
        corp.choose("program")
        runner.choose("Mimic")
        assert corp.credits == 5
        runner.install("Leech")
        assert corp.credits == 7


class TestDegreeMill:
    def test_stealing_shuffles_two_installed_cards_into_the_stack(self):
        _, runner = runner_turn(Corp(hand=["Degree Mill"]), Runner(rig=RIG))
        runner.run("HQ")
        runner.steal()
        runner.choose("Decoy", "Leech")
        assert (runner.points, runner.rig, len(runner.deck)) == (3, ["Corroder"], 12)

    def test_one_card_is_not_enough(self):
        _, runner = runner_turn(Corp(hand=["Degree Mill"]), Runner(rig=["Decoy"]))
        runner.run("HQ")
        assert not runner.can.steal()


class TestPersonalizedPortal:
    def test_the_runner_draws_and_then_every_two_cards_may_pay_a_credit(self):
        for cards, answer, credits in ((3, "yes", 7), (2, "yes", 6), (3, "no", 5)):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": [rezzed("Personalized Portal")]}), grip(cards)
            )
            runner.end_turn()
            corp.choose(answer)
            assert (len(runner.hand), corp.credits) == (cards + 1, credits)


class TestEndlessEula:
    def test_takes_six_credits_to_get_through(self):
        for credits in (5, 6):
            _, runner = meet("Endless EULA", Runner(credits=credits))
            for _ in range(credits):
                runner.accept()
            assert (runner.credits, gets_in(runner)) == (0, credits == 6)


class TestSandman:
    def test_the_corp_returns_two_cards_to_the_grip(self):
        corp, runner = meet("Sandman", Runner(rig=RIG))
        corp.choose("Leech")
        corp.choose("Decoy")
        assert runner.hand == ["Leech", "Decoy"]


class TestAmaniSenai:
    def test_a_steal_may_bring_a_trace_of_the_agendas_requirement(self):
        for link, hand in ((3, ["Corroder"]), (4, [])):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": [rezzed("Amani Senai")]}, hand=["Offworld Office"]),
                Runner(rig=["Corroder"]),
            )
            runner.run("HQ")
            runner.steal()
            corp.accept()
            trace(corp, runner, 0, link)
            assert runner.hand == hand

    def test_a_scored_medical_breakthrough_has_lowered_its_own(self):
        roots = {
            "Server 1": [rezzed("Amani Senai")],
            "Server 2": [card("Medical Breakthrough", advancement=4)],
        }
        corp, _ = corp_turn(Corp(roots=roots))
        corp.score("Medical Breakthrough")
        corp.accept()
        assert "at strength 3" in corp.prompt


class TestStandardProcedure:
    def test_two_credits_for_each_card_of_the_named_type_in_the_grip(self):
        corp, runner = runner_turn(Corp(hand=["Standard Procedure"]), Runner(hand=RIG))
        run_through(runner, "R&D")
        runner.end_turn()
        corp.play("Standard Procedure")
        corp.choose("program")
        assert corp.credits == 9
        assert any("Decoy" in line for line in log(corp))

    def test_needs_a_successful_run(self):
        corp, runner = meet("Ice Wall", Corp(hand=["Standard Procedure"]))
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.play("Standard Procedure")


class TestIntake:
    def sprung(self, link):
        corp, runner = run_into(
            "R&D", Corp(deck=["Intake"]), Runner(rig=["Decoy", "Corroder", "Ice Carver"])
        )
        trace(corp, runner, 0, link)
        return corp, runner

    def test_is_shown_in_rnd_and_traces_for_a_program_or_virtual_resource(self):
        corp, runner = self.sprung(3)
        assert any("reveals Intake" in line for line in log(corp))
        assert corp.choices == ["Corroder", "Ice Carver"]
        corp.choose("Ice Carver")
        assert runner.hand == ["Ice Carver"]

    def test_four_link_stops_it(self):
        corp, runner = self.sprung(4)
        assert (corp.prompt, runner.hand) == (None, [])

    def test_not_in_archives(self):
        _, runner = runner_turn(Corp(archives=["Intake"]))
        runner.run("Archives")
        assert gets_in(runner)


class TestBetterCitizenProgram:
    def position(self):
        return runner_turn(
            Corp(score_area=["Better Citizen Program"]),
            Runner(hand=["Sure Gamble", "Leech", "Corroder", "The Maker’s Eye"]),
        )

    def test_may_tag_for_the_turns_first_icebreaker_or_run_event(self):
        corp, runner = self.position()
        runner.play("Sure Gamble")
        runner.install("Leech")
        runner.install("Corroder")
        corp.accept()
        runner.play("The Maker’s Eye")
        assert (runner.tags, corp.prompt) == (1, None)

    def test_a_run_event_can_be_the_first(self):
        corp, runner = self.position()
        runner.play("The Maker’s Eye")
        corp.accept()
        assert runner.tags == 1


class TestMarketForces:
    def test_takes_three_credits_a_tag_and_gains_what_was_lost(self):
        for credits, after in ((7, (1, 11)), (4, (0, 9))):
            corp, runner = corp_turn(Corp(hand=["Market Forces"]), Runner(tags=2, credits=credits))
            corp.play("Market Forces")
            assert (runner.credits, corp.credits) == after

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Market Forces"]))
        assert not corp.can.play("Market Forces")
