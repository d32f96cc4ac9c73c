from rezzed.cards.vocabulary import (
    CORP,
    Lose,
    Run,
    Sub,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, remotes, score
from tests.cards.runs import END, gets_in, meet, rez_in_run, run_through
from tests.engine.props import (
    corp_turn,
    event,
    gains,
    happened,
    log,
    runner_turn,
    upgrade,
)


def guarded(*ice, caprice=None, runner=None):
    roots = {"R&D": [caprice or rezzed("Caprice Nisei")]}
    return runner_turn(Corp(roots=roots, ice={"R&D": ice}), runner)


class TestCapriceNisei:
    def test_unequal_bids_end_the_run_even_with_no_ice(self):
        corp, runner = guarded()
        runner.run("R&D")
        corp.choose(2)
        assert corp.credits == 5  # Paying now would show the bid.
        runner.choose(1)
        assert (runner.running, runner.accessed, corp.credits, runner.credits) == (None, [], 3, 4)

    def test_equal_bids_let_the_runner_in_and_every_run_has_its_game(self):
        corp, runner = guarded()
        for _ in range(2):
            runner.run("R&D")
            corp.choose(1)
            runner.choose(1)
            assert gets_in(runner)
        assert (corp.credits, runner.credits) == (3, 3)

    def test_only_the_innermost_ice_counts_and_the_game_comes_before_jacking_out(self):
        corp, runner = guarded("Tithe", "Palisade")
        runner.run("R&D")
        runner.go_on()
        assert len(happened(runner, facts.IcePassed)) == 2
        corp.choose(0)
        runner.choose(0)
        assert runner.can.jack_out()

    def test_rezzed_at_the_last_ice_she_is_in_time(self):
        corp, runner = guarded(
            rezzed("Palisade"), caprice="Caprice Nisei", runner=Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        corp.rez("Caprice Nisei")
        corp.choose(0)
        runner.choose(1)
        assert runner.running is None

    def test_rezzed_after_the_last_ice_she_is_too_late(self):
        corp, runner = guarded(
            rezzed("Tithe"), caprice="Caprice Nisei", runner=Runner(hand=["Leech"])
        )
        runner.run("R&D")
        runner.encounter("Tithe")
        runner.leave_encounter()
        corp.rez("Caprice Nisei")
        assert gets_in(runner)

    def test_with_no_ice_she_can_be_rezzed_as_the_run_starts(self):
        """CR 6.9.1e"""
        corp, runner = guarded(caprice="Caprice Nisei")
        runner.run("R&D")
        corp.rez("Caprice Nisei")
        corp.choose(0)
        runner.choose(1)
        assert runner.running is None

    def test_not_on_another_server_or_if_the_ice_stops_the_run(self):
        _, runner = guarded(rezzed("Palisade"))
        for server in ("R&D", "HQ"):
            runner.run(server)
            runner.finish_run()
        assert happened(runner, facts.BidsRevealed) == []

    def test_sneakdoor_beta_avoids_her_in_hq(self):
        _, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Caprice Nisei")]}), Runner(rig=["Sneakdoor Beta"])
        )
        runner.use("Sneakdoor Beta")
        assert gets_in(runner)

    def test_ice_trashed_in_the_encounter_still_leaves_her_game(self):
        corp, runner = guarded(
            rezzed("Whitespace"), runner=Runner(rig=["Clone Chip"], heap=["Parasite"])
        )
        runner.run("R&D")
        runner.encounter("Whitespace")
        runner.use("Clone Chip")
        assert corp.archives == ["Whitespace"]
        corp.choose(0)
        runner.choose(1)
        assert runner.running is None


class TestCelebrityGift:
    def test_each_of_up_to_five_shown_cards_gains_two(self):
        corp, runner = corp_turn(Corp(hand=["Celebrity Gift", *["Tithe"] * 6]))
        corp.play("Celebrity Gift")
        assert not corp.can.choose(*["Tithe"] * 6)
        corp.choose("Tithe", "Tithe", "Tithe")
        assert (corp.credits, corp.clicks) == (8, 1)
        assert any("reveals Tithe, Tithe, Tithe" in line for line in log(runner))


class TestHimitsuBako:
    def test_it_ends_the_run(self):
        _, runner = meet("Himitsu-Bako")
        assert not gets_in(runner)

    def test_a_credit_returns_it_to_hq(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Himitsu-Bako")]}))
        corp.use("Himitsu-Bako")
        assert (corp.hand, corp.credits, corp.clicks) == (["Himitsu-Bako"], 4, 3)


class TestCloneRetirement:
    def test_scoring_it_may_remove_a_bad_publicity(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card("Clone Retirement", advancement=2)]}, bad_publicity=2)
        )
        corp.score("Clone Retirement")
        corp.accept()
        assert corp.bad_publicity == 1

    def test_its_steal_gives_the_corp_one(self):
        corp, runner = runner_turn(Corp(hand=["Clone Retirement"]))
        run_through(runner, "HQ")
        assert corp.bad_publicity == 1


class TestSwordsman:
    def test_an_ai_cannot_break_it_and_is_trashed(self):
        _, runner = meet("Swordsman", grip(2, rig=["Mayfly", "Corroder"]))
        runner.use("Mayfly", "boost")
        runner.use("Mayfly", "break")
        assert (runner.prompt, len(runner.unbroken)) == (None, 2)
        runner.leave_encounter()
        assert (runner.rig, len(runner.hand)) == (["Corroder"], 1)

    def test_a_killer_can_break_it_and_an_ai_can_break_other_ice(self):
        _, runner = meet("Swordsman", Runner(rig=["Carmen"]))
        assert runner.can.use("Carmen", "break")
        _, runner = meet("Tithe", Corp(ice={"HQ": [rezzed("Swordsman")]}), Runner(rig=["Mayfly"]))
        runner.use("Mayfly", "break")
        runner.choose("damage")
        assert len(runner.unbroken) == 1


class TestUnorthodoxPredictions:
    def predict(self, kind):
        title = "Unorthodox Predictions"
        corp, runner = score(title, 3, Corp(ice={"HQ": [rezzed("Eli 1.0")]}))
        corp.choose(kind)
        corp.end_turn()
        runner.run("HQ")
        return corp, runner

    def test_the_chosen_subtype_cannot_be_broken_until_the_corps_next_turn(self):
        corp, runner = self.predict("barrier")
        assert not runner.can.use("Eli 1.0")
        runner.finish_run()
        next_turn(corp, runner)
        runner.run("HQ")
        assert runner.can.use("Eli 1.0")

    def test_other_ice_can(self):
        _, runner = self.predict("sentry")
        assert runner.can.use("Eli 1.0")


class TestSundew:
    def start(self, *hand):
        return runner_turn(Corp(roots={"Server 1": [rezzed("Sundew")]}), Runner(hand=hand))

    def test_only_the_runners_first_click_gains_two(self):
        corp, runner = self.start()
        runner.take_credit()
        runner.take_credit()
        run_through(runner, "Server 1")
        runner.end_turn()
        corp.draw()
        assert corp.credits == 7

    def test_the_credits_come_before_a_run_elsewhere(self):
        corp, runner = self.start()
        runner.run("HQ")
        assert corp.credits == 7

    def test_a_first_run_on_its_server_takes_them_back(self):
        corp, runner = self.start()
        run_through(runner, "Server 1")
        runner.take_credit()
        assert (corp.credits, gains(corp)[0]) == (5, 2)

    def test_so_does_a_run_event(self):
        corp, runner = self.start("Overclock")
        runner.play("Overclock")
        runner.choose("Server 1")
        assert corp.credits == 5

    def test_a_corp_that_is_left_with_one_credit_gives_that_up(self):
        skim = event(Lose(6, CORP), Run())
        corp, runner = self.start(skim)
        runner.play(skim)
        runner.choose("Server 1")
        assert corp.credits == 0


class TestShock:
    def test_it_does_a_net_damage_wherever_it_is_accessed(self):
        _, runner = runner_turn(
            Corp(hand=["Shock!"], archives=["Shock!"], roots={"Server 1": ["Shock!"]}), grip(4)
        )
        run_through(runner, "HQ", "Archives", "Server 1")
        assert len(runner.hand) == 1

    def test_it_is_revealed_in_rnd(self):
        corp, runner = runner_turn(Corp(deck=["Shock!"]), grip(1))
        run_through(runner, "R&D")
        assert runner.hand == []
        assert any("reveals Shock!" in line for line in log(corp))


class TestTsurugi:
    def test_the_corp_pays_one_to_do_three_net_damage(self):
        corp, runner = meet("Tsurugi", grip(4))
        corp.accept()
        assert gets_in(runner)
        assert (corp.credits, len(runner.hand)) == (4, 1)

    def test_otherwise_the_run_ends(self):
        corp, runner = meet("Tsurugi", grip(4))
        corp.decline()
        assert (runner.running, len(runner.hand)) == (None, 4)


class TestToshiyukiSakai:
    SAKAI = "Toshiyuki Sakai"

    def access(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [self.SAKAI]},
                hand=["Project Junebug", "Offworld Office", "Tithe", "Strongbox"],
            ),
            grip(5),
        )
        corp.advance(self.SAKAI, 2)
        corp.end_turn()
        runner.run("Server 1")
        runner.go_on()
        return corp, runner

    def test_the_new_card_keeps_his_advancements_and_can_be_accessed(self):
        corp, runner = self.access()
        assert corp.choices == ["Offworld Office", "Project Junebug"]
        corp.choose("Project Junebug")
        assert not any("Junebug" in line for line in log(runner))
        runner.accept()
        corp.accept()
        assert len(runner.hand) == 1
        assert self.SAKAI in corp.hand

    def test_the_runner_may_leave_the_new_card_alone(self):
        corp, runner = self.access()
        corp.choose("Offworld Office")
        runner.decline()
        assert (runner.running, runner.accessed) == (None, [self.SAKAI])
        assert corp.card("Offworld Office").counters("advancement") == 2

    def test_the_swap_is_optional(self):
        corp, runner = self.access()
        corp.choose()
        assert runner.accessing == self.SAKAI

    def test_he_does_nothing_in_rnd(self):
        _, runner = runner_turn(Corp(deck=[self.SAKAI], hand=["Offworld Office"]))
        run_through(runner, "R&D")
        assert runner.accessed == [self.SAKAI]


class TestYagura:
    def test_the_top_card_may_go_to_the_bottom_before_a_net_damage(self):
        corp, runner = meet("Yagura", Corp(deck=["Tithe", "Ping"]), grip(1))
        corp.accept()
        runner.finish_run()
        assert (corp.deck, runner.hand) == (["Ping", "Tithe"], [])
        assert any("Tithe" in line for line in log(corp))
        assert not any("Tithe" in line for line in log(runner))

    def test_it_may_stay(self):
        corp, _ = meet("Yagura", Corp(deck=["Tithe", "Ping"]), grip(1))
        corp.decline()
        assert corp.deck == ["Tithe", "Ping"]


class TestRestoringFace:
    def play(self, *roots):
        servers = remotes(*roots)
        corp, runner = corp_turn(Corp(hand=["Restoring Face"], roots=servers, bad_publicity=3))
        corp.play("Restoring Face")
        return corp, runner

    def test_an_unrezzed_card_is_shown_and_trashed_to_remove_up_to_two(self):
        sysop = upgrade(subtypes=(Sub.SYSOP,))
        corp, runner = self.play("Jackson Howard", "Caprice Nisei", sysop, "PAD Campaign")
        assert corp.choices == ["Caprice Nisei", "Jackson Howard", sysop]
        corp.choose("Jackson Howard")
        assert corp.choices == ["0", "1", "2"]
        corp.choose(2)
        assert (corp.bad_publicity, corp.card("Jackson Howard").installed) == (1, False)
        assert any("reveals Jackson Howard" in line for line in log(runner))
        assert corp.card("Jackson Howard").faceup

    def test_with_nothing_trashed_nothing_is_removed(self):
        corp, _ = self.play(rezzed("PAD Campaign"))
        assert (corp.bad_publicity, corp.prompt) == (3, None)

    def test_corporate_scandals_is_not_offered(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Restoring Face"],
                roots={"Server 1": [rezzed("Jackson Howard")]},
                bad_publicity=1,
            ),
            Runner(hand=["Corporate Scandal"]),
        )
        runner.play("Corporate Scandal")
        runner.end_turn()
        corp.play("Restoring Face")
        assert corp.choices == ["0", "1"]


class TestShinobi:
    def traces(self, *spends):
        corp, runner = rez_in_run(
            "Shinobi", "R&D", Corp(credits=7, ice={"R&D": ["Shinobi"]}), grip(7, credits=6)
        )
        for spent in spends:
            runner.choose(spent)
        return gets_in(runner), len(runner.heap), corp.bad_publicity

    def test_its_three_traces_do_six_damage_and_end_the_run(self):
        assert self.traces(0, 1, 2) == (False, 6, 1)

    def test_each_can_be_stopped(self):
        assert self.traces(1, 2, 3) == (True, 0, 1)


class TestMarker:
    def test_the_next_ice_encountered_gains_a_last_subroutine_for_the_run(self):
        corp, runner = meet("Marker", Corp(ice={"R&D": ["Ping", rezzed("Zed 1.0")]}))
        runner.encounter("Zed 1.0")
        assert runner.unbroken[2:] == [END]
        assert not gets_in(runner)
        assert len(corp.card("Zed 1.0").subroutines) == 2

    def test_the_ice_after_that_does_not(self):
        _, runner = meet("Marker", Corp(ice={"R&D": [rezzed("Eli 1.0"), rezzed("Zed 1.0")]}))
        runner.encounter("Eli 1.0")
        for _ in range(3):
            runner.use("Eli 1.0")
        runner.encounter("Zed 1.0")
        assert len(runner.unbroken) == 2
