from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip, score
from tests.cards.runs import END, after_runs_on, gets_in, meet, run_into
from tests.engine.props import corp_turn, log, operation, runner_turn

GRIP = ["Sure Gamble"] * 5


def at_rnd(ice, grip=GRIP, **corp):
    return run_into("R&D", Corp(ice=ice, **corp), Runner(hand=grip))


class TestFormicary:
    def test_is_rezzed_to_become_the_innermost_ice_and_be_encountered(self):
        corp, runner = at_rnd({"HQ": ["Formicary"], "R&D": ["Tithe"]})
        corp.accept()
        assert (corp.ice("R&D"), corp.ice("HQ"), corp.credits) == (["Tithe", "Formicary"], [], 3)
        assert runner.encountering == "Formicary"
        runner.accept()
        assert (len(runner.hand), gets_in(runner)) == (3, True)

    def test_stays_secret_if_declined(self):
        corp, runner = at_rnd({"HQ": ["Formicary"]})
        corp.decline()
        assert (corp.card("Formicary").known_to, runner.accessing) == ({"corp"}, "Hedge Fund")

    def test_does_nothing_if_already_rezzed_uninstalled_or_too_dear(self):
        for corp, runner in (
            at_rnd({"HQ": [rezzed("Formicary")]}),
            at_rnd({}, hand=["Formicary"]),
            at_rnd({"HQ": ["Formicary"]}, credits=1),
        ):
            assert (corp.ice("R&D"), runner.accessing) == ([], "Hedge Fund")

    def test_ends_the_run_if_the_runner_will_not_or_cannot_suffer_two(self):
        _, runner = meet("Formicary", Runner(hand=GRIP))
        runner.decline()
        assert (runner.running, len(runner.hand)) == (None, 5)
        corp, runner = meet("Formicary", Runner(hand=GRIP[:2]))
        runner.accept()
        assert (gets_in(runner), corp.won) == (True, None)

    def test_a_second_copy_waits_for_the_second_approach(self):
        corp, runner = at_rnd({"HQ": ["Formicary"], "Archives": ["Formicary"]})
        corp.accept()
        assert (corp.prompt, runner.encountering) == (None, "Formicary")
        runner.accept()
        corp.accept()
        runner.accept()
        assert (corp.ice("R&D"), len(runner.hand)) == (["Formicary"] * 2, 1)
        assert gets_in(runner)

    def test_moves_in_from_further_out_on_the_same_server(self):
        corp, runner = at_rnd({"R&D": ["Formicary", "Tithe"]})
        corp.accept()
        assert (corp.ice("R&D"), runner.encountering) == (["Tithe", "Formicary"], "Formicary")

    def test_moves_but_is_not_encountered_once_skunkworks_has_ended_the_run(self):
        corp, runner = at_rnd({"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
        runner.decline()
        corp.accept()
        assert (corp.ice("R&D"), runner.running, len(runner.hand)) == (["Formicary"], None, 5)

    def test_the_corp_can_put_it_ahead_of_skunkworks(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
        )
        corp.take_full_control()
        runner.run("R&D")
        corp.choose("Formicary")
        corp.accept()
        assert corp.ice("R&D") == ["Formicary"]


class TestTheOutfit:
    def test_three_credits_each_time_however_much_is_taken(self):
        scandal = operation(v.TakeBadPublicity(2), v.TakeBadPublicity(1))
        corp, _ = corp_turn(Corp(identity="The Outfit", hand=[scandal]))
        corp.play(scandal)
        assert corp.credits == 11

    def test_nothing_for_starting_with_valencias(self):
        corp, _ = scenario(
            Corp(identity="The Outfit"), Runner(identity="Valencia Estevez"), turn="setup"
        )
        assert (corp.bad_publicity, corp.credits) == (1, 5)


class TestBroadDaylight:
    def scored(self):
        return score("Broad Daylight", 4, Corp(bad_publicity=1), grip(5))

    def test_a_counter_per_bad_publicity_to_spend_once_a_turn(self):
        corp, runner = self.scored()
        corp.accept()
        corp.use("Broad Daylight")
        assert (corp.bad_publicity, corp.card("Broad Daylight").counters("agenda")) == (2, 1)
        assert (len(runner.hand), corp.clicks, corp.can.use("Broad Daylight")) == (3, 2, False)

    def test_the_counters_come_without_taking_more(self):
        corp, _ = self.scored()
        corp.decline()
        assert (corp.bad_publicity, corp.card("Broad Daylight").counters("agenda")) == (1, 1)


class TestDrudgeWork:
    def test_sells_three_agendas_back_to_rnd_and_is_trashed(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": ["Drudge Work"]},
                hand=["Hostile Takeover", "Project Beale", "Ping"],
                archives=["Send a Message"],
            )
        )
        corp.rez("Drudge Work")
        for agenda in ("Hostile Takeover", "Project Beale", "Send a Message"):
            corp.use("Drudge Work")
            assert "Ping" not in corp.choices
            corp.choose(agenda)
        assert (corp.credits, len(corp.deck), corp.archives) == (9, 13, ["Drudge Work"])
        assert "Send a Message" in " ".join(log(runner))


class TestBlockchain:
    def test_drains_once_more_for_each_two_faceup_transactions(self):
        faceup = [card(each, faceup=True) for each in ["Hedge Fund"] * 5 + ["Biotic Labor"]]
        corp, runner = meet("Blockchain", Corp(archives=[*faceup, "Hedge Fund"]))
        assert (len(runner.unbroken), runner.unbroken[-1]) == (4, END)
        assert (gets_in(runner), corp.credits, runner.credits) == (False, 8, 2)


class TestBuildingBlocks:
    def test_a_barrier_goes_in_rezzed_for_nothing(self):
        corp, _ = corp_turn(
            Corp(hand=["Building Blocks", "Curtain Wall", "Enigma"], ice={"HQ": ["Ping"]})
        )
        corp.play("Building Blocks")
        assert corp.choices == ["Curtain Wall"]
        corp.choose("Curtain Wall")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed to make room.
        assert (corp.ice("HQ"), corp.card("Curtain Wall").rezzed) == (
            ["Curtain Wall", "Ping"],
            True,
        )


class TestTooBigToFail:
    def test_only_below_ten_credits(self):
        corp, _ = corp_turn(Corp(hand=["Too Big to Fail"], credits=9))
        corp.play("Too Big to Fail")
        assert (corp.credits, corp.bad_publicity) == (16, 1)
        corp, _ = corp_turn(Corp(hand=["Too Big to Fail"], credits=10))
        assert not corp.can.play("Too Big to Fail")


class TestUnderTheBus:
    def after_a_run_on(self, server):
        return after_runs_on(
            [server],
            Corp(hand=["Under the Bus"]),
            Runner(rig=["Kati Jones", "Armitage Codebusting"]),
        )

    def test_trashes_a_connection_after_an_access(self):
        corp, runner = self.after_a_run_on("R&D")
        corp.play("Under the Bus")
        assert (runner.heap, corp.bad_publicity) == (["Kati Jones"], 1)

    def test_a_run_with_no_access_is_not_enough(self):
        corp, _ = self.after_a_run_on("Archives")
        assert not corp.can.play("Under the Bus")
