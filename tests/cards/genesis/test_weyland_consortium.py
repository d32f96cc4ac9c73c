from rezzed.cards.vocabulary import (
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, score
from tests.cards.runs import END, gets_in, meet, run_through, trace
from tests.engine.props import (
    corp_turn,
    happened,
    log,
    runner_turn,
)


def oversee(title, runner=None, **corp):
    ice = {"R&D": [title], "HQ": [rezzed("Whitespace")]}
    corp, runner = corp_turn(Corp(hand=["Oversight AI"], ice=ice, **corp), runner)
    corp.play("Oversight AI")
    corp.choose(title)
    return corp, runner


class TestOversightAi:
    def test_rezzes_archer_with_no_credits_or_forfeit_and_stays_on_it_as_a_counter(self):
        corp, _ = oversee("Archer", score_area=["Hostile Takeover"])
        assert (corp.card("Archer").rezzed, corp.credits, corp.points) == (True, 4, 1)
        assert (corp.card("Oversight AI").host, corp.archives) == ("Archer", [])
        assert happened(corp, facts.Installed) == []

    def test_engineering_the_future_sees_no_install(self):
        corp, _ = oversee("Palisade", identity="Haas-Bioroid: Engineering the Future")
        assert (corp.card("Oversight AI").host, corp.credits) == ("Palisade", 4)

    def test_a_full_break_trashes_the_ice_and_the_run_goes_on(self):
        corp, runner = oversee("Palisade", Runner(rig=["Corroder"]))
        corp.end_turn()
        runner.run("R&D")
        runner.use("Corroder", "break")
        assert corp.archives == ["Palisade", "Oversight AI"]
        assert gets_in(runner)

    def test_a_partial_break_a_bypass_and_breaking_other_ice_do_not(self):
        corp, runner = oversee(
            "Eli 1.0", Runner(credits=9, rig=["Kongamato", "Buzzsaw"], hand=["Inside Job"])
        )
        corp.end_turn()
        runner.run("R&D")
        runner.use("Kongamato")
        runner.finish_run()
        runner.play("Inside Job")
        runner.choose("R&D")
        assert gets_in(runner)
        runner.run("HQ")
        runner.use("Buzzsaw", "break")
        assert (runner.unbroken, corp.archives) == ([], [])

    def test_ice_with_no_subroutines_is_fully_broken_by_meeting_it(self):
        """CR 6.5.7c"""
        corp, runner = oversee("Tour Guide")
        corp.end_turn()
        runner.run("R&D")
        assert gets_in(runner)
        assert corp.archives == ["Tour Guide", "Oversight AI"]

    def test_blue_sun_cashes_in_the_ice_and_the_counter_goes_to_archives(self):
        corp, runner = oversee("Tollbooth", identity="Blue Sun")
        corp.end_turn()
        runner.end_turn()
        assert corp.choices == ["Tollbooth", "Whitespace"]
        corp.choose("Tollbooth")
        assert (corp.credits, corp.archives) == (12, ["Oversight AI"])

    def test_it_is_trashed_if_the_ice_is_gone_as_soon_as_it_is_rezzed(self):
        corp, _ = oversee("Tithe", Runner(rig=[card("Parasite", on="Tithe", virus=1)]))
        assert corp.archives == ["Tithe", "Oversight AI"]

    def test_hush_on_the_ice_does_not_silence_it(self):
        corp, runner = oversee("Palisade", Runner(rig=["Kongamato", card("Hush", on="Palisade")]))
        corp.end_turn()
        runner.run("R&D")
        runner.use("Kongamato")
        assert corp.archives == ["Palisade", "Oversight AI"]


class TestProjectAtlas:
    def score(self, advancement):
        return score("Project Atlas", advancement, Corp(deck=["Tithe", "Ping", "Enigma"]))

    def test_each_advancement_past_three_fetches_a_card_and_shows_it(self):
        corp, runner = self.score(5)
        corp.use("Project Atlas")
        corp.choose("Enigma")
        assert (corp.hand, corp.card("Project Atlas").counters("agenda")) == (["Enigma"], 1)
        assert any("Enigma" in line for line in log(runner))

    def test_three_give_nothing(self):
        assert not self.score(3)[0].can.use("Project Atlas")

    def test_the_corp_gets_a_beat_before_hq_is_breached_but_not_archives(self):
        corp, runner = runner_turn(Corp(score_area=[card("Project Atlas", agenda=1)]))
        runner.run("HQ")
        assert corp.can.wait_for_beat()
        runner.finish_run()
        runner.run("Archives")
        assert not corp.can.wait_for_beat()


class TestCaduceus:
    def test_won_traces_gain_three_and_end_the_run(self):
        corp, runner = meet("Caduceus")
        runner.go_on()
        trace(corp, runner, runner_spends=2)
        trace(corp, runner, runner_spends=1)
        assert (corp.credits, runner.running, runner.accessed) == (8, None, [])

    def test_three_credits_and_two_stop_them(self):
        corp, runner = meet("Caduceus")
        runner.go_on()
        trace(corp, runner, runner_spends=3)
        trace(corp, runner, runner_spends=2)
        assert gets_in(runner) and corp.credits == 5


class TestPowerGridOverload:
    TITLE = "Power Grid Overload"

    def test_trashes_hardware_that_costs_at_most_the_margin(self):
        corp, runner = runner_turn(
            Corp(hand=[self.TITLE]),
            Runner(rig=["Clone Chip", "T400 Memory Diamond", "Desperado", "Leech"]),
        )
        run_through(runner, "Archives")
        runner.end_turn()
        corp.play(self.TITLE)
        corp.choose(1)
        runner.choose(1)
        assert corp.choices == ["Clone Chip", "T400 Memory Diamond"]
        corp.choose("T400 Memory Diamond")
        assert runner.heap == ["T400 Memory Diamond"]

    def test_a_failed_run_is_not_enough(self):
        corp, runner = meet("Palisade", Corp(hand=[self.TITLE]))
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.play(self.TITLE)


class TestAmazonIndustrialZone:
    def install(self, title, server="HQ", **corp):
        corp, _ = corp_turn(
            Corp(roots={"HQ": [rezzed("Amazon Industrial Zone")]}, hand=[title], **corp)
        )
        corp.install(title, server)
        return corp

    def test_new_ice_here_may_be_rezzed_for_three_less(self):
        corp = self.install("Tollbooth")
        assert corp.can.choose()
        corp.choose("Tollbooth")
        assert (corp.card("Tollbooth").rezzed, corp.credits) == (True, 0)

    def test_the_corp_is_asked_even_if_it_cannot_pay(self):
        corp = self.install("Tollbooth", credits=4)
        assert corp.prompt is not None and corp.choices == []

    def test_a_credit_for_the_install_comes_in_time(self):
        corp = self.install("Tollbooth", credits=4, identity="Haas-Bioroid: Engineering the Future")
        assert corp.choices == ["Tollbooth"]

    def test_not_ice_elsewhere_nor_an_upgrade_here(self):
        assert self.install("Tollbooth", "R&D").prompt is None
        assert self.install("Red Herrings").prompt is None


def advanced_twice(title, runner=None):
    """It can be advanced only once it is rezzed, and starts with no subroutines."""
    corp, _ = corp_turn(Corp(ice={"R&D": [title]}))
    assert not corp.can.advance(title)
    corp, runner = corp_turn(Corp(ice={"R&D": [rezzed(title)]}), runner)
    assert corp.card(title).subroutines == []
    corp.advance(title, 2)
    corp.end_turn()
    runner.run("R&D")
    runner.encounter(title)
    return corp, runner


class TestWoodcutter:
    def test_each_advancement_is_a_net_damage(self):
        _, runner = advanced_twice("Woodcutter", grip(3))
        assert len(runner.unbroken) == 2
        assert gets_in(runner) and len(runner.hand) == 1


class TestCommercialization:
    def test_gains_a_credit_for_each_counter_on_one_ice(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Commercialization"],
                ice={"HQ": [card("Ice Wall", advancement=3), rezzed("Shadow", advancement=1)]},
                roots={"Server 1": [card("Ronin", advancement=4)]},
            )
        )
        corp.play("Commercialization")
        assert corp.choices == ["Ice Wall", "Shadow"]
        corp.choose("Ice Wall")
        assert (corp.credits, corp.card("Ice Wall").counters("advancement")) == (8, 3)


class TestBecauseWeBuiltIt:
    def test_one_credit_a_turn_advances_ice_alone(self):
        corp, runner = runner_turn(
            Corp(
                identity="Weyland Consortium: Because We Built It",
                credits=0,
                ice={"HQ": ["Ice Wall"]},
                roots={"Server 1": ["Ronin"]},
            )
        )
        runner.end_turn()
        assert not corp.can.advance("Ronin")
        corp.advance("Ice Wall")
        assert not corp.can.advance("Ice Wall")
        next_turn(corp, runner)
        assert corp.can.advance("Ice Wall")


class TestGovernmentContracts:
    def test_two_clicks_gain_four(self):
        corp, _ = corp_turn(Corp(score_area=["Government Contracts"]))
        corp.use("Government Contracts")
        assert (corp.credits, corp.clicks) == (9, 1)


class TestTyrant:
    def test_each_advancement_ends_the_run(self):
        _, runner = advanced_twice("Tyrant")
        assert runner.unbroken == [END, END] and not gets_in(runner)


class TestSalvage:
    def test_each_advancement_traces_at_two_for_a_tag(self):
        corp, runner = advanced_twice("Salvage")
        runner.go_on()
        trace(corp, runner, runner_spends=1)
        trace(corp, runner, runner_spends=2)
        assert gets_in(runner) and runner.tags == 1


class TestSimoneDiego:
    def test_two_credits_a_turn_advance_her_servers_root_or_ice(self):
        corp, runner = corp_turn(
            Corp(
                credits=4,
                ice={"Server 1": ["Ice Wall"], "HQ": ["Shadow"]},
                roots={"Server 1": ["Simone Diego", "Ronin"]},
            )
        )
        corp.rez("Simone Diego")
        assert not corp.can.advance("Shadow")
        corp.advance("Ronin")
        corp.advance("Ice Wall")
        assert not corp.can.advance("Ronin")
        next_turn(corp, runner)
        assert corp.card("Simone Diego").counters("credit") == 2


class TestDedicatedResponseTeam:
    def start(self, tags, **ice):
        return runner_turn(
            Corp(roots={"Server 1": [rezzed("Dedicated Response Team")]}, ice=ice),
            grip(5, tags=tags),
        )

    def test_a_tagged_runner_takes_two_meat_after_each_successful_run(self):
        _, runner = self.start(1, HQ=[rezzed("Palisade")])
        run_through(runner, "R&D", "HQ", "Archives")
        assert (len(runner.hand), happened(runner, facts.DamageDone)[0].kind) == (1, "meat")

    def test_a_tag_taken_in_the_run_counts_and_no_tag_is_safe(self):
        corp, runner = self.start(0, HQ=[rezzed("Hunter")])
        run_through(runner, "R&D")
        runner.run("HQ")
        runner.go_on()
        trace(corp, runner)
        runner.finish_run()
        assert len(runner.hand) == 3

    def test_trashed_in_that_run_it_does_nothing(self):
        _, runner = self.start(1)
        runner.run("Server 1")
        runner.trash()
        assert (runner.running, len(runner.hand)) == (None, 5)


class TestBurkeBugs:
    def test_on_a_won_trace_the_runner_picks_a_program_to_trash(self):
        corp, runner = meet("Burke Bugs", Runner(rig=["Corroder", "Leech"]))
        corp.choose(1)
        runner.choose(0)
        runner.choose("Leech")
        assert runner.heap == ["Leech"]

    def test_unraised_the_trace_fails(self):
        corp, runner = meet("Burke Bugs", Runner(rig=["Corroder"]))
        corp.choose(0)
        assert gets_in(runner) and runner.rig == ["Corroder"]
