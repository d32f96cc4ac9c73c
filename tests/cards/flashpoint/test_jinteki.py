from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import END, bid, gets_in, meet, run_into, run_through
from tests.engine.props import breaker, corp_turn, log, meat, net, operation, runner_turn

LOYALTY = "Enforcing Loyalty"


class TestHyoubuResearchFacility:
    def test_refunds_the_corps_first_bid_each_turn(self):
        corp, runner = meet(
            "Snowflake", Corp(roots={"Server 1": [rezzed("Hyoubu Research Facility")]})
        )
        corp.choose(2)
        runner.choose(1)
        assert corp.credits == 5
        runner.run("R&D")
        corp.choose(2)
        runner.choose(1)
        assert corp.credits == 3


class TestChrysalis:
    def test_is_shown_and_encountered_in_rnd(self):
        corp, runner = runner_turn(Corp(deck=["Chrysalis"]), grip(3))
        runner.run("R&D")
        runner.encounter("Chrysalis")
        assert any("reveals Chrysalis" in line for line in log(corp))
        runner.trash()
        assert (len(runner.hand), corp.archives) == (1, ["Chrysalis"])

    def test_can_be_broken_in_hq_and_sleeps_in_archives(self):
        _, runner = runner_turn(
            Corp(hand=["Chrysalis"], archives=["Chrysalis"]), grip(3, rig=["Mimic"])
        )
        run_through(runner, "Archives")
        runner.run("HQ")
        runner.use("Mimic")
        runner.finish_run()
        assert len(runner.hand) == 3

    def test_political_operative_can_trash_it(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Chrysalis")]}), Runner(rig=["Political Operative"])
        )
        runner.use("Political Operative")
        runner.choose(1)
        assert corp.archives == ["Chrysalis"]


class TestGeorgiaEmelyov:
    def test_hurts_only_for_an_unsuccessful_run_on_her_server(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed("Georgia Emelyov")]}), grip(2))
        run_through(runner, "HQ")
        for server, left in (("R&D", 2), ("HQ", 1)):
            runner.run(server)
            runner.jack_out()
            assert len(runner.hand) == left

    def test_moves_to_a_server_that_exists(self):
        corp, runner = meet("Ice Wall", Corp(roots={"HQ": [rezzed("Georgia Emelyov")]}), grip(2))
        corp.use("Georgia Emelyov")
        assert corp.choices == ["Archives", "R&D"]
        corp.choose("R&D")
        runner.finish_run()
        assert (corp.credits, len(runner.hand)) == (3, 1)


class TestAiki:
    def test_unequal_bids_make_the_runner_draw_before_the_damage(self):
        for corp_bids, left in ((1, 3), (0, 1)):
            corp, runner = meet("Aiki", grip(3))
            bid(corp, runner, corp_bids, 0)
            assert (len(runner.hand), len(runner.heap)) == (left, 2)


class TestEnforcingLoyalty:
    def trace(self, *rig, identity="Leela Patel", paid=2, **corp):
        corp, runner = corp_turn(Corp(hand=[LOYALTY], **corp), Runner(identity=identity, rig=rig))
        corp.play(LOYALTY)
        corp.choose(0)
        runner.choose(paid)
        return corp, runner

    def test_for_two_clicks_trashes_a_card_of_another_faction_or_of_none(self):
        corp, runner = self.trace("Desperado", "Corroder", "Technical Writer")
        assert corp.choices == ["Corroder", "Technical Writer"]
        corp.choose("Corroder")
        assert (runner.heap, corp.clicks, corp.credits) == (["Corroder"], 1, 3)

    def test_three_credits_beat_the_trace(self):
        assert self.trace("Corroder", paid=3)[1].rig == ["Corroder"]

    def test_cannot_be_played_on_the_last_click(self):
        corp, _ = corp_turn(Corp(hand=[LOYALTY], clicks=1))
        assert not corp.can.play(LOYALTY)

    def test_corp_cards_and_facedown_cards_never_match(self):
        corp, _ = self.trace(
            card("Desperado", faceup=False), ice={"HQ": [rezzed("Palisade"), "Tithe"]}
        )
        assert corp.choices == ["Desperado", "Palisade", "Tithe"]

    def test_neutral_is_not_a_faction_to_share_with_a_neutral_identity(self):
        _, runner = self.trace("Technical Writer", identity="The Catalyst")
        assert runner.heap == ["Technical Writer"]


class TestProjectKusanagi:
    def test_gets_a_counter_for_each_advancement_past_two(self):
        for advanced, counters in ((2, 0), (4, 2)):
            corp, _ = corp_turn(
                Corp(roots={"Server 1": [card("Project Kusanagi", advancement=advanced)]})
            )
            corp.score("Project Kusanagi")
            assert corp.card("Project Kusanagi").counters("agenda") == counters
            assert not corp.can.use("Project Kusanagi")

    def test_a_counter_adds_a_last_subroutine_for_the_run(self):
        corp, runner = meet(
            "Tithe",
            Corp(score_area=[card("Project Kusanagi", agenda=1)], ice={"HQ": [rezzed("Ice Wall")]}),
            grip(3),
        )
        printed = runner.unbroken
        corp.use("Project Kusanagi")
        corp.choose("Tithe")
        assert runner.unbroken == [*printed, "Do 1 net damage."]
        assert corp.card("Ice Wall").subroutines == [END]
        runner.finish_run()
        assert (len(runner.hand), corp.card("Tithe").subroutines) == (1, printed)


class TestDnaTracker:
    def test_three_times_a_net_damage_and_two_credits(self):
        for credits, left in ((7, 1), (1, 0)):
            _, runner = meet("DNA Tracker", grip(4, credits=credits))
            assert gets_in(runner)
            assert (len(runner.hand), runner.credits) == (1, left)


class TestPotentialUnleashed:
    def test_any_amount_of_net_damage_trashes_one_card_of_the_stack(self):
        for damage, left in ((net(2), 9), (meat(2), 10)):
            hit = operation(damage)
            corp, runner = corp_turn(
                Corp(identity="Jinteki: Potential Unleashed", hand=[hit]), grip(3)
            )
            corp.play(hit)
            assert len(runner.deck) == left

    def test_in_the_corps_turn_it_comes_before_ive_had_worse(self):
        hit = operation(net(1))
        corp, runner = corp_turn(
            Corp(identity="Jinteki: Potential Unleashed", hand=[hit]),
            Runner(hand=["I’ve Had Worse"], deck=["Mimic", *["Decoy"] * 4]),
        )
        corp.play(hit)
        assert (runner.heap, runner.hand) == (["I've Had Worse", "Mimic"], ["Decoy"] * 3)


class TestFumikoYamamori:
    def test_meat_damage_only_if_the_bids_differ(self):
        for runner_bids, left in ((0, 1), (1, 2)):
            corp, runner = meet(
                "Snowflake", Corp(roots={"Server 1": [rezzed("Fumiko Yamamori")]}), grip(2)
            )
            bid(corp, runner, 1, runner_bids)
            assert len(runner.hand) == left
            assert any("1 meat damage" in line for line in log(runner)) == (left == 1)

    def test_the_damage_comes_before_what_the_bids_bring(self):
        """CR 10.14.5, against an older ruling."""
        corp, runner = meet(
            "Snowflake", Corp(roots={"Server 1": [rezzed("Fumiko Yamamori")]}), grip(2)
        )
        bid(corp, runner, 1, 0)
        said = " ".join(log(runner))
        assert said.index("1 meat damage") < said.index("ends the run")


class TestHastyRelocation:
    def test_trashes_one_draws_three_and_puts_three_back(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Hasty Relocation", "Enigma"],
                deck=["Tithe", "Palisade", "Pup", "Ice Wall", "Hedge Fund"],
            )
        )
        corp.play("Hasty Relocation")
        corp.choose("Enigma", "Pup", "Palisade")
        corp.choose("Pup", "Enigma", "Palisade")
        assert corp.deck == ["Pup", "Enigma", "Palisade", "Hedge Fund"]
        assert (corp.hand, corp.archives) == (["Ice Wall"], ["Tithe", "Hasty Relocation"])

    def test_needs_a_card_in_rnd(self):
        corp, _ = corp_turn(Corp(hand=["Hasty Relocation"], deck=[]))
        assert not corp.can.play("Hasty Relocation")


class TestMindGame:
    def misled(self, *rig):
        corp, runner = meet("Mind Game", Corp(ice={"HQ": [rezzed("Tithe")]}), grip(1, rig=rig))
        bid(corp, runner, 1, 0)
        assert corp.choices == ["Archives", "HQ"]
        corp.choose("HQ")
        return corp, runner

    def test_sends_the_runner_to_another_server_without_a_pass(self):
        _, runner = self.misled("Mimic")
        runner.decline()
        runner.encounter("Tithe")
        assert runner.running == "HQ"
        assert not any("passes Mind Game" in line for line in log(runner))
        runner.jack_out()
        runner.accept()
        assert (runner.running, runner.rig, runner.deck[-1]) == (None, [], "Mimic")

    def test_the_runner_can_jack_out_at_once_for_a_card(self):
        _, runner = self.misled("Mimic")
        runner.accept()
        runner.accept()
        assert (runner.running, runner.deck[-1], len(runner.hand)) == (None, "Mimic", 1)

    def test_with_no_rig_there_is_no_leaving_that_run(self):
        _, runner = self.misled()
        assert runner.prompt is None
        assert not runner.can.jack_out()
        runner.finish_run()
        runner.run("Archives")
        assert runner.can.jack_out()

    def test_equal_bids_do_nothing(self):
        corp, runner = meet("Mind Game")
        bid(corp, runner, 1, 1)
        assert runner.running == "R&D"
        assert gets_in(runner)

    def test_a_run_that_is_left_at_once_ends_on_the_first_server(self):
        for server, left in (("R&D", 1), ("HQ", 2)):
            corp, runner = meet(
                "Mind Game",
                Corp(roots={server: [rezzed("Georgia Emelyov")]}),
                grip(2, rig=["Mimic"]),
            )
            bid(corp, runner, 1, 0)
            corp.choose("HQ")
            runner.accept()
            runner.accept()
            assert (runner.running, len(runner.hand)) == (None, left)

    def test_fired_by_wormhole_it_has_no_pass_to_replace_but_jacking_out_still_costs(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Mind Game")]}))
        bid(corp, runner, 1, 0)
        corp.choose("Archives")
        assert not runner.can.jack_out()
        runner.finish_run()
        assert "Runner makes a successful run on R&D." in log(runner)


class TestNihongaiGrid:
    def succeed(self, server, cards, credits):
        deck = ["Tithe", "Pup", "Enigma", "Palisade", "Ice Wall", "Hedge Fund"]
        corp, _ = run_into(
            server,
            Corp(roots={"HQ": [rezzed("Nihongai Grid")]}, hand=["Offworld Office"], deck=deck),
            grip(cards, credits=credits),
        )
        return corp

    def test_swaps_one_of_the_top_five_with_a_card_in_hq(self):
        corp = self.succeed("HQ", 2, 5)
        corp.accept()
        assert corp.choices == ["Enigma", "Ice Wall", "Palisade", "Pup", "Tithe"]
        corp.choose("Enigma")
        assert (corp.hand, corp.deck[:4]) == (
            ["Enigma"],
            ["Tithe", "Pup", "Offworld Office", "Palisade"],
        )
        assert not any("Offworld" in line for line in log(corp, RUNNER))

    def test_needs_a_runner_short_of_either_on_this_server(self):
        assert self.succeed("HQ", 1, 6).prompt
        assert not self.succeed("HQ", 2, 6).prompt
        assert not self.succeed("R&D", 0, 0).prompt

    def test_may_be_declined(self):
        corp = self.succeed("HQ", 2, 5)
        corp.decline()
        assert (corp.hand, corp.card("Tithe").known_to) == (["Offworld Office"], set())


class TestChiyashi:
    def test_four_net_damage_and_the_run_ends(self):
        _, runner = meet("Chiyashi", grip(5))
        assert not gets_in(runner)
        assert len(runner.hand) == 1

    def test_each_break_trashes_two_while_any_ai_is_installed(self):
        for other, left in (("Mayfly", 4), ("Mimic", 10)):
            smasher = breaker(3, strength=8)
            _, runner = meet("Chiyashi", Runner(rig=[smasher, other]))
            runner.use(smasher, "smash")
            assert (runner.unbroken, len(runner.deck)) == ([], left)


class TestPsychokinesis:
    def looking(self):
        deck = ["Tithe", "Hedge Fund", "Prisec", "PAD Campaign", "Offworld Office", "Snare!"]
        corp, _ = corp_turn(Corp(hand=["Psychokinesis"], deck=deck))
        corp.play("Psychokinesis")
        return corp

    def test_installs_one_of_the_top_five_in_a_remote_root(self):
        corp = self.looking()
        assert corp.choices == ["Offworld Office", "PAD Campaign", "Prisec"]
        corp.choose("Prisec")
        assert len(corp.choices) == 1
        corp.choose("new")
        assert (corp.root("Server 1"), corp.is_active) == (["Prisec"], False)
        assert corp.card("Prisec").known_to == {"corp"}

    def test_may_install_none(self):
        corp = self.looking()
        corp.choose()
        assert len(corp.deck) == 6
