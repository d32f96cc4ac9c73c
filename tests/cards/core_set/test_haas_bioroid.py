from rezzed.cards.vocabulary import (
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, score
from tests.cards.runs import END, gets_in, meet, run_into
from tests.engine.props import (
    corp_turn,
    happened,
    runner_turn,
)


def score_beta_test(deck, **corp):
    return score("Accelerated Beta Test", 3, Corp(deck=deck, **corp))


class TestAcceleratedBetaTest:
    def test_the_ice_is_installed_and_rezzed_for_nothing_and_the_rest_is_trashed_facedown(self):
        deck = ["Tollbooth", "Offworld Office", "Archer", "Tithe"]
        corp, _ = score_beta_test(deck, credits=0, ice={"HQ": ["Palisade"]})
        corp.accept()
        assert corp.choices == ["Archer", "Tollbooth"]
        corp.choose("Archer")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        corp.choose("Tollbooth")
        corp.choose("R&D")
        corp.choose()
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Archer", "Palisade"], ["Tollbooth"])
        assert corp.card("Archer").rezzed and corp.card("Tollbooth").rezzed
        assert (corp.credits, corp.points, corp.deck) == (0, 2, ["Tithe"])
        assert corp.archives == ["Offworld Office"]
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_ice_that_is_not_wanted_is_trashed_too(self):
        corp, _ = score_beta_test(["Tithe", "Palisade"])
        corp.accept()
        corp.choose()
        assert (sorted(corp.archives), corp.deck) == (["Palisade", "Tithe"], [])

    def test_declining_looks_at_nothing(self):
        corp, _ = score_beta_test(["Tithe"])
        corp.decline()
        assert (corp.deck, corp.card("Tithe").known_to) == (["Tithe"], set())

    def test_the_corp_is_asked_even_with_no_ice_so_the_runner_learns_nothing(self):
        corp, _ = score_beta_test(["Hedge Fund"] * 4)
        corp.accept()
        assert corp.prompt and corp.choices == []
        corp.choose()
        assert corp.archives == ["Hedge Fund"] * 3

    def test_a_card_drawn_meanwhile_is_spared_and_the_next_is_not_added(self):
        deck = ["Tithe", "Palisade", "Hedge Fund", "Whitespace"]
        corp, _ = score_beta_test(deck, identity="Near-Earth Hub")
        corp.accept()
        corp.choose("Tithe")
        corp.choose("new")
        assert corp.choices == []
        corp.choose()
        assert (corp.hand, corp.archives, corp.deck) == (["Palisade"], ["Hedge Fund"], deck[3:])

    def test_stealing_it_does_nothing(self):
        corp, runner = runner_turn(Corp(hand=["Accelerated Beta Test"]))
        runner.run("HQ")
        runner.steal()
        assert (runner.points, corp.prompt, len(corp.deck)) == (2, None, 10)


class TestAdonisCampaign:
    def test_pays_three_as_each_of_four_corp_turns_begins_and_is_then_trashed(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Adonis Campaign"]}))
        corp.rez("Adonis Campaign")
        assert corp.card("Adonis Campaign").counters("credit") == 12
        for credits in (1, 4, 7, 10):
            corp.end_turn()
            assert (corp.credits, corp.archives) == (credits, [])
            runner.end_turn()
        assert (corp.credits, corp.archives) == (13, ["Adonis Campaign"])

    def test_unrezzed_it_pays_nothing_and_stays(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["Adonis Campaign"]}))
        runner.end_turn()
        assert (corp.credits, corp.root("Server 1")) == (5, ["Adonis Campaign"])

    def test_blue_sun_can_take_its_payout_and_then_the_card(self):
        roots = {"Server 1": [rezzed("Adonis Campaign", credit=12)]}
        corp, runner = runner_turn(Corp(identity="Blue Sun", roots=roots))
        runner.end_turn()
        corp.choose("Adonis Campaign")
        assert corp.credits == 8
        corp.choose("Adonis Campaign")
        assert corp.credits == 12 and "Adonis Campaign" in corp.hand


ETF = "Haas-Bioroid: Engineering the Future"


class TestEngineeringTheFuture:
    def test_only_the_first_install_of_each_turn_pays(self):
        corp, runner = corp_turn(Corp(identity=ETF, hand=["PAD Campaign"] * 3))
        corp.install("PAD Campaign", "new")
        assert corp.credits == 6
        corp.install("PAD Campaign", "new")
        assert corp.credits == 6
        next_turn(corp, runner)
        corp.install("PAD Campaign", "new")
        assert corp.credits == 7

    def test_the_credit_comes_too_late_for_the_install_cost(self):
        corp, _ = corp_turn(Corp(identity=ETF, credits=0, hand=["Tithe"], ice={"HQ": ["Ping"]}))
        corp.install("Tithe", "HQ")
        assert (corp.ice("HQ"), corp.credits) == (["Tithe"], 1)

    def test_in_the_runners_turn_your_install_pays_and_theirs_does_not(self):
        corp, runner = runner_turn(
            Corp(identity=ETF, hand=["PAD Campaign"], ice={"R&D": [rezzed("Drafter")]}),
            Runner(hand=["Corroder"]),
        )
        runner.install("Corroder")
        assert corp.credits == 5
        runner.run("R&D")
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert corp.credits == 6


def meet_the_secretary(advancement, rig):
    roots = {"Server 1": [card("Aggressive Secretary", advancement=advancement)]}
    return run_into("Server 1", Corp(roots=roots), Runner(rig=rig))


class TestAggressiveSecretary:
    def test_can_be_advanced(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Aggressive Secretary"]}))
        assert corp.can.advance("Aggressive Secretary")

    def test_two_credits_trash_a_different_program_for_each_counter_all_at_once(self):
        corp, runner = meet_the_secretary(2, ["Corroder", "Leech", "Cleaver", "Kongamato"])
        corp.accept()
        assert corp.choices == ["Cleaver", "Corroder", "Leech"]
        assert not corp.can.choose("Leech") and not corp.can.choose("Leech", "Leech")
        corp.choose("Leech", "Cleaver")
        assert (corp.credits, runner.rig) == (3, ["Corroder", "Kongamato"])
        assert len({each.batch for each in happened(corp, facts.Trashed)}) == 1

    def test_the_corp_may_decline(self):
        corp, runner = meet_the_secretary(1, ["Corroder"])
        corp.decline()
        assert (corp.credits, runner.rig) == (5, ["Corroder"])

    def test_is_not_offered_without_a_counter_or_without_a_program(self):
        assert meet_the_secretary(0, ["Corroder"])[0].prompt is None
        assert meet_the_secretary(2, ["Kongamato"])[0].prompt is None


class TestArchivedMemories:
    def test_returns_one_card_unseen_and_not_itself(self):
        corp, _ = corp_turn(Corp(hand=["Archived Memories"], archives=["Tithe", "Ping"]))
        corp.play("Archived Memories")
        assert corp.choices == ["Ping", "Tithe"]
        corp.choose("Ping")
        assert (corp.hand, corp.card("Ping").known_to) == (["Ping"], {"corp"})


class TestBioticLabor:
    def test_gains_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Biotic Labor"]))
        corp.play("Biotic Labor")
        assert (corp.clicks, corp.credits) == (4, 1)


class TestShipmentFromMirrorMorph:
    def test_installs_three_at_most_and_pays_for_each(self):
        corp, _ = corp_turn(Corp(hand=["Shipment from MirrorMorph"] + ["Tithe"] * 4))
        corp.play("Shipment from MirrorMorph")
        for server in ("R&D", "HQ", "HQ"):
            corp.choose("Tithe")
            corp.choose(server)
        corp.choose()
        assert (corp.ice("HQ"), corp.hand) == (["Tithe"] * 2, ["Tithe"])
        assert (corp.credits, corp.prompt) == (3, None)

    def test_may_stop_early_and_takes_nothing_from_archives(self):
        corp, _ = corp_turn(
            Corp(hand=["Shipment from MirrorMorph", "Tithe", "Hedge Fund"], archives=["Ping"])
        )
        corp.play("Shipment from MirrorMorph")
        assert corp.choices == ["Tithe"]
        corp.choose()
        assert (corp.prompt, corp.hand) == (None, ["Tithe", "Hedge Fund"])


class TestHeimdall10:
    def test_does_a_core_damage_and_ends_the_run(self):
        _, runner = meet("Heimdall 1.0", grip(2))
        assert not gets_in(runner)
        assert (len(runner.hand), runner.hand_size) == (1, 4)

    def test_three_clicks_break_it(self):
        corp, runner = meet("Heimdall 1.0")
        assert runner.unbroken[1:] == [END, END] and not corp.can.use("Heimdall 1.0")
        runner.use("Heimdall 1.0")
        runner.choose("damage")
        runner.use("Heimdall 1.0")
        runner.use("Heimdall 1.0")
        assert gets_in(runner) and runner.clicks == 0


class TestIchi10:
    def test_trashes_two_programs_and_a_trace_brings_core_damage_and_a_tag(self):
        corp, runner = meet("Ichi 1.0", grip(2, rig=["Corroder", "Leech", "Cleaver"]))
        corp.choose("Leech")
        corp.choose("Cleaver")
        corp.choose(0)
        runner.choose(0)
        assert (runner.rig, runner.tags, runner.hand_size) == (["Corroder"], 1, 4)
        assert gets_in(runner)

    def test_one_credit_stops_the_trace(self):
        corp, runner = meet("Ichi 1.0")
        corp.choose(0)
        runner.choose(1)
        assert (runner.tags, runner.hand_size) == (0, 5)

    def test_a_click_breaks_one_subroutine(self):
        _, runner = meet("Ichi 1.0")
        runner.use("Ichi 1.0")
        runner.choose("trace")
        assert (runner.clicks, len(runner.unbroken)) == (2, 2)


class TestViktor10:
    def test_does_a_core_damage_and_ends_the_run(self):
        _, runner = meet("Viktor 1.0", grip(2))
        assert not gets_in(runner)
        assert (len(runner.hand), runner.hand_size) == (1, 4)

    def test_a_click_breaks_one_subroutine(self):
        _, runner = meet("Viktor 1.0", grip(2))
        runner.use("Viktor 1.0")
        runner.choose("End the run")
        assert gets_in(runner)
        assert (runner.clicks, runner.hand_size) == (2, 4)


class TestRototurret:
    def test_the_corp_trashes_a_program_and_the_run_ends(self):
        corp, runner = meet("Rototurret", Runner(rig=["Corroder", "Leech", "Kongamato"]))
        runner.leave_encounter()
        assert corp.choices == ["Corroder", "Leech"]
        corp.choose("Leech")
        assert (runner.heap, runner.running) == (["Leech"], None)


class TestCorporateTroubleshooter:
    def start(self):
        return runner_turn(
            Corp(
                ice={
                    "HQ": ["Ping", rezzed("Palisade"), rezzed("Tithe")],
                    "R&D": [rezzed("Enigma")],
                },
                roots={"HQ": [rezzed("Corporate Troubleshooter")]},
            )
        )

    def test_strengthens_one_rezzed_ice_of_its_server_for_the_turn(self):
        corp, runner = self.start()
        runner.run("HQ")
        corp.use("Corporate Troubleshooter")
        corp.choose(4)
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Palisade")
        runner.finish_run()
        assert (corp.credits, corp.archives) == (1, ["Corporate Troubleshooter"])
        assert (corp.card("Palisade").strength, corp.card("Tithe").strength) == (6, 1)
        runner.end_turn()
        assert corp.card("Palisade").strength == 2

    def test_the_corp_gets_a_beat_just_before_rezzed_ice_is_encountered(self):
        corp, runner = self.start()
        runner.run("HQ")
        corp.wait_for_beat()
        assert (len(happened(corp, facts.IceApproached)), runner.encountering) == (2, None)

    def test_but_not_on_another_server(self):
        corp, runner = self.start()
        runner.run("R&D")
        assert not corp.can.wait_for_beat()


class TestExperientialData:
    def test_strengthens_only_its_servers_ice_once_rezzed(self):
        corp, _ = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Tithe")]},
                roots={"HQ": ["Experiential Data"]},
            )
        )
        assert corp.card("Palisade").strength == 2
        corp.rez("Experiential Data")
        assert (corp.card("Palisade").strength, corp.card("Tithe").strength) == (3, 1)
