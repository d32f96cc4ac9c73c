from rezzed.cards.vocabulary import Gain, Order, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet, run_on
from tests.engine.props import corp_turn, happened, on, resource, runner_turn
from tests.table.props import RUNNER, asked, pick
from tests.tables import table_at

DEWI = "Dewi Subrotoputri: Pedagogical Dhalang"
SHADOW_GUIDE = "Dewi Subrotoputri: Shadow Guide"
MAGDALENE = "Magdalene Keino-Chemutai"
DRONE = "Devadatta Drone"
KNICKKNACK = "“Knickknack” O’Brian"


class TestDewiSubrotoputri:
    def start(self, *sides, programs=4, hand=()):
        _, runner = run_on(
            "Archives", *sides, Runner(identity=DEWI, rig=["Corroder"] * programs, hand=hand)
        )
        return runner

    def flipped(self, *sides):
        runner = self.start(*sides, hand=["T400 Memory Diamond"])
        runner.accept()
        runner.finish_run()
        return runner

    def test_flips_for_a_credit_with_full_memory(self):
        runner = self.flipped()
        assert (runner.identity, runner.credits) == (SHADOW_GUIDE, 6)

    def test_may_stay_as_it_is(self):
        runner = self.start()
        runner.decline()
        assert (runner.identity, runner.credits) == (DEWI, 5)

    def test_does_not_flip_with_memory_to_spare(self):
        assert not self.start(programs=3).can.accept()

    def test_needs_the_run_to_succeed(self):
        assert not self.start(Corp(ice={"Archives": [rezzed("Palisade")]})).can.accept()

    def test_flips_back_for_a_card_with_memory_to_spare(self):
        runner = self.flipped()
        runner.install("T400 Memory Diamond")
        runner.run("Archives")
        runner.decline()
        runner.finish_run()
        assert (runner.identity, runner.hand) == (SHADOW_GUIDE, [])
        runner.run("Archives")
        runner.accept()
        assert (runner.identity, runner.hand, runner.credits) == (DEWI, ["Sure Gamble"], 4)

    def test_does_not_flip_back_with_full_memory(self):
        runner = self.flipped()
        runner.run("Archives")
        assert not runner.can.accept()

    def test_memory_is_counted_as_the_ability_resolves(self):
        """CR 9.6.5d"""
        _, runner = runner_turn(
            Runner(identity=DEWI, rig=["Corroder"] * 3, hand=["Illumination", "Corroder"])
        )
        runner.play("Illumination")
        runner.choose("Corroder")
        runner.accept()
        assert runner.identity == SHADOW_GUIDE

    def test_is_ordered_among_other_triggers_only_while_it_could_flip(self):
        other = resource(on(facts.RunSuccessful, order=Order.INTERACTIVE)(Gain(1)))
        _, runner = runner_turn(
            Runner(identity=DEWI, rig=[other, *["Corroder"] * 4], hand=["T400 Memory Diamond"])
        )
        runner.run("Archives")
        runner.choose(DEWI)
        runner.accept()
        runner.run("Archives")
        runner.go_on()
        assert (runner.identity, runner.prompt) == (SHADOW_GUIDE, None)
        runner.install("T400 Memory Diamond")
        runner.run("Archives")
        runner.go_on()
        assert runner.prompt == "Choose what resolves next."


class TestMagdaleneKeinoChemutai:
    def discarding(self, *cards, credits=5):
        _, runner = runner_turn(
            Runner(
                identity=MAGDALENE,
                hand=[*cards, "Cleaver", *["Sure Gamble"] * 4],
                heap=["Unity"],
                credits=credits,
            )
        )
        runner.end_turn()
        runner.choose(*cards)
        return runner

    def test_installs_one_program_or_hardware_of_those_discarded_at_its_cost(self):
        runner = self.discarding("Fan Site", "Corroder", "Pennyshaver", "Jailbreak")
        assert runner.choices == ["Corroder", "Pennyshaver"]
        assert not runner.can.choose("Corroder", "Pennyshaver")
        runner.choose("Corroder")
        assert (runner.rig, runner.credits, runner.prompt) == (["Corroder"], 3, None)

    def test_may_be_declined(self):
        runner = self.discarding("Corroder", "Pennyshaver")
        runner.choose()
        assert (runner.rig, runner.prompt) == ([], None)

    def test_needs_the_credits(self):
        runner = self.discarding("Corroder", credits=1)
        assert (runner.rig, runner.prompt) == ([], None)

    def test_damage_is_not_discarding(self):
        _, runner = meet("Tithe", Runner(identity=MAGDALENE, hand=["Corroder"]))
        runner.finish_run()
        assert (runner.heap, runner.rig) == (["Corroder"], [])


class TestIllumination:
    def played(self, *hand, corp=None, **runner):
        _, runner = runner_turn(corp or Corp(), Runner(hand=["Illumination", *hand], **runner))
        runner.play("Illumination")
        assert runner.running == "R&D"
        runner.go_on()
        return runner

    def test_installs_three_cards_for_a_credit_less_each_and_then_breaches(self):
        runner = self.played("Corroder", "Pennyshaver", "Fan Site", "Leech", "Sure Gamble")
        assert runner.choices == ["Corroder", "Fan Site", "Leech", "Pennyshaver"]
        for title in ("Corroder", "Pennyshaver", "Fan Site"):
            runner.choose(title)
        assert (runner.rig, runner.credits) == (["Corroder", "Pennyshaver", "Fan Site"], 2)
        assert runner.accessing == "Hedge Fund"

    def test_may_stop_early(self):
        runner = self.played("Corroder", "Leech")
        runner.choose("Corroder")
        runner.choose()
        assert (runner.hand, runner.accessing) == (["Leech"], "Hedge Fund")

    def test_each_install_is_done_before_the_next_is_chosen(self):
        runner = self.played("DZMZ Optimizer", "Corroder", credits=1)
        runner.choose("DZMZ Optimizer")
        runner.choose("Corroder")
        assert (runner.rig, runner.credits) == (["DZMZ Optimizer", "Corroder"], 0)

    def test_credits_for_the_same_success_can_come_first(self):
        runner = self.played("Corroder", credits=0, rig=["Desperado"])
        runner.choose("Desperado")
        runner.choose("Corroder")
        assert runner.rig == ["Desperado", "Corroder"]

    def test_a_failed_run_installs_nothing(self):
        runner = self.played("Corroder", corp=Corp(ice={"R&D": [rezzed("Palisade")]}))
        assert (runner.running, runner.prompt, runner.hand) == (None, None, ["Corroder"])


class TestRitual:
    def test_draws_a_card_per_click_left_and_spends_none_of_them(self):
        for clicks in (1, 2, 4):
            _, runner = runner_turn(Runner(hand=["Ritual"], clicks=clicks))
            runner.play("Ritual")
            assert (len(runner.hand), runner.clicks) == (clicks - 1, clicks - 1)

    def test_is_a_single_draw(self):
        """CR 9.12.2b"""
        _, runner = runner_turn(Runner(hand=["Ritual"]))
        runner.play("Ritual")
        assert [len(each.cards) for each in happened(runner, facts.Drew)] == [3]


DRAGON = "GAMEDRAGON™ Pro"


class TestGAMEDRAGONPro:
    def installed(self, *sides, rig=("Corroder", "Cleaver")):
        corp, runner = runner_turn(*sides, Runner(hand=[DRAGON], rig=rig, credits=10))
        runner.install(DRAGON)
        return corp, runner

    def test_goes_on_an_icebreaker_that_is_no_ai_and_makes_it_stronger(self):
        _, runner = self.installed(rig=["Corroder", "Cleaver", "Mayfly", "Fan Site"])
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Corroder")
        assert (runner.card(DRAGON).host, runner.card(DRAGON).installed) == ("Corroder", True)
        assert (runner.card("Corroder").strength, runner.card("Cleaver").strength) == (3, 3)

    def test_need_not_be_hosted(self):
        _, runner = self.installed()
        runner.choose()
        assert (runner.card(DRAGON).host, runner.card("Corroder").strength) == (None, 2)

    def test_may_move_or_stay_as_the_turn_begins(self):
        corp, runner = self.installed()
        runner.choose("Corroder")
        for picks, host in (((), "Corroder"), (("Cleaver",), "Cleaver")):
            runner.end_turn()
            corp.end_turn()
            assert runner.choices == ["Cleaver"]
            runner.choose(*picks)
            assert runner.card(DRAGON).host == host
        assert (runner.card("Corroder").strength, runner.card("Cleaver").strength) == (2, 4)

    def test_waits_unasked_for_the_other_triggers_of_the_turns_start(self):
        corp, runner = corp_turn(Runner(identity="MuslihaT", rig=[DRAGON, "Cleaver"]))
        corp.end_turn()
        runner.choose()
        runner.choose("Cleaver")
        assert runner.card(DRAGON).host == "Cleaver"

    def boosted_at(self, ice):
        corp, runner = self.installed(Corp(ice={"R&D": [rezzed(ice)]}))
        runner.choose("Corroder")
        runner.run("R&D")
        runner.encounter(ice)
        runner.use("Corroder", "boost")
        runner.use("Cleaver", "boost")
        return corp, runner

    def test_only_the_hosts_boosts_last_and_only_for_the_run(self):
        _, runner = self.boosted_at("Palisade")
        runner.use("Corroder", "break")
        runner.leave_encounter()
        assert (runner.card("Corroder").strength, runner.card("Cleaver").strength) == (4, 3)
        runner.finish_run()
        assert runner.card("Corroder").strength == 3

    def test_a_boost_is_kept_only_while_this_is_hosted_there(self):
        """CR 9.10.5"""
        corp, runner = self.boosted_at("Ansel 1.0")
        corp.choose(DRAGON)
        assert (runner.running, runner.encountering) == ("R&D", None)
        assert runner.card("Corroder").strength == 2


class TestMadani:
    def stocked(self, *sides, credits=5):
        corp, runner = runner_turn(
            *sides,
            Runner(
                rig=["Madani"],
                hand=["Corroder", "Cleaver", "Leech", "Pennyshaver"],
                credits=credits,
            ),
        )
        runner.use("Madani", "stock")
        assert runner.choices == ["Cleaver", "Corroder", "Leech"]
        runner.choose("Corroder", "Cleaver")
        return corp, runner

    def test_one_click_hosts_any_number_of_programs_uninstalled(self):
        """CR 1.13.12"""
        _, runner = self.stocked()
        assert (runner.clicks, runner.hand) == (3, ["Leech", "Pennyshaver"])
        assert (runner.rig, runner.unused_memory) == (["Madani"], 4)
        for each in (runner.card("Corroder"), runner.card("Cleaver")):
            assert (each.zone, each.host, each.faceup) == ("play", "Madani", True)

    def test_installs_one_a_turn_at_its_cost_and_for_no_click(self):
        corp, runner = self.stocked()
        runner.use("Madani", "deploy")
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Corroder")
        assert (runner.rig, runner.credits, runner.clicks) == (["Madani", "Corroder"], 3, 3)
        assert runner.card("Corroder").host is None
        assert not runner.can.use("Madani", "deploy")
        runner.end_turn()
        runner.use("Madani", "deploy")
        assert (corp.is_active, runner.card("Cleaver").installed, runner.credits) == (True, True, 0)

    def test_a_hosted_breaker_works_only_once_installed(self):
        _, runner = self.stocked(Corp(ice={"R&D": [rezzed("Palisade")]}))
        runner.run("R&D")
        runner.encounter("Palisade")
        assert not runner.can.use("Corroder", "break")
        runner.use("Madani", "deploy")
        runner.choose("Corroder")
        runner.use("Corroder", "break")
        assert gets_in(runner)

    def test_cannot_install_what_cannot_be_paid_for(self):
        _, runner = self.stocked(credits=2)
        runner.use("Madani", "deploy")
        assert runner.rig == ["Madani", "Corroder"]

    def stocked_with_the_last_click(self, credits):
        runner = Runner(rig=["Madani"], hand=["Corroder"], clicks=1, credits=credits)
        table = table_at(Corp(), runner, turn="runner")
        pick(table, "use:stock")
        pick(table, "card")
        return table

    def test_gets_a_beat_as_either_players_turn_ends(self):
        table = self.stocked_with_the_last_click(credits=2)
        assert asked(table)[0] is RUNNER
        pick(table, "pass")
        for _ in range(3):
            pick(table, "credit")
        assert (asked(table)[0], asked(table)[1].topic) == (RUNNER, "priority")
        pick(table, "use:deploy")
        assert (table.view(RUNNER).runner.credits, asked(table)[1].topic) == (0, "action")

    def test_gets_no_beat_for_a_program_that_cannot_be_paid_for(self):
        assert asked(self.stocked_with_the_last_click(credits=1))[1].topic == "action"

    def test_another_console_takes_the_programs_with_it(self):
        _, runner = self.stocked()
        runner.install("Pennyshaver")
        assert sorted(runner.heap) == ["Cleaver", "Corroder", "Madani"]


class TestAzimat:
    def installed(self, *hand, credits):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Azimat", *hand], credits=credits + 1),
        )
        runner.install("Azimat")
        return corp, runner

    def test_pays_two_of_a_trash_cost_and_refills(self):
        corp, runner = self.installed(credits=3)
        runner.run("Server 1")
        runner.trash()
        assert (corp.archives, runner.credits) == (["PAD Campaign"], 1)
        assert runner.card("Azimat").counters("credit") == 0
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Azimat").counters("credit") == 2

    def test_pays_for_nothing_else(self):
        _, runner = self.installed("Corroder", "Overclock", credits=0)
        assert not runner.can.install("Corroder")
        assert not runner.can.play("Overclock")


class TestChromatophores:
    def test_must_go_on_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(hand=["Chromatophores"]))
        assert not runner.can.install("Chromatophores")
        runner.install("Chromatophores", on="Tithe")
        assert runner.card("Chromatophores").host == "Tithe"

    def test_only_its_host_gains_the_three_subtypes(self):
        corp, runner = meet(
            "Tithe",
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(rig=["Corroder", card("Chromatophores", on="Tithe")]),
        )
        assert corp.card("Tithe").subtypes == {"barrier", "code gate", "sentry", "AP"}
        assert corp.card("Palisade").subtypes == {"barrier"}
        assert runner.can.use("Corroder", "break")

    def test_a_barrier_becomes_a_sentry(self):
        corp, _ = meet("Palisade", Runner(rig=[card("Chromatophores", on="Palisade")]))
        assert corp.card("Palisade").subtypes == {"barrier", "code gate", "sentry"}


class TestDevadattaDrone:
    def test_gives_one_extra_access_in_each_of_two_breaches_and_stays(self):
        _, runner = runner_turn(Runner(hand=[DRONE]))
        runner.install(DRONE)
        for left, accesses in ((1, 2), (0, 4)):
            runner.run("R&D")
            runner.accept()
            runner.finish_run()
            assert (runner.card(DRONE).counters("power"), len(runner.accessed)) == (left, accesses)
        runner.run("R&D")
        runner.finish_run()
        assert (len(runner.accessed), runner.rig) == (5, [DRONE])

    def test_may_be_declined(self):
        _, runner = runner_turn(Runner(rig=[card(DRONE, power=2)]))
        runner.run("R&D")
        runner.decline()
        runner.finish_run()
        assert (runner.card(DRONE).counters("power"), len(runner.accessed)) == (2, 1)

    def test_its_counters_are_not_ordered_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=[DRONE, "Sure Gamble"]))
        runner.use("Topan")
        runner.choose(DRONE)
        assert (runner.prompt, runner.card(DRONE).counters("power")) == (None, 2)

    def test_is_not_offered_in_hq(self):
        _, runner = runner_turn(Corp(hand=["Tithe"] * 2), Runner(rig=[card(DRONE, power=2)]))
        runner.run("HQ")
        runner.finish_run()
        assert runner.accessed == ["Tithe"]


class TestPrincipia:
    def price(self, *rig, trash=()):
        _, runner = runner_turn(Runner(hand=["Principia", "Unity"], heap=["Cleaver"], rig=rig))
        runner.install("Principia", trash=trash)
        assert "Principia" in runner.rig
        return 5 - runner.credits

    def test_is_a_credit_cheaper_per_installed_icebreaker(self):
        assert self.price() == 4
        assert self.price("Corroder", "Principia", "Leech") == 2

    def test_an_icebreaker_trashed_for_it_does_not_count(self):
        assert self.price("Corroder", "Mayfly", trash=["Mayfly"]) == 3

    def test_other_programs_get_no_discount(self):
        _, runner = runner_turn(Runner(hand=["Corroder"], rig=["Principia", "Cleaver"]))
        runner.install("Corroder")
        assert runner.credits == 3

    def test_boosts_by_two_and_breaks_one_barrier_subroutine(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Principia"]))
        assert not runner.can.use("Principia", "break")
        runner.use("Principia", "boost")
        runner.use("Principia", "break")
        assert (runner.card("Principia").strength, runner.credits) == (4, 2)
        assert len(runner.unbroken) == 1

    def test_does_not_break_a_sentry(self):
        _, runner = meet("Tithe", Runner(rig=["Principia"]))
        assert not runner.can.use("Principia", "break")


class TestKnickknackOBrian:
    def running(self, *rig):
        return run_on(
            "Archives", Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=[KNICKKNACK, *rig])
        )

    def test_sells_another_card_for_its_printed_cost_and_a_draw(self):
        _, runner = self.running("Principia", "Corroder", "Pennyshaver", "Fan Site")
        runner.accept()
        assert runner.choices == ["Corroder", "Fan Site", "Pennyshaver", "Principia"]
        runner.choose("Principia")
        assert (runner.heap, runner.credits, runner.hand) == (["Principia"], 9, ["Sure Gamble"])

    def test_a_facedown_card_has_no_cost(self):
        _, runner = self.running(card("Corroder", faceup=False))
        runner.accept()
        assert (runner.heap, runner.credits, runner.hand) == (["Corroder"], 5, ["Sure Gamble"])

    def test_the_trash_is_a_cost_that_cannot_be_prevented(self):
        """CR 1.16.1a"""
        _, runner = self.running("Corroder", "Sacrificial Construct")
        runner.accept()
        runner.choose("Corroder")
        assert (runner.prompt, runner.heap, runner.credits) == (None, ["Corroder"], 7)

    def test_cards_that_go_with_it_bring_nothing(self):
        _, runner = self.running("Djinn", card("Leech", on="Djinn"))
        runner.accept()
        runner.choose("Djinn")
        assert (runner.heap, runner.credits) == (["Djinn", "Leech"], 7)

    def test_only_each_turns_first_run_counts_even_if_declined(self):
        corp, runner = self.running("Corroder")
        runner.decline()
        runner.finish_run()
        runner.run("Archives")
        runner.finish_run()
        assert (runner.heap, runner.credits, runner.hand) == ([], 5, [])
        runner.end_turn()
        corp.end_turn()
        runner.run("Archives")
        assert runner.can.accept()

    def test_cannot_sell_itself(self):
        _, runner = self.running()
        assert (runner.prompt, runner.hand) == (None, [])
