from rezzed.cards.vocabulary import Sub
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import score
from tests.cards.runs import END, gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, event, log, runner_turn


class TestDailyBusinessShow:
    DECK = ("Tithe", "Palisade", "Pharos", "Ping", "Archer")

    def on_air(self, copies=1, deck=DECK, roots=None, **rest):
        shows = {f"Server {n + 1}": [rezzed("Daily Business Show")] for n in range(copies)}
        return Corp(roots=shows | (roots or {}), deck=deck, **rest)

    def test_the_mandatory_draw_is_two_cards_of_which_one_goes_under(self):
        corp, runner = runner_turn(self.on_air(hand=["Hedge Fund"]))
        runner.end_turn()
        assert corp.choices == ["Palisade", "Tithe"]
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert corp.deck == ["Pharos", "Ping", "Archer", "Tithe"]
        corp.draw()
        assert sorted(corp.hand) == ["Hedge Fund", "Palisade", "Pharos"]

    def test_two_copies_draw_three_and_put_two_under(self):
        corp, runner = runner_turn(self.on_air(2))
        runner.end_turn()
        assert corp.choices == ["Palisade", "Pharos", "Tithe"]
        corp.choose("Pharos")
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert (corp.hand, corp.deck) == (["Palisade"], ["Ping", "Archer", "Pharos", "Tithe"])

    def test_works_on_the_runners_turn_and_adds_one_to_a_bigger_draw(self):
        corp, _ = runner_turn(self.on_air(roots={"Server 2": ["Spin Doctor"]}))
        corp.rez("Spin Doctor")
        corp.choose("Palisade")
        assert (sorted(corp.hand), corp.deck[-1]) == (["Pharos", "Tithe"], "Palisade")

    def test_rezzed_after_the_first_draw_it_waits_for_the_next_turn(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Daily Business Show"]}, deck=self.DECK))
        corp.draw()
        corp.rez("Daily Business Show")
        corp.draw()
        assert (corp.prompt, sorted(corp.hand)) == (None, ["Palisade", "Tithe"])

    def test_leaves_the_runners_draws_alone(self):
        corp, runner = runner_turn(self.on_air())
        runner.draw()
        assert (len(runner.hand), corp.prompt) == (1, None)

    def test_the_runner_cannot_tell_where_a_card_that_they_saw_went(self):
        corp, runner = runner_turn(self.on_air())
        runner.run("R&D")
        runner.finish_run()
        runner.end_turn()
        before = len(log(runner))
        corp.choose("Tithe")
        assert corp.card("Tithe").known_to == corp.card("Palisade").known_to == {"corp"}
        assert "Tithe" not in " ".join(log(runner)[before:])

    def test_with_one_card_in_rnd_the_corp_cannot_draw_and_loses(self):
        _, runner = runner_turn(self.on_air(deck=["Tithe"]))
        runner.end_turn()
        assert runner.won == "empty_rnd"


class TestLicenseAcquisition:
    def scored(self, **rest):
        return score("License Acquisition", 3, Corp(credits=0, **rest))

    def test_installs_and_rezzes_one_asset_or_upgrade_for_nothing(self):
        corp, _ = self.scored(
            hand=["Adonis Campaign", "Tithe", "Offworld Office"],
            archives=["Crisium Grid", "Hedge Fund"],
            deck=["Turtlebacks"],
        )
        assert corp.choices == ["Adonis Campaign", "Crisium Grid"]
        assert not corp.can.choose("Adonis Campaign", "Crisium Grid")
        corp.choose("Adonis Campaign")
        corp.choose("new")
        campaign = corp.card("Adonis Campaign")
        assert (campaign.rezzed, campaign.counters("credit"), corp.credits) == (True, 12, 0)

    def test_an_upgrade_from_archives_may_go_on_a_central(self):
        corp, _ = self.scored(archives=["Crisium Grid"])
        corp.choose("Crisium Grid")
        corp.choose("HQ")
        assert (corp.root("HQ"), corp.card("Crisium Grid").rezzed) == (["Crisium Grid"], True)

    def test_may_be_declined(self):
        corp, _ = self.scored(hand=["Adonis Campaign"])
        corp.choose()
        assert (corp.hand, corp.prompt) == (["Adonis Campaign"], None)

    def test_turtlebacks_is_rezzed_too_late_for_its_own_server(self):
        corp, _ = self.scored(hand=["Turtlebacks"])
        corp.choose("Turtlebacks")
        corp.choose("new")
        assert (corp.card("Turtlebacks").rezzed, corp.credits) == (True, 0)

    def test_does_nothing_when_stolen(self):
        corp, runner = runner_turn(Corp(deck=["License Acquisition"], hand=["Turtlebacks"]))
        runner.run("R&D")
        runner.steal()
        assert (corp.prompt, corp.hand) == (None, ["Turtlebacks"])


class TestNearEarthHub:
    def test_draws_for_the_first_new_server_of_each_turn(self):
        corp, runner = corp_turn(Corp(identity="Near-Earth Hub", hand=["Tithe"] * 4))
        corp.install("Tithe", "HQ")
        assert "Hedge Fund" not in corp.hand
        corp.install("Tithe", "new")
        corp.install("Tithe", "new")
        assert corp.hand.count("Hedge Fund") == 1
        corp.end_turn()
        runner.end_turn()
        corp.install("Tithe", "new")
        assert corp.hand == ["Hedge Fund"] * 3

    def test_draws_on_the_runners_turn_too(self):
        corp, runner = runner_turn(
            Corp(identity="Near-Earth Hub", ice={"HQ": [rezzed("Ansel 1.0")]}, hand=["Tithe"])
        )
        runner.run("HQ")
        corp.choose("Tithe")
        corp.choose("new")
        assert corp.hand == ["Hedge Fund"]

    def test_with_turtlebacks_nobody_is_asked_for_an_order(self):
        corp, runner = corp_turn(
            Corp(
                identity="Near-Earth Hub",
                hand=["Tithe"],
                roots={"Server 1": [rezzed("Turtlebacks")]},
            ),
            Runner(rig=["Astrolabe"]),
        )
        corp.install("Tithe", "new")
        assert (corp.hand, corp.credits, runner.hand) == (["Hedge Fund"], 6, ["Sure Gamble"])


class TestTargetedMarketing:
    def naming(self, title, *, deck=("Hedge Fund",) * 5, **runner):
        corp, runner = corp_turn(Corp(hand=["Targeted Marketing"], deck=deck), Runner(**runner))
        corp.play("Targeted Marketing")
        corp.choose(title)
        corp.end_turn()
        return corp, runner

    def test_pays_for_every_play_of_the_named_event_and_no_other(self):
        corp, runner = self.naming("Sure Gamble", hand=["Sure Gamble", "Sure Gamble", "VRcation"])
        runner.play("Sure Gamble")
        runner.play("Sure Gamble")
        runner.play("VRcation")
        assert (corp.credits, runner.credits) == (25, 12)
        assert "Corp names Sure Gamble." in log(runner)

    def test_pays_for_an_install_from_anywhere(self):
        corp, runner = self.naming(
            "Corroder", hand=["Corroder", "Leech"], heap=["Corroder"], rig=["Clone Chip"]
        )
        runner.use("Clone Chip")
        runner.install("Corroder")
        runner.install("Leech")
        assert corp.credits == 25

    def test_a_facedown_install_has_no_name(self):
        corp, runner = self.naming("Corroder", identity="Apex", hand=["Corroder"])
        runner.choose("Corroder")
        assert (runner.card("Corroder").installed, corp.credits) == (True, 5)

    def test_the_corps_own_plays_pay_nothing(self):
        corp, _ = corp_turn(Corp(hand=["Targeted Marketing", "Hedge Fund"]))
        corp.play("Targeted Marketing")
        corp.choose("Hedge Fund")
        corp.play("Hedge Fund")
        assert corp.credits == 9

    def test_a_named_current_trashes_it_before_it_can_pay(self):
        corp, runner = self.naming("Rumor Mill", hand=["Rumor Mill"])
        runner.play("Rumor Mill")
        assert (corp.credits, corp.archives) == (5, ["Targeted Marketing"])

    def test_a_steal_ends_it(self):
        corp, runner = self.naming("Sure Gamble", deck=["Offworld Office"], hand=["Sure Gamble"])
        runner.run("R&D")
        runner.steal()
        runner.play("Sure Gamble")
        assert (corp.credits, corp.archives) == (5, ["Targeted Marketing"])

    def test_a_score_does_not(self):
        roots = {"Server 1": [card("Offworld Office", advancement=4)]}
        corp, _ = corp_turn(Corp(hand=["Targeted Marketing"], roots=roots))
        corp.play("Targeted Marketing")
        corp.choose("Corroder")
        corp.score("Offworld Office")
        assert corp.card("Targeted Marketing").zone == "play"


class TestPrimaryTransmissionDish:
    def test_its_three_credits_are_for_traces_only(self):
        corp, runner = meet(
            "Virgo",
            Corp(
                roots={
                    "Server 1": [rezzed("Primary Transmission Dish", credit=3)],
                    "Server 2": ["PAD Campaign"],
                },
                credits=0,
            ),
        )
        runner.leave_encounter()
        trace(corp, runner, 3)
        runner.finish_run()
        assert (runner.tags, corp.card("Primary Transmission Dish").counters("credit")) == (2, 0)
        runner.end_turn()
        assert corp.card("Primary Transmission Dish").counters("credit") == 3
        assert not corp.can.rez("PAD Campaign")


class TestMidwayStationGrid:
    def test_breaking_costs_more_on_this_server_and_boosting_does_not(self):
        for server, left in (("R&D", 2), ("HQ", 3)):
            _, runner = meet(
                "Ice Wall",
                Corp(roots={server: [rezzed("Midway Station Grid")]}),
                Runner(rig=["Corroder"]),
            )
            runner.use("Corroder", "boost")
            runner.use("Corroder", "break")
            assert runner.credits == left

    def test_breaking_with_a_click_costs_no_more(self):
        _, runner = meet("Markus 1.0", Corp(roots={"R&D": [rezzed("Midway Station Grid")]}))
        runner.use("Markus 1.0")
        runner.choose(END)
        assert runner.credits == 5


class TestInformationOverload:
    def test_traces_for_a_tag_and_each_tag_costs_the_runner_a_card(self):
        corp, runner = meet(
            "Information Overload", Runner(tags=1, rig=["Corroder", "Imp", "Kati Jones"])
        )
        trace(corp, runner)
        assert (runner.tags, len(runner.unbroken)) == (2, 2)
        runner.choose("Imp")
        runner.choose("Kati Jones")
        assert runner.rig == ["Corroder"]

    def test_with_no_tag_it_has_no_subroutine(self):
        corp, runner = meet("Information Overload")
        trace(corp, runner, 0, 1)
        assert (runner.tags, runner.unbroken) == (0, [])


class TestTheNewsNowHour:
    def test_stops_the_runners_currents_only(self):
        fad = event(subtypes=(Sub.CURRENT,))
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["The News Now Hour"]}, hand=["Manhunt"]),
            Runner(hand=[fad, "Sure Gamble"]),
        )
        assert runner.can.play(fad)
        corp.rez("The News Now Hour")
        assert (runner.can.play(fad), runner.can.play("Sure Gamble")) == (False, True)
        runner.end_turn()
        assert corp.can.play("Manhunt")


class TestManhunt:
    def test_traces_at_the_turns_first_successful_run_only(self):
        for paid, tags in ((1, 1), (2, 0)):
            corp, runner = corp_turn(Corp(hand=["Manhunt"]))
            corp.play("Manhunt")
            corp.end_turn()
            runner.run("R&D")
            runner.go_on()
            trace(corp, runner, 0, paid)
            runner.finish_run()
            run_through(runner, "HQ")
            assert runner.tags == tags


class TestReversedAccounts:
    def test_the_runner_loses_four_credits_for_each_advancement(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Reversed Accounts"]}), Runner(credits=9))
        corp.advance("Reversed Accounts", 2)
        corp.rez("Reversed Accounts")
        corp.use("Reversed Accounts")
        assert (runner.credits, corp.clicks, corp.archives) == (1, 0, ["Reversed Accounts"])


class TestUniversalConnectivityFee:
    def test_takes_one_credit_or_if_tagged_all_of_them_and_is_trashed(self):
        for tags, left in ((0, 4), (1, 0)):
            corp, runner = meet("Universal Connectivity Fee", Runner(tags=tags))
            assert (gets_in(runner), runner.credits, len(corp.archives)) == (True, left, tags)


class TestShootTheMoon:
    def test_rezzes_one_ice_for_each_tag(self):
        ice = ["Archer", "Tollbooth", "Tithe"]
        corp, _ = corp_turn(
            Corp(hand=["Shoot the Moon"], ice={"HQ": ice}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(tags=2),
        )
        corp.play("Shoot the Moon")
        assert corp.choices == sorted(ice)
        corp.choose("Archer")
        corp.choose("Tollbooth")
        assert [corp.card(each).rezzed for each in ice] == [True, True, False]
        assert (corp.prompt, corp.credits, corp.clicks) == (None, 2, 1)

    def test_each_rez_is_over_before_the_next_ice_is_chosen(self):
        corp, _ = corp_turn(
            Corp(hand=["Shoot the Moon"], ice={"HQ": ["Grim", "Tithe"]}), Runner(tags=3)
        )
        corp.play("Shoot the Moon")
        corp.choose("Grim")
        assert (corp.bad_publicity, corp.choices) == (1, ["Tithe"])
        corp.choose("Tithe")
        assert corp.prompt is None


class TestTroll:
    def test_a_successful_trace_costs_a_click_or_the_run(self):
        for choice, outcome in (("lose", (2, True)), ("end", (3, False))):
            corp, runner = meet("Troll")
            trace(corp, runner, 0, 1)
            runner.choose(choice)
            assert (runner.clicks, gets_in(runner)) == outcome

    def test_with_no_click_the_run_ends_unless_the_trace_fails(self):
        for paid in (0, 2):
            corp, runner = meet("Troll", Runner(clicks=1))
            trace(corp, runner, 0, paid)
            assert bool(runner.running) == bool(paid)


class TestVirgo:
    def test_tags_for_success_and_for_strength_five(self):
        for raised, paid, tags in ((0, 2, 0), (2, 0, 1), (3, 5, 1), (3, 0, 2)):
            corp, runner = meet("Virgo")
            runner.leave_encounter()
            trace(corp, runner, raised, paid)
            assert runner.tags == tags
