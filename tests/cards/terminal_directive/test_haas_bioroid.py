from rezzed.cards.vocabulary import HQ, BreachServer, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import END, gets_in, meet, run_on, run_through, trace
from tests.engine.props import corp_turn, happened, ice, runner_turn

MARILYN = "Marilyn Campaign"


def holding(credits, **corp):
    return runner_turn(Corp(roots={"Server 1": [rezzed(MARILYN, credit=credits)]}, **corp))


class TestMarilynCampaign:
    def test_is_loaded_with_eight_and_pays_two_as_each_corp_turn_begins(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [MARILYN]}))
        corp.rez(MARILYN)
        corp.end_turn()
        assert (corp.credits, corp.card(MARILYN).counters("credit")) == (3, 8)
        runner.end_turn()
        assert (corp.credits, corp.card(MARILYN).counters("credit")) == (5, 6)

    def test_when_empty_it_may_go_into_rnd_in_time_for_the_draw(self):
        corp, runner = holding(2, deck=[])
        runner.end_turn()
        corp.accept()
        assert (corp.hand, corp.archives, corp.credits) == ([MARILYN], [], 7)

    def test_or_to_archives(self):
        corp, runner = holding(2)
        runner.end_turn()
        corp.decline()
        assert (corp.archives, corp.card(MARILYN).faceup) == ([MARILYN], True)

    def test_is_still_trashed_when_it_escapes_the_runner(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(MARILYN, credit=8)]}),
            Runner(identity="René Loup Arcemont"),
        )
        runner.run("Server 1")
        runner.trash()
        corp.accept()
        assert (corp.card(MARILYN).zone, corp.card(MARILYN).known_to) == ("deck", set())
        assert (runner.credits, len(runner.hand)) == (3, 1)

    def test_cannot_escape_while_unrezzed_or_from_hq(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [MARILYN]}, hand=[MARILYN]), Runner(credits=6)
        )
        for server in ("Server 1", "HQ"):
            runner.run(server)
            runner.trash()
        assert corp.archives == [MARILYN] * 2

    def test_can_escape_being_installed_over(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed(MARILYN, credit=4)]}, hand=["Nico Campaign"])
        )
        corp.install("Nico Campaign", "Server 1")
        corp.accept()
        assert (corp.root("Server 1"), corp.card(MARILYN).zone) == (["Nico Campaign"], "deck")

    def test_sets_off_ob_even_when_it_goes_into_rnd(self):
        corp, runner = holding(2, identity="Ob Superheavy Logistics", deck=["Tithe"])
        runner.end_turn()
        corp.accept()
        corp.accept()
        assert corp.choices == ["Tithe"]

    def test_can_pay_before_blue_sun_takes_it_back(self):
        corp, runner = holding(8, identity="Blue Sun")
        runner.end_turn()
        assert corp.prompt == "Choose what resolves next."
        corp.choose(MARILYN)
        corp.choose(MARILYN)
        assert (corp.credits, corp.card(MARILYN).zone) == (9, "hand")


def ready(title):
    return {"Server 1": [card(title, advancement=5)]}


class TestBlackLevelClearance:
    BLACK = "Black Level Clearance"

    def running(self, server, *others, **runner):
        return run_on(server, Corp(roots={"R&D": [rezzed(self.BLACK), *others]}), grip(2, **runner))

    def test_the_runner_may_take_a_core_damage_and_go_on(self):
        corp, runner = self.running("R&D")
        runner.choose("core damage")
        assert (gets_in(runner), runner.hand_size, corp.credits, corp.archives) == (True, 4, 5, [])

    def test_jacking_out_pays_the_corp_and_the_run_was_still_successful(self):
        corp, runner = self.running("R&D", rig=["John Masanori"])
        runner.choose("jack out")
        assert (corp.credits, len(corp.hand), corp.archives) == (10, 1, [self.BLACK])
        assert (runner.running, runner.accessed, runner.tags, runner.hand_size) == (None, [], 0, 5)

    def test_declining_a_cost_to_jack_out_means_the_damage(self):
        corp, runner = self.running("R&D", rezzed("Port Anson Grid"), rig=["Mayfly"])
        runner.choose("jack out")
        runner.decline()
        assert (runner.hand_size, runner.running, corp.credits) == (4, "R&D", 5)

    def test_ignores_an_earlier_jack_out_and_other_servers(self):
        corp, runner = self.running("R&D")
        runner.jack_out()
        run_through(runner, "HQ")
        assert (corp.credits, runner.hand_size) == (5, 5)

    def test_a_second_copy_is_not_paid_for_the_same_jack_out(self):
        corp, runner = self.running("R&D", rezzed(self.BLACK))
        runner.choose("jack out")
        assert (corp.credits, corp.archives) == (10, [self.BLACK])


class TestBrainRewiring:
    def scored(self):
        corp, runner = corp_turn(Corp(roots=ready("Brain Rewiring")), Runner(hand=["Mayfly"] * 3))
        corp.score("Brain Rewiring")
        return corp, runner

    def test_buries_a_card_per_credit_and_then_the_runner_draws(self):
        for spent, buried in ((0, 0), (2, 2), (5, 3)):
            corp, runner = self.scored()
            corp.accept()
            corp.choose(spent)
            assert (corp.credits, runner.deck[9:]) == (5 - spent, ["Mayfly"] * buried)
            assert runner.hand == ["Mayfly"] * (3 - buried) + ["Sure Gamble"]

    def test_declined_it_gives_no_draw(self):
        corp, runner = self.scored()
        corp.decline()
        assert runner.hand == ["Mayfly"] * 3


class TestElectiveUpgrade:
    def test_has_two_counters_and_once_a_turn_one_turns_a_click_into_two(self):
        corp, _ = corp_turn(Corp(roots=ready("Elective Upgrade")))
        corp.score("Elective Upgrade")
        corp.use("Elective Upgrade")
        assert (corp.clicks, corp.card("Elective Upgrade").counters("agenda")) == (4, 1)
        assert not corp.can.use("Elective Upgrade")


class TestEli20:
    def test_offers_a_draw_and_ends_the_run(self):
        corp, runner = meet("Eli 2.0")
        corp.accept()
        assert (len(corp.hand), gets_in(runner)) == (1, False)

    def test_two_clicks_break_both_that_end_the_run(self):
        corp, runner = meet("Eli 2.0")
        runner.use("Eli 2.0")
        runner.choose(END, END)
        corp.decline()
        assert (runner.clicks, corp.hand, gets_in(runner)) == (1, [], True)


class TestEstelleMoon:
    def test_counts_installs_in_remote_roots_and_pays_two_and_a_card_for_each(self):
        installs = [
            ("PAD Campaign", "new"),
            ("Henry Phillips", "Server 1"),
            ("Mason Bellamy", "HQ"),
            ("Tithe", "Server 1"),
        ]
        hand = [title for title, _ in installs]
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Estelle Moon")]}, hand=hand, clicks=4))
        for title, server in installs:
            corp.install(title, server)
        corp.use("Estelle Moon")
        assert (corp.credits, len(corp.hand), corp.archives) == (9, 2, ["Estelle Moon"])

    def test_ice_on_an_upgrade_is_not_in_a_root(self):
        roots = {"Server 1": [rezzed("Estelle Moon"), rezzed("Awakening Center")]}
        corp, _ = corp_turn(Corp(roots=roots, hand=["Eli 1.0"]))
        corp.install("Eli 1.0", on="Awakening Center")
        assert corp.card("Estelle Moon").counters("power") == 0


class TestExecutiveFunctioning:
    def test_a_trace_of_four_does_a_core_damage(self):
        for spent, hand_size in ((3, 4), (4, 5)):
            corp, runner = meet("Executive Functioning", grip(1))
            runner.go_on()
            trace(corp, runner, 0, spent)
            assert runner.hand_size == hand_size


class TestHolmegaard:
    def traced(self, spent, **corp):
        corp, runner = meet("Holmegaard", Corp(**corp), Runner(rig=["Cleaver", "Leech"]))
        runner.go_on()
        trace(corp, runner, 0, spent)
        return runner

    def test_a_trace_of_four_stops_this_runs_breach_but_not_its_success(self):
        runner = self.traced(3, hand=["Sprint"])
        runner.finish_run()
        assert (happened(runner, facts.BreachBegins), runner.card("Leech").counters("virus")) == (
            [],
            1,
        )
        run_through(runner, "HQ")
        assert runner.accessed == ["Sprint"]

    def test_another_server_can_be_breached_but_nothing_accessed(self):
        lure = ice(BreachServer(HQ))
        runner = self.traced(0, hand=["Sprint"], ice={"R&D": [rezzed(lure)]})
        runner.finish_run()
        assert (len(happened(runner, facts.BreachBegins)), runner.accessed) == (1, [])

    def test_trashes_an_icebreaker_even_if_the_trace_fails(self):
        runner = self.traced(4)
        assert (runner.heap, gets_in(runner)) == (["Cleaver"], True)


class TestMasonBellamy:
    def test_takes_one_click_after_each_encounter_here_that_had_a_break(self):
        for server, clicks in (("R&D", 2), ("HQ", 3)):
            corp = Corp(
                roots={server: [rezzed("Mason Bellamy")]}, ice={"R&D": [rezzed("Ice Wall")]}
            )
            _, runner = meet("Battlement", corp, Runner(rig=["Cleaver"]))
            runner.use("Cleaver", "break")
            assert runner.clicks == 3
            runner.finish_run()
            assert runner.clicks == clicks

    def test_counts_an_encounter_that_ends_the_run(self):
        corp = Corp(roots={"R&D": [rezzed("Mason Bellamy")]})
        _, runner = meet("Battlement", corp, Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        assert (gets_in(runner), runner.clicks) == (False, 2)


class TestSeidrLaboratories:
    def test_the_first_click_lost_in_a_run_may_put_a_card_from_archives_on_rnd(self):
        corp, runner = meet(
            "Eli 1.0", Corp(identity="Seidr Laboratories", archives=["Ping", "Sprint"])
        )
        assert corp.prompt is None
        runner.use("Eli 1.0")
        assert corp.can.choose()
        corp.choose("Sprint")
        runner.use("Eli 1.0")
        runner.finish_run()
        assert (runner.accessed, corp.archives) == (["Sprint"], ["Ping"])

    def test_a_click_spent_in_a_run_counts_too(self):
        corp, runner = meet("Turing", Corp(identity="Seidr Laboratories", archives=["Ping"]))
        runner.accept()
        corp.choose("Ping")
        assert corp.deck[0] == "Ping"


class TestSuccessfulFieldTest:
    def test_installs_as_many_cards_as_the_corp_likes_for_free(self):
        corp, _ = corp_turn(Corp(roots=ready("Successful Field Test"), hand=["Tithe"] * 5))
        corp.score("Successful Field Test")
        for server in ("new", "R&D", "HQ", "HQ"):
            corp.choose("Tithe")
            corp.choose(server)
        corp.choose()  # No ice is trashed first.
        corp.choose()
        assert (len(corp.ice("HQ")), corp.hand, corp.credits, corp.prompt) == (
            2,
            ["Tithe"],
            5,
            None,
        )


class TestTapestry:
    def test_takes_a_click_and_the_corp_may_draw_and_put_a_card_back(self):
        corp, runner = meet("Tapestry", Corp(hand=["Sprint"]))
        corp.accept()
        assert corp.can.choose()
        corp.choose("Sprint")
        runner.finish_run()
        assert (runner.clicks, corp.hand, runner.accessed) == (2, ["Hedge Fund"], ["Sprint"])


class TestUltravioletClearance:
    def test_three_clicks_give_ten_credits_four_cards_and_a_paid_install(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Ultraviolet Clearance"], deck=["Tithe"] * 5, ice={"HQ": ["Ping"]}, credits=6
            )
        )
        corp.play("Ultraviolet Clearance")
        assert (len(corp.hand), corp.can.choose()) == (4, True)
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.credits, corp.clicks, corp.ice("HQ")) == (9, 0, ["Tithe", "Ping"])
