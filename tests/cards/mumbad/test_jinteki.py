from rezzed.cards.vocabulary import ICE, REZZED, RUNNER, Trash, about, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.cards.positions import corp_turn_begins, grip, worth
from tests.cards.runs import bid, gets_in, meet, run_through
from tests.engine.props import corp_turn, log, on, resource, runner_turn

COMMITTEE = "Heritage Committee"


class TestHeritageCommittee:
    def played(self, deck=("Tithe", "Ping", "Pharos", "Archer")):
        corp, runner = corp_turn(Corp(hand=[COMMITTEE, "Hedge Fund"], deck=deck))
        corp.play(COMMITTEE)
        return corp, runner

    def test_draws_three_then_exactly_one_card_goes_on_top_of_rnd(self):
        corp, _ = self.played()
        assert corp.choices == ["Hedge Fund", "Pharos", "Ping", "Tithe"]
        assert not corp.can.choose()
        assert not corp.can.choose("Ping", "Tithe")
        corp.choose("Ping")
        assert (corp.deck, corp.credits) == (["Ping", "Archer"], 4)
        assert sorted(corp.hand) == ["Hedge Fund", "Pharos", "Tithe"]

    def test_it_can_be_a_card_that_was_already_in_hq_and_is_not_shown(self):
        corp, _ = self.played()
        corp.choose("Hedge Fund")
        assert corp.deck == ["Hedge Fund", "Archer"]
        assert not any("Hedge Fund" in line for line in log(corp, RUNNER))

    def test_with_two_cards_in_rnd_the_corp_loses_before_putting_one_back(self):
        _, runner = self.played(deck=["Tithe", "Ping"])
        assert runner.won == "empty_rnd"

    def test_is_free_with_six_jinteki_cards_other_than_alliances(self):
        # Shiro is three of them.
        assert not costs_influence("heritage_committee", diviner=3)
        assert costs_influence("heritage_committee", diviner=2, tithe=3)


class TestRamanRai:
    def drawing(self, deck, archives, **more):
        return corp_turn(
            Corp(roots={"Server 1": [rezzed("Raman Rai")]}, deck=deck, archives=archives, **more)
        )

    def test_a_drawn_card_is_swapped_for_one_of_its_type(self):
        corp, _ = self.drawing(["Tithe", "Ping"], ["Hedge Fund", "Palisade", "Diviner"])
        corp.draw()
        corp.accept()
        corp.choose("Tithe")
        assert sorted(corp.choices) == ["Diviner", "Palisade"]
        corp.choose("Palisade")
        assert (corp.hand, corp.clicks) == (["Palisade"], 1)
        assert (sorted(corp.archives), corp.card("Tithe").faceup) == (
            ["Diviner", "Hedge Fund", "Tithe"],
            True,
        )
        assert any("reveals" in line and "Palisade" in line for line in log(corp, RUNNER))

    def test_once_per_turn_and_declining_does_not_count(self):
        corp, _ = self.drawing(["Tithe", "Ping", "Diviner"], ["Palisade"], clicks=5)
        corp.draw()
        corp.decline()
        corp.draw()
        corp.accept()
        corp.choose("Ping")
        corp.choose("Palisade")
        corp.draw()
        assert (corp.hand, corp.archives, corp.clicks) == (
            ["Tithe", "Palisade", "Diviner"],
            ["Ping"],
            1,
        )

    def test_needs_a_click_to_lose(self):
        corp, _ = self.drawing(["Tithe", "Ping"], ["Palisade"], clicks=1)
        corp.draw()
        assert corp.hand == ["Tithe"]

    def test_nothing_is_swapped_with_another_type(self):
        corp, _ = self.drawing(["Tithe", "Ping"], ["Hedge Fund"])
        corp.draw()
        corp.accept()
        assert corp.choices == []
        corp.choose()
        assert (corp.hand, corp.archives) == (["Tithe"], ["Hedge Fund"])

    def test_the_card_swapped_in_counts_as_drawn(self):
        roots = {"Server 1": [rezzed("Raman Rai")], "Server 2": [rezzed("Daily Business Show")]}
        corp, _ = corp_turn(
            Corp(roots=roots, deck=["Tithe", "Hedge Fund", "Ping"], archives=["Palisade"])
        )
        corp.draw()
        corp.choose("Raman Rai")
        corp.accept()
        corp.choose("Tithe")
        corp.choose("Palisade")
        corp.choose("Palisade")
        assert (corp.hand, corp.deck[-1], corp.archives) == (["Hedge Fund"], "Palisade", ["Tithe"])

    def test_is_free_with_six_jinteki_cards_other_than_alliances(self):
        assert not costs_influence("raman_rai", karuna=3)
        assert costs_influence("raman_rai", karuna=2, heritage_committee=3)

    def test_is_not_offered_with_archives_empty(self):
        corp, _ = self.drawing(["Tithe", "Ping"], [])
        corp.draw()
        assert (corp.prompt, corp.hand) == (None, ["Tithe"])

    def test_political_dealings_can_install_the_agenda_swapped_in(self):
        roots = {"Server 1": [rezzed("Raman Rai")], "Server 2": [rezzed("Political Dealings")]}
        corp, _ = corp_turn(Corp(roots=roots, deck=["Merger"], archives=["Vanity Project"]))
        corp.draw()
        corp.choose("Raman Rai")
        corp.accept()
        corp.choose("Merger")
        corp.choose("Vanity Project")
        assert corp.choices == ["Vanity Project"]
        corp.choose("Vanity Project")
        corp.choose("new")
        assert (corp.root("Server 3"), corp.archives) == (["Vanity Project"], ["Merger"])


class TestMumbadCityGrid:
    def start(self, outer, server="R&D"):
        return meet(
            outer,
            Corp(
                ice={"R&D": ["Enigma"], "HQ": ["Ping"]},
                roots={server: [rezzed("Mumbad City Grid")]},
            ),
            grip(3),
        )

    def test_the_passed_ice_can_be_put_in_the_runners_way_again(self):
        corp, runner = self.start("Tithe")
        runner.go_on()
        assert corp.choices == ["Enigma"]
        corp.choose("Enigma")
        runner.go_on()
        corp.choose()
        assert (corp.ice("R&D"), len(runner.hand), gets_in(runner)) == (
            ["Enigma", "Tithe"],
            1,
            True,
        )

    def test_not_on_another_server(self):
        assert gets_in(self.start("Tithe", "HQ")[1])

    def test_it_is_still_pending_after_copycat(self):
        """CR 9.2.8f and 9.6.10 overturn the ruling: the Movement Phase hasn’t ended."""
        ice = {"R&D": ["Enigma"], "HQ": [rezzed("Tithe")]}
        corp, runner = meet(
            "Tithe",
            Corp(ice=ice, roots={"R&D": [rezzed("Mumbad City Grid")]}),
            grip(1, rig=["Copycat"]),
        )
        runner.accept()
        corp.choose("Enigma")
        assert (runner.running, corp.ice("R&D")) == ("HQ", ["Enigma", "Tithe"])

    def test_ice_that_has_gone_cannot_be_swapped(self):
        corp, runner = meet(
            "Tithe",
            Corp(ice={"R&D": ["Enigma"]}, roots={"R&D": [rezzed("Mumbad City Grid")]}),
            grip(1, rig=[resource(on(facts.IcePassed, about(REZZED))(Trash(REZZED & ICE)))]),
        )
        runner.go_on()
        assert (corp.prompt, corp.ice("R&D")) == (None, ["Enigma"])

    def test_nor_can_ice_that_false_echo_sends_to_hq(self):
        corp, runner = runner_turn(
            Corp(
                ice={"R&D": ["Tithe", "Enigma"]},
                roots={"R&D": [rezzed("Mumbad City Grid")]},
                credits=0,
            ),
            Runner(rig=["False Echo"]),
        )
        runner.run("R&D")
        runner.accept()
        corp.choose("HQ")
        assert (corp.prompt, corp.hand, corp.ice("R&D")) == (None, ["Tithe"], ["Enigma"])


class TestPalanaFoods:
    def test_the_runners_first_draw_each_turn_pays_one(self):
        corp, runner = runner_turn(Corp(identity="Pālanā Foods"), Runner(hand=["Diesel"]))
        runner.play("Diesel")
        runner.draw()
        runner.end_turn()
        assert corp.credits == 6

    def test_safety_first_and_drug_dealer_draw_in_different_turns(self):
        corp, runner = runner_turn(
            Corp(identity="Pālanā Foods"), Runner(rig=["Safety First", "Drug Dealer"])
        )
        runner.end_turn()
        assert corp.credits == 7


class TestPalanaAgroplex:
    def test_both_draw_as_the_corps_turn_begins(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Pālanā Agroplex")]}))
        runner.end_turn()
        corp.end_turn()
        assert (len(corp.hand), len(runner.hand)) == (2, 1)


class TestHarvester:
    def test_the_runner_draws_three_and_then_discards_down_twice(self):
        _, runner = meet("Harvester", grip(3))
        runner.leave_encounter()
        assert len(runner.hand) == 6
        runner.choose("Sure Gamble")
        runner.choose(*["Sure Gamble"] * 3)
        assert (len(runner.hand), len(runner.heap), len(runner.deck)) == (5, 4, 4)

    def test_they_discard_even_with_nothing_to_draw(self):
        _, runner = meet("Harvester", grip(6, deck=[]))
        runner.choose("Sure Gamble")
        assert len(runner.hand) == 5


class TestBioEthicsAssociation:
    def start(self, ice, **corp):
        return corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Bio-Ethics Association")]}, ice=ice, **corp), grip(2)
        )

    def test_does_a_net_damage_unless_it_has_ice(self):
        assert len(self.start({"HQ": ["Tithe"]})[1].hand) == 1
        assert len(self.start({"Server 1": ["Tithe"]})[1].hand) == 2

    def test_blue_sun_can_lift_the_ice_in_time(self):
        corp, runner = self.start({"Server 1": [rezzed("Tithe")]}, identity="Blue Sun")
        corp.choose("Tithe")
        assert len(runner.hand) == 1


class TestPoliticalDealings:
    DEALINGS = "Political Dealings"

    def start(self, *deck):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [rezzed(self.DEALINGS)]},
                deck=deck,
                hand=["Anonymous Tip", "Hostile Takeover"],
            )
        )
        corp.play("Anonymous Tip")
        return corp, runner

    def test_each_drawn_agenda_may_be_shown_and_installed(self):
        corp, runner = self.start("Merger", "Tithe", "Project Atlas")
        assert corp.choices == ["Merger", "Project Atlas"]
        for title in ("Merger", "Project Atlas"):
            corp.choose(title)
            corp.choose("new")
            assert any(f"reveals {title}" in line for line in log(runner))
        corp.choose()
        assert (corp.hand, corp.root("Server 3")) == (
            ["Hostile Takeover", "Tithe"],
            ["Project Atlas"],
        )

    def test_asks_even_with_no_agenda(self):
        corp, _ = self.start("Tithe", "Tithe", "Tithe")
        assert (corp.prompt is not None, corp.choices) == (True, [])

    def test_an_installed_agenda_is_out_of_reach_of_daily_business_show(self):
        """CR 8.4.3a overturns the ruling."""
        roots = {"Server 1": [rezzed(self.DEALINGS)], "Server 2": [rezzed("Daily Business Show")]}
        corp, _ = corp_turn(Corp(roots=roots, deck=["Merger", "Tithe", "Ping"]))
        corp.draw()
        for pick in (self.DEALINGS, "Merger", "new"):
            corp.choose(pick)
        corp.choose()
        assert (corp.root("Server 3"), corp.deck) == (["Merger"], ["Ping", "Tithe"])


class TestClonesAreNotPeople:
    CLONES = '"Clones are not People"'

    def test_a_score_makes_it_a_point_that_outlasts_currents_and_steals(self):
        corp, runner = corp_turn(
            Corp(
                hand=[self.CLONES, "Defective Brainchips"],
                roots={"Server 1": [card("Merger", advancement=3)], "Server 2": ["Project Atlas"]},
            )
        )
        corp.play(self.CLONES)
        corp.score("Merger")
        corp.play("Defective Brainchips")
        corp.end_turn()
        run_through(runner, "Server 2")
        assert corp.points == 3

    def test_a_steal_just_ends_it(self):
        corp, runner = corp_turn(Corp(hand=[self.CLONES, "Merger"]))
        corp.play(self.CLONES)
        corp.end_turn()
        run_through(runner, "HQ")
        assert (corp.points, corp.archives) == (0, [self.CLONES])


class TestUpayoga:
    def test_unequal_bids_take_two_and_it_fires_rezzed_psi_ice(self):
        corp, runner = meet(
            "Upayoga", Corp(ice={"HQ": [rezzed("Chetana"), "Snowflake", rezzed("Enigma")]})
        )
        bid(corp, runner, 1, 0)
        assert (runner.credits, corp.choices) == (3, ["Chetana", "Upayoga"])
        corp.choose("Chetana")
        corp.choose("gain")
        assert runner.credits == 5

    def test_can_play_its_own_game_again_and_takes_a_last_credit(self):
        corp, runner = meet("Upayoga", Runner(credits=1, rig=[card("Ghost Runner", credit=3)]))
        bid(corp, runner, 0, 0)
        assert runner.credits == 1
        corp.choose("psi game")
        bid(corp, runner, 1, 0)
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)


class TestDedicatedNeuralNet:
    def start(self):
        return runner_turn(
            Corp(score_area=["Dedicated Neural Net"], hand=["Merger", "Tithe", "Ping", "Enigma"]),
            Runner(hand=["Legwork"]),
        )

    def test_on_unequal_bids_the_corp_picks_each_access_of_that_run(self):
        corp, runner = self.start()
        run_through(runner, "R&D")
        runner.play("Legwork")
        bid(corp, runner, 1, 0)
        for title in ("Ping", "Tithe", "Enigma"):
            corp.choose(title)
            runner.leave()
        assert runner.accessed == ["Hedge Fund", "Ping", "Tithe", "Enigma"]
        runner.run("HQ")
        assert gets_in(runner)

    def test_on_equal_bids_it_does_not(self):
        corp, runner = self.start()
        runner.run("HQ")
        bid(corp, runner, 0, 0)
        assert (corp.prompt, runner.accessing is not None) == (None, True)


class TestChetana:
    def test_pays_both_and_on_unequal_bids_empties_the_grip(self):
        for runner_bid, left in ((0, 3), (1, 0)):
            corp, runner = meet("Chetana", grip(3))
            bid(corp, runner, 0, runner_bid)
            assert (corp.credits, runner.credits + runner_bid, len(runner.hand), corp.won) == (
                7,
                7,
                left,
                None,
            )


class TestImprovedProteinSource:
    def test_pays_the_runner_when_scored_or_stolen(self):
        title = "Improved Protein Source"
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(title, advancement=4)]}, hand=[title])
        )
        corp.score(title)
        corp.end_turn()
        assert runner.credits == 9
        run_through(runner, "HQ")
        assert (corp.credits, runner.credits) == (5, 13)


class TestVoterIntimidation:
    VOTER = "Voter Intimidation"

    def test_unequal_bids_trash_a_resource(self):
        for corp_bid, heap in ((0, []), (1, ["Kati Jones"])):
            corp, runner = corp_turn(
                Corp(hand=[self.VOTER]), Runner(score_area=worth(1), rig=["Kati Jones", "Corroder"])
            )
            corp.play(self.VOTER)
            bid(corp, runner, corp_bid, 0)
            assert runner.heap == heap

    def test_needs_the_runner_to_have_an_agenda_and_fan_site_counts(self):
        corp, _ = corp_turn(
            Corp(
                hand=[self.VOTER],
                score_area=worth(1),
                roots={"Server 1": [card("Merger", advancement=3)]},
            ),
            Runner(rig=["Fan Site"]),
        )
        assert not corp.can.play(self.VOTER)
        corp.score("Merger")
        assert corp.can.play(self.VOTER)
