from rezzed.cards.vocabulary import (
    INSTALLED,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    Credits,
    DamageType,
    Draw,
    Expose,
    Forbid,
    Target,
    Trash,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip, next_turn
from tests.cards.runs import END, bid, gets_in, meet, run_on
from tests.engine.props import (
    corp_turn,
    event,
    hardware,
    log,
    meat,
    net,
    operation,
    resource,
    runner_turn,
)

CHRONOS, BIOTECH = "Chronos Protocol", "Jinteki Biotech"
GRIP = ["Cloak", "Corroder", "Leech", "Mayfly"]


class TestChronosProtocol:
    def play(self, *effects, rig=()):
        zap = operation(*effects)
        corp, runner = corp_turn(Corp(identity=CHRONOS, hand=[zap]), Runner(hand=GRIP, rig=rig))
        corp.play(zap)
        return corp, runner

    def test_the_corp_sees_the_grip_and_picks_only_the_first_card(self):
        corp, runner = self.play(net(3))
        corp.accept()
        assert corp.choices == GRIP
        assert not corp.can.choose("Cloak", "Leech")
        corp.choose("Leech")
        assert ("Leech" in runner.heap, len(runner.heap), corp.prompt) == (True, 3, None)

    def test_declining_shows_nothing_and_uses_up_the_turn(self):
        corp, runner = self.play(net(1), net(1))
        corp.decline()
        assert (len(runner.heap), corp.prompt) == (2, None)
        assert runner.card(runner.hand[0]).known_to == {"runner"}

    def test_meat_damage_is_random_and_does_not_count(self):
        corp, runner = self.play(meat(1), net(1))
        assert len(runner.heap) == 1
        corp.accept()
        assert len(corp.choices) == 3

    def test_prevented_damage_does_not_count(self):
        shield = hardware(prevent_damage(Trash(THIS), 1, DamageType.NET))
        corp, runner = self.play(net(1), net(1), rig=[shield])
        runner.use(shield)
        corp.accept()
        assert corp.choices == GRIP

    def test_works_again_on_the_runners_turn(self):
        zap = operation(net(1))
        corp, runner = corp_turn(
            Corp(identity=CHRONOS, hand=[zap], ice={"HQ": [rezzed("Tithe")]}), Runner(hand=GRIP)
        )
        corp.play(zap)
        corp.accept()
        corp.choose("Cloak")
        corp.end_turn()
        runner.run("HQ")
        corp.accept()
        corp.choose("Leech")
        assert runner.heap == ["Cloak", "Leech"]

    def test_against_titanium_ribs_the_corp_picks_the_first_card_on_its_own_turn(self):
        corp, runner = self.play(net(2), rig=["Titanium Ribs"])
        corp.accept()
        corp.choose("Leech")
        runner.choose("Cloak")
        assert runner.hand == ["Corroder", "Mayfly"]

    def test_against_titanium_ribs_the_corp_only_looks_on_the_runners_turn(self):
        corp, runner = meet(
            "Tithe", Corp(identity=CHRONOS), Runner(hand=GRIP, rig=["Titanium Ribs"])
        )
        runner.leave_encounter()
        corp.accept()
        runner.choose("Cloak")
        assert (runner.heap, corp.prompt) == (["Cloak"], None)
        assert "Mayfly" in " ".join(log(corp))


class TestJintekiBiotech:
    def begin(self, face, deck="Hedge Fund", stack="Sure Gamble"):
        corp, runner = scenario(
            Corp(identity=BIOTECH, deck=[deck] * 12), Runner(deck=[stack] * 10), turn="setup"
        )
        corp.choose("Keep")
        runner.choose("Keep")
        assert len(corp.hand) == 5
        corp.choose(face)
        return corp, runner

    def test_the_runner_cannot_tell_which_face_was_picked(self):
        assert log(self.begin("Brewery")[1]) == log(self.begin("Tank")[1])

    def test_the_brewery_takes_three_clicks_does_two_damage_and_never_flips_back(self):
        corp, runner = self.begin("Brewery")
        corp.use(BIOTECH)
        assert (corp.identity, corp.clicks) == ("The Brewery: Jinteki Biotech", 0)
        assert len(runner.heap) == 2
        corp.end_turn()
        corp.choose("Hedge Fund")
        runner.end_turn()
        assert not corp.can.use(BIOTECH)

    def test_the_tank_shuffles_all_of_archives_back(self):
        corp, runner = self.begin("Tank")
        corp.draw()
        corp.play("Hedge Fund")
        assert not corp.can.use(BIOTECH)
        corp.end_turn()
        corp.choose("Hedge Fund")
        runner.end_turn()
        corp.use(BIOTECH)
        assert (corp.archives, len(corp.deck), runner.heap) == ([], 6, [])

    def test_the_greenhouse_readies_an_agenda_to_be_scored_that_turn(self):
        corp, runner = self.begin("Greenhouse", deck="Offworld Office")
        corp.install("Offworld Office", "new")
        next_turn(corp, runner)
        corp.use(BIOTECH)
        corp.choose("Offworld Office")
        assert corp.card("Offworld Office").counters("advancement") == 4
        corp.score("Offworld Office")
        assert corp.points == 2

    def test_the_greenhouse_needs_a_card_that_can_be_advanced(self):
        corp, runner = self.begin("Greenhouse", deck="Nico Campaign")
        corp.install("Nico Campaign", "new")
        next_turn(corp, runner)
        corp.use(BIOTECH)
        assert corp.choices == []
        corp.choose()
        assert corp.card("Nico Campaign").counters("advancement") == 0

    def test_employee_strike_stops_the_flip_but_the_face_is_kept(self):
        corp, runner = self.begin("Tank", deck="Media Blitz", stack="Employee Strike")
        corp.play("Media Blitz")
        corp.end_turn()
        runner.play("Employee Strike")
        runner.end_turn()
        assert not corp.can.use(BIOTECH)
        corp.play("Media Blitz")
        next_turn(corp, runner)
        corp.use(BIOTECH)
        assert corp.identity == "The Tank: Jinteki Biotech"


class TestGeneticResequencing:
    def test_may_put_a_counter_on_a_scored_agenda(self):
        title = "Genetic Resequencing"
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card(title, advancement=3)]}, score_area=["Nisei MK II"]),
            Runner(score_area=["Project Atlas"]),
        )
        corp.score(title)
        assert (corp.choices, corp.can.choose()) == ([title, "Nisei MK II"], True)
        corp.choose("Nisei MK II")
        assert corp.card("Nisei MK II").counters("agenda") == 1


class TestCortexLock:
    def test_does_damage_for_free_memory(self):
        _, runner = meet("Cortex Lock", grip(5, rig=["Corroder"]))
        runner.finish_run()
        assert (len(runner.hand), runner.hand_size) == (2, 5)


class TestValleyGrid:
    def start(self, ice, server="R&D"):
        corp, runner = meet(
            ice, Corp(roots={server: [rezzed("Valley Grid")]}), Runner(rig=["Corroder"], credits=10)
        )
        runner.use("Corroder", "break")
        runner.finish_run()
        return corp, runner

    def test_each_full_break_shrinks_the_grip_until_the_corps_turn(self):
        _, runner = self.start("Ice Wall")
        assert runner.hand_size == 4
        runner.run("R&D")
        runner.use("Corroder", "break")
        runner.choose("Valley Grid")
        runner.trash()
        runner.finish_run()
        assert runner.hand_size == 3
        runner.end_turn()
        assert runner.hand_size == 5

    def test_it_lasts_through_the_discard(self):
        _, runner = meet(
            "Ice Wall", Corp(roots={"R&D": [rezzed("Valley Grid")]}), grip(5, rig=["Corroder"])
        )
        runner.use("Corroder", "break")
        runner.finish_run()
        runner.end_turn()
        runner.choose("Sure Gamble")
        assert len(runner.hand) == 4

    def test_not_a_partial_break_or_another_server(self):
        assert self.start("Spiderweb")[1].hand_size == 5
        assert self.start("Ice Wall", "HQ")[1].hand_size == 5


class TestCrick:
    def test_is_stronger_on_archives(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Crick")], "Archives": [rezzed("Crick")]}))
        assert [corp.card("Crick", at).strength for at in ("HQ", "Archives")] == [3, 6]

    def test_installs_from_archives_at_the_usual_cost(self):
        corp, runner = meet("Crick", Corp(archives=["Enigma", "Hedge Fund"], hand=["Tithe"]))
        runner.leave_encounter()
        assert corp.choices == ["Enigma"]
        corp.choose("Enigma")
        corp.choose("R&D")
        corp.choose()  # Crick isn’t trashed first.
        assert (corp.ice("R&D"), corp.credits) == (["Enigma", "Crick"], 4)


class TestRecruitingTrip:
    def start(self, x):
        deck = ["Marcus Batty", "Marcus Batty", "Ryon Knight", "Akitaro Watanabe", "Valley Grid"]
        corp, runner = corp_turn(Corp(hand=["Recruiting Trip"], deck=deck))
        corp.play("Recruiting Trip")
        corp.choose(x)
        return corp, runner

    def test_finds_x_different_sysops_and_shows_them(self):
        corp, runner = self.start(2)
        assert corp.choices == ["Akitaro Watanabe", "Marcus Batty", "Ryon Knight"]
        assert not corp.can.choose(*corp.choices)
        corp.choose("Marcus Batty", "Ryon Knight")
        assert (sorted(corp.hand), corp.credits) == (["Marcus Batty", "Ryon Knight"], 3)
        assert any("reveals" in line and "Ryon Knight" in line for line in log(runner))

    def test_may_find_fewer(self):
        corp, _ = self.start(2)
        corp.choose("Ryon Knight")
        assert corp.hand == ["Ryon Knight"]

    def test_finds_none_for_nothing(self):
        corp, _ = self.start(0)
        assert not corp.can.choose("Ryon Knight")


class TestClairvoyantMonitor:
    def test_unequal_bids_place_a_counter_on_any_card_and_end_the_run(self):
        corp, runner = meet("Clairvoyant Monitor", Corp(roots={"Server 1": ["PAD Campaign"]}))
        bid(corp, runner, 1, 0)
        corp.choose("PAD Campaign")
        assert (corp.card("PAD Campaign").counters("advancement"), runner.running) == (1, None)

    def test_equal_bids_do_nothing(self):
        corp, runner = meet("Clairvoyant Monitor")
        bid(corp, runner, 1, 1)
        assert gets_in(runner)


class TestLockdown:
    def test_the_runner_draws_nothing_more_that_turn(self):
        corp, runner = meet("Lockdown", Runner(hand=["Diesel"]))
        runner.finish_run()
        assert not runner.can.draw()
        runner.play("Diesel")
        assert runner.hand == []
        next_turn(corp, runner)
        assert runner.can.draw()


class TestAlleleRepression:
    ALLELE = "Allele Repression"

    def start(self, hand):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed(self.ALLELE)]}, hand=hand, archives=["Tithe", "Ping"])
        )
        corp.advance(self.ALLELE, 2)
        corp.use(self.ALLELE)
        return corp

    def test_swaps_a_pair_for_each_advancement_and_can_take_itself_back(self):
        corp = self.start(["Enigma", "Palisade", "Pharos"])
        corp.choose("Enigma", "Pharos")
        corp.choose(self.ALLELE, "Ping")
        assert sorted(corp.hand) == [self.ALLELE, "Palisade", "Ping"]
        assert sorted(corp.archives) == ["Enigma", "Pharos", "Tithe"]
        assert not corp.card("Enigma").faceup

    def test_swaps_only_as_many_as_hq_has(self):
        corp = self.start(["Enigma"])
        corp.choose("Tithe")
        assert corp.hand == ["Tithe"]

    def test_is_offered_before_hq_is_reached(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(self.ALLELE, advancement=1)]}, hand=["Project Atlas"])
        )
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use(self.ALLELE)
        runner.finish_run()
        assert runner.accessed == [self.ALLELE]


class TestMarcusBatty:
    def start(self, server="R&D"):
        ice = {"R&D": [rezzed("Enigma"), rezzed("Tithe"), "Ping"], "HQ": [rezzed("Palisade")]}
        return run_on(server, Corp(ice=ice, roots={"R&D": [rezzed("Marcus Batty")]}))

    def test_unequal_bids_fire_a_subroutine_of_rezzed_ice_here(self):
        corp, runner = self.start()
        corp.wait_for_beat()
        corp.use("Marcus Batty")
        bid(corp, runner, 0, 1)
        assert corp.choices == ["Enigma", "Tithe"]
        corp.choose("Enigma")
        corp.choose(END)
        assert (runner.running, runner.clicks, corp.archives) == (None, 3, ["Marcus Batty"])

    def test_equal_bids_do_nothing(self):
        corp, runner = self.start()
        corp.use("Marcus Batty")
        bid(corp, runner, 0, 0)
        assert (corp.prompt, runner.running) == (None, "R&D")

    def test_only_in_a_run_on_its_server(self):
        assert not self.start("HQ")[0].can.use("Marcus Batty")


class TestItsATrap:
    TRAP = "It's a Trap!"

    def expose(self, title):
        peek = event(Expose(Target(1, INSTALLED)))
        _, runner = runner_turn(
            Corp(ice={"HQ": [self.TRAP, "Enigma"]}), Runner(hand=[peek, *["Diesel"] * 3])
        )
        runner.play(peek)
        runner.choose(title)
        return len(runner.hand)

    def test_does_two_net_damage_when_it_is_exposed(self):
        assert (self.expose(self.TRAP), self.expose("Enigma")) == (1, 3)

    def test_the_runner_trashes_a_card_of_theirs_and_it_trashes_itself(self):
        corp, runner = meet(self.TRAP, Runner(rig=["Corroder", "Kati Jones"]))
        runner.leave_encounter()
        assert runner.choices == ["Corroder", "Kati Jones"]
        runner.choose("Kati Jones")
        assert (runner.rig, corp.archives) == (["Corroder"], [self.TRAP])


class TestAnOfferYouCantRefuse:
    OFFER = "An Offer You Can’t Refuse"

    def start(self, *others):
        corp, runner = corp_turn(
            Corp(hand=[self.OFFER], ice={"R&D": ["Enigma"]}, roots={"Server 1": ["PAD Campaign"]}),
            *others,
        )
        corp.play(self.OFFER)
        assert corp.choices == ["Archives", "HQ", "R&D"]
        corp.choose("R&D")
        return corp, runner

    def test_a_refusal_is_worth_a_point(self):
        corp, runner = self.start()
        runner.decline()
        assert (corp.points, corp.archives) == (1, [])

    def test_the_runner_may_run_but_cannot_jack_out(self):
        corp, runner = self.start()
        runner.accept()
        assert (runner.running, runner.can.jack_out()) == ("R&D", False)
        assert gets_in(runner)
        assert (corp.points, corp.archives, corp.clicks) == (0, [self.OFFER], 2)
        corp.end_turn()
        runner.run("R&D")
        assert runner.can.jack_out()

    def test_a_runner_who_cannot_run_is_not_asked(self):
        corp, _ = self.start(Runner(rig=[resource(Forbid(Act.RUN))]))
        assert corp.points == 1

    def test_declining_a_cost_to_run_is_a_refusal(self):
        toll = resource(AdditionalCost(Act.RUN, Credits(1), of=None))
        corp, runner = self.start(Runner(rig=[toll]))
        runner.accept()
        runner.decline()
        assert corp.points == 1


class TestAncestralImager:
    def test_a_jack_out_does_a_net_damage_but_an_ended_run_does_not(self):
        _, runner = meet(
            "Ice Wall", Corp(score_area=["Ancestral Imager"], ice={"HQ": ["Enigma"]}), grip(2)
        )
        runner.finish_run()
        assert len(runner.hand) == 2
        runner.run("HQ")
        runner.jack_out()
        assert len(runner.hand) == 1


class TestGeneticsPavilion:
    def test_the_runner_draws_two_cards_a_turn(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Genetics Pavilion")]}), Runner(hand=["Diesel"])
        )
        runner.draw()
        runner.play("Diesel")
        assert len(runner.hand) == 2
        next_turn(corp, runner)
        runner.draw()
        assert len(runner.hand) == 3

    def test_there_is_no_limit_in_the_corps_turn(self):
        gift = operation(Draw(3), Draw(3, RUNNER))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Genetics Pavilion")]}, hand=[gift])
        )
        corp.play(gift)
        assert (len(corp.hand), len(runner.hand)) == (3, 3)
