from rezzed.cards.vocabulary import RUNNER
from rezzed.engine.decision import PASS, Topic, Window
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.mumbad.alliances import costs_influence
from tests.cards.positions import corp_turn_begins, credits_on, grip, next_turn
from tests.cards.runs import gets_in, meet, run_into
from tests.engine.props import answer, corp_turn, log, referee_of, runner_turn

TEMPLE, TOUR, MUSEUM = "Mumba Temple", "Mumbad Virtual Tour", "Museum of History"


class TestMumbaTemple:
    def funded(self, *, roots=None, **rest):
        """The Corp has just rezzed it with their last credit."""
        corp, runner = corp_turn(
            Corp(credits=1, roots={"Server 1": [TEMPLE]} | (roots or {}), **rest)
        )
        corp.rez(TEMPLE)
        return corp, runner

    def test_it_has_two_credits_at_once_which_rez_an_asset(self):
        corp, _ = self.funded(roots={"Server 2": ["Turtlebacks"]})
        assert (corp.credits, credits_on(corp, TEMPLE)) == (0, 2)
        corp.rez("Turtlebacks")
        assert (corp.card("Turtlebacks").rezzed, credits_on(corp, TEMPLE)) == (True, 0)

    def test_the_pool_makes_up_the_rest_for_an_upgrade(self):
        corp, _ = self.funded(roots={"HQ": ["Crisium Grid"]})
        assert not corp.can.rez("Crisium Grid")
        corp.take_credit()
        corp.rez("Crisium Grid")
        assert (corp.credits, credits_on(corp, TEMPLE)) == (0, 0)

    def test_they_rez_ice_in_the_runners_turn_and_refill_only_to_two(self):
        corp, runner = self.funded(ice={"R&D": ["Ping"]})
        corp.take_credit()
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Ping")
        assert (corp.credits, credits_on(corp, TEMPLE)) == (1, 0)
        runner.finish_run()
        for _ in range(2):
            runner.end_turn()
            assert credits_on(corp, TEMPLE) == 2
            corp.end_turn()

    def test_they_pay_for_nothing_else(self):
        corp, _ = self.funded(hand=["Heritage Committee", "Tithe"], ice={"HQ": ["Pharos"]})
        assert not corp.can.play("Heritage Committee")
        assert not corp.can.advance("Pharos")
        corp.take_credit()
        corp.install("Tithe", "HQ")
        assert (corp.ice("HQ"), corp.credits, credits_on(corp, TEMPLE)) == (
            ["Tithe", "Pharos"],
            0,
            2,
        )

    def test_it_cannot_pay_for_its_own_rez(self):
        corp, _ = corp_turn(Corp(credits=0, roots={"Server 1": [TEMPLE]}))
        assert not corp.can.rez(TEMPLE)

    def test_is_free_with_no_more_than_fifteen_ice(self):
        twelve = {"tithe": 3, "palisade": 3, "whitespace": 3, "pharos": 3}  # Shiro is three more.
        assert not costs_influence("mumba_temple", **twelve, hedge_fund=1)
        assert costs_influence("mumba_temple", **twelve, archer=1)


class TestMumbadVirtualTour:
    def accessed(self, **runner):
        return run_into("Server 1", Corp(roots={"Server 1": [TOUR]}), Runner(**runner))

    def test_even_unrezzed_the_runner_must_pay_if_they_can(self):
        corp, runner = self.accessed()
        assert not runner.can.leave()
        runner.trash()
        assert (corp.archives, runner.credits) == ([TOUR], 0)

    def test_one_credit_short_they_leave_it(self):
        corp, runner = self.accessed(credits=4)
        runner.leave()
        assert (corp.root("Server 1"), runner.credits) == ([TOUR], 4)

    def test_credits_on_cards_must_be_used(self):
        corp, runner = self.accessed(credits=2, rig=[card("Ghost Runner", credit=3)])
        assert not runner.can.leave()
        runner.trash()
        assert (corp.archives, runner.credits, runner.heap) == ([TOUR], 0, ["Ghost Runner"])

    def test_carnivore_must_be_used_when_credits_fall_short(self):
        corp, runner = self.accessed(credits=0, rig=["Carnivore"], hand=["Cloak"] * 2)
        assert not runner.can.leave()
        runner.use("Carnivore")
        assert (corp.archives, runner.hand) == ([TOUR], [])

    def test_with_two_ways_the_runner_picks(self):
        _, runner = self.accessed(rig=["Carnivore"], hand=["Cloak"] * 2)
        assert (runner.can.trash(), runner.can.use("Carnivore")) == (True, True)

    def test_in_hq_or_rnd_it_can_be_left(self):
        corp, runner = runner_turn(Corp(hand=[TOUR], deck=[TOUR]))
        for server in ("HQ", "R&D"):
            runner.run(server)
            runner.leave()
        assert (corp.archives, runner.accessed) == ([], [TOUR] * 2)

    def test_the_next_card_of_the_breach_can_be_left(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [TOUR, "Turtlebacks"]}), Runner(credits=9)
        )
        runner.run("Server 1")
        runner.choose(TOUR)
        runner.trash()
        runner.leave()
        assert corp.root("Server 1") == ["Turtlebacks"]

    def test_is_free_with_seven_assets(self):
        six = {"turtlebacks": 3, "spin_doctor": 3}
        assert not costs_influence("mumbad_virtual_tour", **six, nico_campaign=1)
        assert costs_influence("mumbad_virtual_tour", **six, crisium_grid=1)


class TestMuseumOfHistory:
    def next_turn(self, *, awake=True, roots=None, seed=0, **rest):
        roots = {"Server 1": [card(MUSEUM, faceup=awake)]} | (roots or {})
        rest.setdefault("archives", ["Tithe", card("Ping", faceup=True)])
        return corp_turn_begins(Corp(roots=roots, **rest), seed=seed)[0]

    def test_one_card_faceup_or_facedown_goes_from_archives_to_rnd(self):
        corp = self.next_turn(hand=["Pharos"])
        corp.accept()
        assert corp.choices == ["Ping", "Tithe"]
        assert not corp.can.choose("Ping", "Tithe")
        corp.choose("Ping")
        assert (corp.archives, "Ping" in corp.deck + corp.hand) == (["Tithe"], True)

    def test_rnd_is_shuffled_before_the_mandatory_draw(self):
        drawn = set()
        for seed in range(20):
            corp = self.next_turn(archives=["Tithe"], deck=["Ping", "Pharos"], seed=seed)
            corp.accept()
            drawn.update(corp.hand)
        assert drawn == {"Tithe", "Ping", "Pharos"}

    def test_it_keeps_an_empty_rnd_from_losing_the_game(self):
        corp = self.next_turn(archives=["Tithe"], deck=[])
        corp.accept()
        assert (corp.hand, corp.clicks) == (["Tithe"], 3)

    def test_a_facedown_card_is_not_shown(self):
        corp = self.next_turn(archives=["Tithe"])
        corp.accept()
        assert any("shuffles a card" in line for line in log(corp, RUNNER))
        assert not any("Tithe" in line for line in log(corp, RUNNER))

    def test_declined_it_moves_and_shuffles_nothing(self):
        deck = ["Archer", "Pharos", "Palisade", "Whitespace", "Ballista"]
        corp = self.next_turn(deck=deck)
        corp.decline()
        assert (corp.archives, corp.hand + corp.deck) == (["Tithe", "Ping"], deck)

    def test_it_can_wait_for_a_campaign_that_runs_out(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [rezzed(MUSEUM)], "Server 2": ["Adonis Campaign"]},
                archives=["Tithe"],
            )
        )
        corp.rez("Adonis Campaign")
        for last in (False, False, False, True):
            corp.end_turn()
            runner.end_turn()
            corp.choose("Adonis Campaign")
            corp.choose("yes" if last else "no")
        corp.choose("Adonis Campaign")
        assert (corp.archives, "Adonis Campaign" in corp.deck + corp.hand) == (["Tithe"], True)

    def test_with_archives_empty_it_waits_for_one_unasked(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(MUSEUM)], "Server 2": ["Launch Campaign"]})
        )
        corp.rez("Launch Campaign")
        for _ in range(3):
            next_turn(corp, runner)
        corp.accept()
        assert (corp.archives, "Launch Campaign" in corp.deck + corp.hand) == ([], True)

    def test_unrezzed_it_does_nothing(self):
        corp = self.next_turn(awake=False)
        corp.take_credit()
        assert corp.archives == ["Tithe", "Ping"]

    def test_the_runners_turn_gives_nothing(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(MUSEUM)]}, archives=["Tithe"]))
        corp.end_turn()
        assert (corp.prompt, runner.clicks, corp.archives) == (None, 4, ["Tithe"])

    def test_is_free_with_fifty_cards(self):
        # The three museums and Shiro are six more.
        assert not costs_influence("museum_of_history", hedge_fund=44)
        assert costs_influence("museum_of_history", hedge_fund=43)

    def test_is_not_offered_with_archives_empty(self):
        assert self.next_turn(archives=[]).prompt is None


class TestPadFactory:
    def position(self):
        roots = {
            "Server 1": [rezzed("PAD Factory")],
            "Server 2": [card("Offworld Office", advancement=3)],
            "Server 3": [card("Superconducting Hub", advancement=3)],
        }
        return corp_turn(
            Corp(roots=roots, hand=["Ping"], deck=["Tithe"] * 5), Runner(rig=["Cleaver"])
        )

    def test_any_installed_card_can_take_the_counter(self):
        corp, _ = self.position()
        corp.use("PAD Factory")
        assert "Ping" not in corp.choices
        corp.choose("PAD Factory")
        assert (corp.card("PAD Factory").counters("advancement"), corp.clicks) == (1, 2)

    def test_only_that_card_cannot_be_scored_until_the_next_turn_begins(self):
        corp, runner = self.position()
        corp.use("PAD Factory")
        corp.choose("Offworld Office")
        assert (corp.can.score("Offworld Office"), corp.can.score("Superconducting Hub")) == (
            False,
            True,
        )
        corp.end_turn()
        for _ in range(4):
            runner.take_credit()
        referee = referee_of(corp)
        while referee.decision.window is not Window.TURN_START:
            answer(referee, PASS)
        before_it_begins = [
            str(each.card and referee.game.cards[each.card.index].id)
            for each in referee.decision.options
        ]
        assert {"superconducting_hub", "offworld_office"} & {*before_it_begins} == {
            "superconducting_hub"
        }
        while referee.decision.topic is not Topic.ACTION:
            answer(referee, PASS)
        corp.score("Offworld Office")
        assert (corp.points, corp.hand) == (2, ["Ping", "Tithe"])

    def test_is_free_with_three_pad_campaigns(self):
        assert not costs_influence("pad_factory", pad_campaign=3)
        assert costs_influence("pad_factory", pad_campaign=2, nico_campaign=1)


class TestCorporateSalesTeam:
    def test_pays_a_credit_on_each_of_the_next_ten_turns(self):
        title = "Corporate Sales Team"
        corp, runner = corp_turn(Corp(roots={"Server 1": [card(title, advancement=4)]}))
        corp.score(title)
        next_turn(corp, runner)
        assert (corp.credits, runner.credits, corp.card(title).counters("credit")) == (7, 5, 8)


class TestCobra:
    def test_trashes_a_program_and_does_two_net_damage(self):
        _, runner = meet("Cobra", grip(3, rig=["Corroder", "Desperado"]))
        runner.finish_run()
        assert (runner.rig, len(runner.hand)) == (["Desperado"], 1)


class TestLocalizedProductLine:
    def start(self):
        corp, runner = corp_turn(
            Corp(hand=["Localized Product Line"], deck=["Tithe", "Ping", "Tithe", "Tithe"])
        )
        corp.play("Localized Product Line")
        return corp, runner

    def test_takes_any_number_of_one_card_and_shows_them(self):
        corp, runner = self.start()
        corp.choose("Tithe")
        assert corp.choices == ["Tithe"] * 3
        corp.choose("Tithe", "Tithe")
        assert corp.hand == ["Tithe"] * 2
        assert any("reveals Tithe" in line for line in log(runner))

    def test_may_just_shuffle(self):
        corp, _ = self.start()
        corp.choose("Nothing")
        assert (corp.hand, any("shuffles" in line for line in log(corp))) == ([], True)


class TestVanilla:
    def test_ends_the_run(self):
        assert not gets_in(meet("Vanilla")[1])


class TestMerger:
    def test_is_worth_one_more_to_the_runner(self):
        corp, runner = corp_turn(Corp(score_area=["Merger"]), Runner(score_area=["Merger"]))
        assert (corp.points, runner.points) == (2, 3)

    def test_exchanged_for_global_food_initiative_at_six_all_it_ties_the_game(self):
        corp, runner = corp_turn(
            Corp(hand=["Exchange of Information"], score_area=["Merger", "Vanity Project"]),
            Runner(score_area=["Global Food Initiative", "Vanity Project"], tags=1),
        )
        corp.play("Exchange of Information")
        corp.choose("Merger")
        corp.choose("Global Food Initiative")
        assert (corp.points, runner.points, corp.won, runner.won) == (7, 7, None, None)
        assert referee_of(corp).game.state.result is not None
