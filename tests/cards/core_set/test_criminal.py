from dataclasses import replace

from rezzed.cards.vocabulary import (
    PROGRAM,
    EndTheRun,
    Gain,
    Tag,
    Trash,
    facts,
    this,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, worth
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    happened,
    ice,
    log,
    meat,
    net,
    on,
    operation,
    runner_turn,
)


class TestInsideJob:
    def job(self, *walls):
        corp, runner = runner_turn(Corp(ice={"R&D": walls}), Runner(hand=["Inside Job"]))
        runner.play("Inside Job")
        runner.choose("R&D")
        return corp, runner

    def test_runs_any_server(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}), Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 1"]

    def test_bypasses_the_first_ice(self):
        _, runner = self.job(rezzed("Palisade"))
        assert gets_in(runner)
        assert (runner.credits, runner.heap) == (3, ["Inside Job"])

    def test_does_not_bypass_the_second(self):
        _, runner = self.job(rezzed("Whitespace"), rezzed("Palisade"))
        runner.encounter("Palisade")
        assert not gets_in(runner)
        assert runner.credits == 3

    def test_is_not_used_up_by_passing_unrezzed_ice(self):
        _, runner = self.job("Tithe", rezzed("Palisade"))
        assert gets_in(runner)

    def test_does_not_carry_over_to_the_next_run(self):
        corp, runner = self.job("Palisade")
        assert gets_in(runner)
        runner.run("R&D")
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_works_after_an_encounter_in_an_earlier_run(self):
        _, runner = meet("Palisade", Runner(hand=["Inside Job"]))
        runner.finish_run()
        runner.play("Inside Job")
        runner.choose("R&D")
        assert gets_in(runner)

    def test_tollbooth_collects_nothing(self):
        _, runner = self.job(rezzed("Tollbooth"))
        assert gets_in(runner)
        assert runner.credits == 3

    def test_funhouse_gives_no_tag(self):
        _, runner = self.job(rezzed("Funhouse"))
        assert gets_in(runner)
        assert runner.tags == 0

    def test_ice_still_sees_the_bypassed_encounter_end(self):
        corp, runner = self.job(rezzed(ice(EndTheRun(), on(facts.EncounterEnds, this)(Gain(1)))))
        assert gets_in(runner)
        assert corp.credits == 6


class TestSneakdoorBeta:
    def sneak(self, *rig, **corp):
        corp, runner = runner_turn(
            Corp(hand=["Tithe"], archives=["Sprint"], **corp), Runner(rig=["Sneakdoor Beta", *rig])
        )
        runner.use("Sneakdoor Beta")
        return corp, runner

    def successes(self, runner):
        return [fact.server.name for fact in happened(runner, facts.RunSuccessful)]

    def test_a_click_runs_archives_and_succeeds_on_hq_without_meeting_its_ice(self):
        _, runner = self.sneak(ice={"HQ": [rezzed("Palisade")]})
        assert (runner.running, runner.clicks) == ("Archives", 3)
        runner.finish_run()
        assert (runner.accessed, self.successes(runner)) == (["Tithe"], ["HQ"])

    def test_ice_on_archives_stops_it_and_the_next_run_is_not_switched(self):
        _, runner = self.sneak("Corroder", ice={"Archives": [rezzed("Palisade")]})
        assert not gets_in(runner)
        runner.run("Archives")
        runner.use("Corroder", "break")
        runner.finish_run()
        assert (runner.accessed, self.successes(runner)) == (["Sprint"], ["Archives"])

    def test_hq_is_never_approached(self):
        _, runner = self.sneak(roots={"HQ": [rezzed("Manegarm Skunkworks")]})
        runner.finish_run()
        assert (sorted(runner.accessed), runner.credits) == (["Manegarm Skunkworks", "Tithe"], 5)

    def test_still_switches_if_it_is_trashed_on_the_way(self):
        _, runner = self.sneak(ice={"Archives": [rezzed(ice(Trash(PROGRAM)))]})
        runner.finish_run()
        assert (runner.heap, runner.accessed) == (["Sneakdoor Beta"], ["Tithe"])

    def test_crisium_grid_at_hq_still_lets_the_runner_breach_hq(self):
        _, runner = self.sneak(roots={"HQ": [rezzed("Crisium Grid")]})
        runner.finish_run()
        assert (set(runner.accessed), self.successes(runner)) == ({"Crisium Grid", "Tithe"}, [])

    def test_crisium_grid_at_archives_keeps_the_run_there(self):
        _, runner = self.sneak(roots={"Archives": [rezzed("Crisium Grid")]})
        runner.finish_run()
        assert (set(runner.accessed), self.successes(runner)) == ({"Crisium Grid", "Sprint"}, [])

    def test_red_team_counts_it_as_a_run_on_archives(self):
        _, runner = self.sneak(card("Red Team", credit=12))
        runner.finish_run()
        runner.use("Red Team")
        assert runner.choices == ["HQ", "R&D"]


def siphon(*sides):
    runner = next((each for each in sides if isinstance(each, Runner)), Runner())
    corp, runner = runner_turn(replace(runner, hand=["Account Siphon"]), *sides)
    runner.play("Account Siphon")
    return corp, runner


class TestAccountSiphon:
    def test_drains_five_for_ten_and_two_tags_with_no_access(self):
        corp, runner = siphon(Corp(credits=8, hand=["Offworld Office"]))
        assert runner.running == "HQ"
        runner.accept()
        assert (corp.credits, runner.credits, runner.tags) == (3, 15, 2)
        assert (runner.running, runner.accessed) == (None, [])

    def test_pays_only_for_credits_that_were_lost(self):
        corp, runner = siphon(Corp(credits=2))
        runner.accept()
        assert (corp.credits, runner.credits, runner.tags) == (0, 9, 2)

    def test_a_runner_in_full_control_may_drain_less(self):
        for credits, most in ((8, 5), (2, 2)):
            corp, runner = siphon(Corp(credits=credits))
            runner.take_full_control()
            runner.accept()
            assert (runner.can.choose(most), runner.can.choose(most + 1)) == (True, False)
            runner.choose(1)
            assert (corp.credits, runner.credits, runner.tags) == (credits - 1, 7, 2)

    def test_a_corp_that_rezzes_away_its_credits_leaves_only_the_tags(self):
        corp, runner = siphon(Corp(credits=4, roots={"Server 1": ["Adonis Campaign"]}))
        corp.rez("Adonis Campaign")
        runner.accept()
        assert (runner.credits, runner.tags) == (5, 2)

    def test_the_runner_may_breach_and_take_no_tags(self):
        corp, runner = siphon(Corp(hand=["Hedge Fund"]))
        runner.decline()
        assert (runner.accessing, corp.credits, runner.tags) == ("Hedge Fund", 5, 0)

    def test_nothing_happens_if_the_run_is_stopped(self):
        corp, runner = siphon(Corp(ice={"HQ": [rezzed("Palisade")]}))
        assert not gets_in(runner)
        assert (corp.credits, runner.tags) == (5, 0)

    def test_crisium_grid_leaves_an_ordinary_breach(self):
        corp, runner = siphon(Corp(roots={"HQ": [rezzed("Crisium Grid")]}))
        assert gets_in(runner)
        assert (corp.credits, runner.tags) == (5, 0)

    def test_nothing_happens_if_bullfrog_takes_the_run_elsewhere(self):
        corp, runner = siphon(Corp(ice={"HQ": [rezzed("Bullfrog")]}))
        corp.choose(0)
        runner.choose(1)
        corp.choose("R&D")
        assert gets_in(runner)
        assert (corp.credits, runner.tags) == (5, 0)

    def test_its_gain_comes_too_late_to_pay_off_its_tags(self):
        """The gain and the tags are one instruction (CR 9.11.3)."""
        _, runner = siphon(Runner(credits=0, rig=["New Angeles City Hall"]))
        runner.accept()
        assert (runner.prompt, runner.credits, runner.tags) == (None, 10, 2)

    def test_only_one_of_it_and_security_testing_replaces_the_breach(self):
        corp, runner = corp_turn(Runner(hand=["Account Siphon"], rig=["Security Testing"]))
        corp.end_turn()
        runner.accept()
        runner.choose("HQ")
        runner.play("Account Siphon")
        runner.choose("Account Siphon")
        runner.accept()
        assert (runner.credits, runner.running) == (15, None)


class TestDesperado:
    def test_gives_memory_and_a_credit_for_every_successful_run(self):
        _, runner = runner_turn(Runner(rig=["Desperado"]))
        for server in ("R&D", "Archives"):
            runner.run(server)
            runner.finish_run()
        assert (runner.memory_limit, runner.credits) == (5, 7)

    def test_the_credit_comes_in_time_to_trash_a_card(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Adonis Campaign"]}), Runner(credits=2, rig=["Desperado"])
        )
        runner.run("Server 1")
        runner.trash()
        assert (runner.credits, corp.archives) == (0, ["Adonis Campaign"])

    def test_no_credit_for_a_stopped_run_or_past_crisium_grid(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, roots={"R&D": [rezzed("Crisium Grid")]}),
            Runner(rig=["Desperado"]),
        )
        for server in ("HQ", "R&D"):
            runner.run(server)
            runner.finish_run()
        assert runner.credits == 5

    def test_replaces_another_console_which_cannot_be_saved(self):
        _, runner = runner_turn(
            Runner(rig=["Pennyshaver", "Sacrificial Construct"], hand=["Desperado"])
        )
        runner.install("Desperado")
        assert (runner.prompt, runner.heap) == (None, ["Pennyshaver"])


def femme_on(title, corp=None, credits=5, rig=()):
    """She is installed and aimed, and the Runner has `credits` left."""
    corp, runner = runner_turn(
        corp or Corp(ice={"R&D": [rezzed(title)], "HQ": ["Tithe"]}),
        Runner(credits=9 + credits, hand=["Femme Fatale"], rig=rig),
    )
    runner.install("Femme Fatale")
    runner.choose(title)
    return corp, runner


class TestFemmeFatale:
    def test_breaks_sentries_only_and_boosts_for_two(self):
        _, runner = meet("Ballista", Runner(rig=["Femme Fatale"]))
        runner.use("Femme Fatale", "boost")
        assert not runner.can.use("Femme Fatale", "break_sentry")
        runner.use("Femme Fatale", "boost")
        runner.use("Femme Fatale", "break_sentry")
        assert (runner.credits, runner.unbroken) == (0, [])
        _, runner = meet("Palisade", Runner(rig=["Femme Fatale"]))
        assert not runner.can.use("Femme Fatale", "break_sentry")

    def test_bypasses_stronger_ice_for_a_credit_a_subroutine_every_time(self):
        _, runner = femme_on("Pharos", credits=6)
        for left in (3, 0):
            runner.run("R&D")
            runner.accept()
            assert gets_in(runner)
            assert (runner.credits, runner.tags) == (left, 0)

    def test_a_bypass_skips_tollbooths_toll_and_declining_does_not(self):
        _, runner = femme_on("Tollbooth")
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner) and runner.credits == 4
        runner.run("R&D")
        runner.decline()
        assert not gets_in(runner) and runner.credits == 1

    def test_is_not_offered_without_the_credits(self):
        _, runner = femme_on("Eli 1.0", credits=1)
        runner.run("R&D")
        assert not gets_in(runner)

    def test_komainu_has_no_subroutines_yet_so_is_free(self):
        _, runner = femme_on("Komainu", credits=0)
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner)

    def test_gained_subroutines_count_and_cloak_can_pay(self):
        corp = Corp(ice={"R&D": [rezzed("NEXT Silver")], "HQ": [rezzed("NEXT Bronze")]})
        _, runner = femme_on("NEXT Silver", corp, credits=1, rig=[card("Cloak", credit=1)])
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner)
        assert (runner.credits, runner.card("Cloak").counters("credit")) == (0, 0)

    def test_may_pick_unrezzed_ice_unseen_and_another_copy_is_not_it(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"], "R&D": [rezzed("Palisade")]}),
            Runner(credits=12, hand=["Femme Fatale"]),
        )
        runner.install("Femme Fatale")
        runner.choose(chosen := corp.card("Palisade", "HQ"))
        assert chosen.known_to == {"corp"}
        assert not any("Palisade" in line for line in log(runner))
        runner.run("R&D")
        assert not gets_in(runner)
        runner.run("HQ")
        corp.rez(chosen)
        assert runner.can.accept()

    def test_forgets_ice_that_is_uninstalled_and_installed_again(self):
        corp = Corp(identity="Blue Sun", ice={"R&D": [rezzed("Palisade")], "HQ": ["Tithe"]})
        corp, runner = femme_on("Palisade", corp)
        runner.end_turn()
        corp.choose("Palisade")
        corp.install("Palisade", "R&D")
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_installed_again_she_knows_only_the_new_ice(self):
        corp = Corp(ice={"R&D": [rezzed("Palisade"), rezzed("Ballista")]})
        corp, runner = femme_on("Palisade", corp, credits=11, rig=["Clone Chip"])
        runner.run("R&D")
        runner.accept()
        corp.choose("trash")
        runner.use("Clone Chip")
        runner.choose("Ballista")
        runner.finish_run()
        runner.run("R&D")
        assert not gets_in(runner)

    def test_underway_grid_stops_the_bypass(self):
        corp = Corp(
            ice={"R&D": [rezzed("Palisade")], "HQ": ["Tithe"]},
            roots={"R&D": [rezzed("Underway Grid")]},
        )
        _, runner = femme_on("Palisade", corp)
        runner.run("R&D")
        assert not gets_in(runner)
        assert runner.credits == 5

    def test_installed_in_an_encounter_she_is_too_late_to_bypass_it(self):
        _, runner = meet("Palisade", Runner(credits=12, rig=["Clone Chip"], heap=["Femme Fatale"]))
        runner.use("Clone Chip")
        assert "Femme Fatale" in runner.rig
        assert not gets_in(runner)

    def test_can_be_installed_with_no_ice_in_play(self):
        _, runner = runner_turn(Runner(credits=9, hand=["Femme Fatale"]))
        runner.install("Femme Fatale")
        assert (runner.prompt, runner.rig) == (None, ["Femme Fatale"])


class TestGabrielSantiago:
    def test_only_the_first_success_on_hq_each_turn_pays(self):
        corp, runner = runner_turn(Runner(identity="Gabriel Santiago"))
        run_through(runner, "Archives")
        assert runner.credits == 5
        run_through(runner, "HQ", "HQ")
        assert runner.credits == 7
        next_turn(corp, runner)
        run_through(runner, "HQ")
        assert runner.credits == 9


class TestEasyMark:
    def test_gains_three(self):
        _, runner = runner_turn(Runner(hand=["Easy Mark"]))
        runner.play("Easy Mark")
        assert runner.credits == 8


class TestForgedActivationOrders:
    def aimed_at(self, title, **corp):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [title, rezzed("Eli 1.0")], "R&D": ["Tithe"]}, **corp),
            Runner(hand=["Forged Activation Orders"]),
        )
        runner.play("Forged Activation Orders")
        assert runner.choices == [title, "Tithe"]
        runner.choose(title)
        return corp

    def test_the_corp_may_rez_the_ice_at_its_cost(self):
        corp = self.aimed_at("Palisade")
        corp.choose("Palisade")
        assert (corp.card("Palisade").rezzed, corp.credits) == (True, 2)

    def test_or_else_trashes_it_unseen(self):
        corp = self.aimed_at("Palisade")
        corp.choose()
        assert (corp.archives, corp.card("Palisade").known_to) == (["Palisade"], {"corp"})

    def test_a_corp_that_cannot_pay_is_still_asked(self):
        corp = self.aimed_at("Pharos")
        assert not corp.can.choose("Pharos")
        corp.choose()
        assert corp.archives == ["Pharos"]

    def test_additional_costs_must_be_paid_too(self):
        corp = self.aimed_at("Archer")
        assert not corp.can.choose("Archer")

    def test_nothing_else_can_be_rezzed_in_response(self):
        corp = self.aimed_at("Palisade", roots={"HQ": ["Akitaro Watanabe"]})
        assert not corp.can.rez("Akitaro Watanabe")


class TestSpecialOrder:
    def test_fetches_an_icebreaker(self):
        corp, runner = runner_turn(Runner(hand=["Special Order"], deck=["Leech", "Corroder"]))
        runner.play("Special Order")
        assert runner.choices == ["Corroder"]
        runner.choose("Corroder")
        assert (runner.hand, runner.deck) == (["Corroder"], ["Leech"])
        assert any("Corroder" in line for line in log(corp))


class TestLemuriaCodecracker:
    def test_exposes_a_card_once_a_run_on_hq_has_succeeded(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(rig=["Lemuria Codecracker"])
        )
        run_through(runner, "R&D")
        assert not runner.can.use("Lemuria Codecracker")
        run_through(runner, "HQ")
        runner.use("Lemuria Codecracker")
        assert "runner" in corp.card("PAD Campaign").known_to
        assert (runner.credits, runner.clicks) == (4, 1)


class TestAurora:
    def test_boosts_by_three_and_breaks_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Aurora"]))
        runner.use("Aurora", "boost")
        runner.use("Aurora", "break")
        assert (runner.card("Aurora").strength, runner.unbroken, runner.credits) == (4, [], 1)


class TestNinja:
    def test_boosts_by_five_and_breaks_a_sentry(self):
        _, runner = meet("Tithe", Runner(rig=["Ninja"]))
        runner.use("Ninja", "boost")
        runner.use("Ninja", "break")
        runner.choose("net damage")
        assert (runner.card("Ninja").strength, len(runner.unbroken), runner.credits) == (5, 1, 1)


class TestBankJob:
    def installed(self, corp=None):
        _, runner = runner_turn(
            corp or Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(hand=["Bank Job"])
        )
        runner.install("Bank Job")
        return runner

    def test_pays_any_amount_in_place_of_a_breach_until_it_is_empty(self):
        runner = self.installed()
        for amount, rig in ((3, ["Bank Job"]), (5, [])):
            runner.run("Server 1")
            runner.accept()
            runner.choose(amount)
            assert runner.rig == rig
        assert (runner.credits, runner.accessed) == (12, [])

    def test_the_runner_may_breach_instead(self):
        runner = self.installed()
        runner.run("Server 1")
        runner.decline()
        assert (runner.accessing, runner.credits) == ("PAD Campaign", 4)

    def test_is_not_offered_on_a_central(self):
        runner = self.installed()
        runner.run("R&D")
        assert gets_in(runner)

    def test_works_on_a_server_with_an_empty_root(self):
        runner = self.installed(Corp(ice={"Server 1": ["Palisade"]}))
        runner.run("Server 1")
        runner.accept()
        runner.choose(8)
        assert runner.credits == 12


class TestCrashSpace:
    def test_pays_to_remove_a_tag_and_for_nothing_else(self):
        _, runner = runner_turn(Runner(hand=["Crash Space", "Corroder"], credits=2, tags=1))
        runner.install("Crash Space")
        assert not runner.can.install("Corroder")
        runner.remove_tag()
        assert runner.tags == 0

    def test_is_trashed_to_prevent_up_to_three_meat_damage(self):
        corp, runner = corp_turn(
            Corp(hand=[blast := operation(meat(4))]), grip(5, rig=["Crash Space"])
        )
        corp.play(blast)
        runner.use("Crash Space")
        assert (runner.can.choose(2), runner.can.choose(4)) == (True, False)
        runner.choose(3)
        assert (len(runner.hand), runner.rig) == (4, [])

    def test_is_no_use_against_net_damage(self):
        corp, runner = corp_turn(
            Corp(hand=[zap := operation(net(1))]), grip(1, rig=["Crash Space"])
        )
        corp.play(zap)
        assert runner.hand == []


class TestDataDealer:
    def test_sells_one_of_the_runners_agendas_for_nine(self):
        _, runner = runner_turn(
            Corp(score_area=worth(1)), Runner(rig=["Data Dealer"], score_area=worth(2))
        )
        runner.use("Data Dealer")
        assert (runner.credits, runner.points, runner.clicks) == (14, 0, 3)
        assert not runner.can.use("Data Dealer")


class TestDecoy:
    def test_is_trashed_to_prevent_one_tag(self):
        corp, runner = corp_turn(Corp(hand=[sting := operation(Tag(2))]), Runner(rig=["Decoy"]))
        corp.play(sting)
        runner.use("Decoy")
        assert (runner.tags, runner.heap) == (1, ["Decoy"])
