from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import rez_in_run
from tests.engine.props import corp_turn, runner_turn

VIC = "Virtual Intelligence, P.I."
IRREGULARS = "Underdome Irregulars"


class TestVirtualIntelligencePI:
    def test_a_click_and_a_credit_buy_a_card_and_one_tag_less(self):
        _, runner = runner_turn(Runner(identity=VIC, tags=2))
        runner.use(VIC)
        assert (runner.clicks, runner.credits, runner.tags) == (3, 4, 1)
        assert runner.hand == ["Sure Gamble"]

    def test_needs_no_tag_and_works_once_a_turn(self):
        corp, runner = runner_turn(Runner(identity=VIC))
        runner.use(VIC)
        assert runner.hand == ["Sure Gamble"]
        assert not runner.can.use(VIC)
        runner.end_turn()
        corp.end_turn()
        assert runner.can.use(VIC)

    def test_needs_the_credit(self):
        _, runner = runner_turn(Runner(identity=VIC, credits=0, tags=1))
        assert not runner.can.use(VIC)


class TestKompromat:
    def after_success(self):
        corp, runner = runner_turn(
            Corp(
                ice={
                    "Archives": [rezzed("Whitespace"), rezzed("Tithe"), "Ping"],
                    "HQ": [rezzed("Palisade")],
                },
                roots={"Archives": [rezzed("AMAZE Amusements")]},
            ),
            Runner(hand=["Kompromat", "Sure Gamble"], credits=20),
        )
        runner.play("Kompromat")
        assert runner.choices == ["Archives", "HQ"]
        runner.choose("Archives")
        runner.finish_run()
        return corp, runner

    def test_the_corp_may_derez_an_ice_of_that_server(self):
        corp, runner = self.after_success()
        assert runner.running is None
        corp.accept()
        assert corp.choices == ["Tithe", "Whitespace"]
        corp.choose("Tithe")
        assert (corp.card("Tithe").rezzed, corp.card("Whitespace").rezzed) == (False, True)
        assert (corp.bad_publicity, runner.removed) == (0, ["Kompromat"])

    def test_or_take_bad_publicity(self):
        corp, runner = self.after_success()
        corp.decline()
        assert (corp.bad_publicity, corp.card("Tithe").rezzed) == (1, True)
        assert runner.removed == ["Kompromat"]

    def test_with_nothing_rezzed_there_the_corp_has_no_choice(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Tithe"], "HQ": [rezzed("Palisade")]}), Runner(hand=["Kompromat"])
        )
        runner.play("Kompromat")
        runner.choose("R&D")
        runner.finish_run()
        assert (corp.prompt, corp.bad_publicity) == (None, 1)

    def test_a_failed_run_only_removes_it(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(hand=["Kompromat"])
        )
        runner.play("Kompromat")
        runner.finish_run()
        assert (corp.prompt, corp.bad_publicity) == (None, 0)
        assert (runner.removed, runner.heap) == (["Kompromat"], [])


class TestSellOut:
    def test_trades_a_resource_for_credits_and_cards(self):
        _, runner = runner_turn(
            Runner(hand=["Sell Out"], rig=["Fan Site", "Cookbook", "Cleaver", "Pennyshaver"])
        )
        runner.play("Sell Out")
        assert (runner.choices, runner.hand) == (["Cookbook", "Fan Site"], [])
        runner.choose("Cookbook")
        assert (runner.credits, runner.hand) == (8, ["Sure Gamble"] * 2)
        assert runner.heap == ["Cookbook", "Sell Out"]

    def test_needs_an_installed_resource(self):
        _, runner = runner_turn(Runner(hand=["Sell Out", "Fan Site"], rig=["Cleaver"]))
        assert not runner.can.play("Sell Out")


class TestTailgate:
    def test_accesses_three_cards_of_hq_in_that_run_only(self):
        _, runner = runner_turn(Corp(hand=["Hedge Fund"] * 5), Runner(hand=["Tailgate"]))
        runner.play("Tailgate")
        assert (runner.running, runner.credits) == ("HQ", 2)
        runner.finish_run()
        assert len(runner.accessed) == 3
        runner.run("HQ")
        runner.finish_run()
        assert len(runner.accessed) == 4

    def test_only_ice_on_hq_makes_it_cheaper(self):
        _, runner = runner_turn(
            Corp(
                ice={"HQ": ["Tithe", rezzed("Palisade")], "R&D": ["Tithe"]},
                roots={"HQ": ["Manegarm Skunkworks"]},
            ),
            Runner(hand=["Tailgate"], credits=1),
        )
        runner.play("Tailgate")
        assert runner.credits == 0

    def test_costs_no_less_than_nothing(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"] * 4}), Runner(hand=["Tailgate"]))
        runner.play("Tailgate")
        assert runner.credits == 5


class TestBorrowedGoods:
    def test_gives_memory_and_a_tag_to_an_untagged_runner_only(self):
        _, runner = runner_turn(Runner(hand=["Borrowed Goods"] * 2))
        runner.install("Borrowed Goods")
        assert (runner.memory_limit, runner.tags) == (5, 1)
        runner.install("Borrowed Goods")
        assert (runner.memory_limit, runner.tags) == (6, 1)

    def test_other_installs_give_no_tag(self):
        _, runner = runner_turn(Runner(hand=["Pennyshaver"], rig=["Borrowed Goods"]))
        runner.install("Pennyshaver")
        assert runner.tags == 0


class TestRotary:
    def test_gives_memory_and_is_a_console(self):
        _, runner = runner_turn(Runner(rig=["Rotary"], hand=["Pennyshaver"]))
        assert runner.memory_limit == 5
        runner.install("Pennyshaver")
        assert runner.heap == ["Rotary"]

    def test_a_tag_buys_an_extra_access_in_each_breach_of_hq_or_rnd(self):
        _, runner = runner_turn(Corp(hand=["Hedge Fund"] * 3), Runner(rig=["Rotary"]))
        for server in ("HQ", "R&D"):
            runner.run(server)
            runner.accept()
            runner.finish_run()
        assert (runner.tags, len(runner.accessed)) == (2, 4)

    def test_may_be_declined(self):
        _, runner = runner_turn(Runner(rig=["Rotary"]))
        runner.run("R&D")
        runner.decline()
        runner.finish_run()
        assert (runner.tags, len(runner.accessed)) == (0, 1)

    def test_is_not_offered_in_archives(self):
        _, runner = runner_turn(Runner(rig=["Rotary"]))
        runner.run("Archives")
        runner.go_on()
        assert (runner.running, runner.prompt) == (None, None)

    def test_the_corp_can_pay_to_trash_it_from_a_tagged_runner(self):
        corp, runner = corp_turn(Runner(rig=["Rotary"], tags=1))
        corp.use("Rotary")
        assert (corp.clicks, corp.credits, runner.credits) == (2, 3, 5)
        assert runner.heap == ["Rotary"]

    def test_but_not_from_an_untagged_one(self):
        corp, _ = corp_turn(Runner(rig=["Rotary"]))
        assert not corp.can.use("Rotary")

    def test_the_runner_cannot_use_that_ability(self):
        _, runner = runner_turn(Runner(rig=["Rotary"], tags=1))
        assert not runner.can.use("Rotary")


class TestBaker:
    def start(self, *sides):
        return runner_turn(*sides, Runner(rig=["Baker", card("Ghost Runner", credit=3)]))

    def test_a_stealth_credit_moves_the_run_inside_the_ice_of_hq_or_rnd(self):
        for server, found in (("HQ", "Tithe"), ("R&D", "Hedge Fund")):
            _, runner = self.start(Corp(hand=["Tithe"], ice={server: [rezzed("Palisade")]}))
            runner.use("Baker")
            assert (runner.running, runner.clicks) == ("Archives", 3)
            runner.accept()
            assert runner.choices == ["HQ", "R&D"]
            runner.choose(server)
            runner.finish_run()
            assert (runner.accessed, runner.credits) == ([found], 5)
            assert runner.card("Ghost Runner").counters("credit") == 2

    def test_approaches_the_new_server(self):
        _, runner = self.start(Corp(roots={"HQ": [rezzed("Manegarm Skunkworks")]}))
        runner.use("Baker")
        runner.accept()
        runner.choose("HQ")
        runner.decline()
        runner.go_on()
        assert (runner.running, runner.accessed) == (None, [])

    def test_never_approaches_archives(self):
        _, runner = self.start(Corp(roots={"Archives": [rezzed("Manegarm Skunkworks")]}))
        runner.use("Baker")
        runner.accept()
        runner.choose("R&D")
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]

    def test_may_stay_on_archives_and_works_once_a_turn(self):
        corp, runner = self.start(Corp(archives=["Tithe"]))
        runner.use("Baker")
        runner.decline()
        runner.finish_run()
        assert (runner.accessed, runner.can.use("Baker")) == (["Tithe"], False)
        runner.end_turn()
        corp.end_turn()
        assert runner.can.use("Baker")

    def test_other_credits_cannot_pay(self):
        _, runner = runner_turn(
            Corp(archives=["Tithe"], bad_publicity=1), Runner(rig=["Baker", "Cloak"])
        )
        runner.use("Baker")
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_must_get_past_the_ice_of_archives(self):
        _, runner = self.start(Corp(ice={"Archives": [rezzed("Palisade")]}))
        runner.use("Baker")
        runner.go_on()
        assert (runner.running, runner.prompt) == (None, None)

    def test_does_nothing_for_other_runs(self):
        _, runner = self.start(Corp(archives=["Tithe"]))
        runner.run("Archives")
        runner.finish_run()
        assert runner.accessed == ["Tithe"]


class TestUnderdomeIrregulars:
    def after_a_rez(self):
        corp, runner = rez_in_run(
            "Palisade", "HQ", Corp(ice={"HQ": ["Palisade"]}), Runner(rig=[IRREGULARS], tags=2)
        )
        runner.finish_run()
        runner.end_turn()
        return corp, runner

    def test_draws_two_after_ice_was_rezzed(self):
        _, runner = self.after_a_rez()
        runner.choose("draw")
        assert (len(runner.hand), runner.tags, runner.rig) == (2, 2, [IRREGULARS])

    def test_or_removes_a_tag(self):
        _, runner = self.after_a_rez()
        runner.choose("remove")
        assert (runner.hand, runner.tags, runner.rig) == ([], 1, [IRREGULARS])

    def test_lasts_through_the_corps_turn_but_needs_a_new_rez_in_the_next(self):
        corp, runner = self.after_a_rez()
        runner.choose("remove")
        corp.end_turn()
        assert runner.rig == [IRREGULARS]
        runner.end_turn()
        assert (runner.heap, runner.hand, runner.tags) == ([IRREGULARS], [], 1)

    def test_a_rezzed_asset_does_not_count(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(rig=[IRREGULARS])
        )
        runner.run("Archives")
        corp.rez("PAD Campaign")
        runner.finish_run()
        runner.end_turn()
        assert runner.heap == [IRREGULARS]
