from rezzed.cards.vocabulary import THIS, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, grip, next_turn, power, worth
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import asset, corp_turn, free, gains, runner_turn


class TestTourGuide:
    def test_with_no_rezzed_asset_it_lets_the_runner_by(self):
        roots = {"Server 1": ["Spin Doctor", rezzed("Manegarm Skunkworks")]}
        _, runner = meet(
            "Tour Guide", Corp(roots=roots, archives=[card("Spin Doctor", faceup=True)])
        )
        assert runner.unbroken == []
        assert gets_in(runner)

    def test_ends_the_run_once_for_each_rezzed_asset(self):
        roots = {"Server 1": [rezzed("Spin Doctor")], "Server 2": [rezzed("Clearinghouse")]}
        _, runner = meet("Tour Guide", Corp(roots=roots))
        assert runner.unbroken == [END] * 2
        assert not gets_in(runner)

    def test_loses_its_last_subroutine_when_an_asset_leaves_in_the_encounter(self):
        leaver = asset(free(Trash(THIS)))
        roots = {"Server 1": [rezzed(leaver)], "Server 2": [rezzed("Clearinghouse")]}
        corp, runner = meet("Tour Guide", Corp(roots=roots), Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        corp.use(leaver)
        assert gets_in(runner)


PLAZA = "Worlds Plaza"


class TestWorldsPlaza:
    def plaza(self, *hand, **more):
        return corp_turn(Corp(roots={"Server 1": [rezzed(PLAZA)]}, hand=hand, **more))

    def test_a_click_installs_an_asset_on_it_and_rezzes_it_for_two_less(self):
        corp, _ = self.plaza(
            "Adonis Campaign", "Crisium Grid", "Breaking News", archives=["Spin Doctor"]
        )
        corp.use(PLAZA)
        assert corp.choices == ["Adonis Campaign"]
        corp.choose("Adonis Campaign")
        adonis = corp.card("Adonis Campaign")
        assert (adonis.host, adonis.rezzed, adonis.counters("credit")) == (PLAZA, True, 12)
        assert (corp.credits, corp.clicks, corp.card(PLAZA).installed) == (3, 2, True)

    def test_an_asset_that_cannot_be_rezzed_cannot_be_chosen(self):
        corp, _ = self.plaza("Adonis Campaign", "Nico Campaign", "Clearinghouse", credits=1)
        corp.use(PLAZA)
        assert corp.choices == ["Clearinghouse", "Nico Campaign"]
        corp.choose("Clearinghouse")
        assert corp.credits == 1

    def test_holds_three_and_only_through_its_own_ability(self):
        corp, _ = self.plaza(*["Turtlebacks"] * 4, clicks=4)
        assert not corp.can.install("Turtlebacks", on=PLAZA)
        for held in range(3):
            corp.use(PLAZA)
            corp.choose("Turtlebacks")
            if held:
                corp.choose()  # Trash none of the others.
        corp.use(PLAZA)
        corp.choose("Turtlebacks")
        assert not corp.can.choose()  # One has to make room for a fourth.
        corp.choose("Turtlebacks")
        corp.choose()
        assert corp.root("Server 1") == [PLAZA, *["Turtlebacks"] * 3]
        assert (corp.archives, corp.credits) == (["Turtlebacks"], 5)

    def tenants(self):
        corp, runner = self.plaza("Nico Campaign")
        corp.use(PLAZA)
        corp.choose("Nico Campaign")
        corp.end_turn()
        runner.run("Server 1")
        runner.go_on()
        return corp, runner

    def test_a_hosted_asset_is_accessed_and_trashed_by_itself(self):
        corp, runner = self.tenants()
        runner.choose("Nico Campaign")
        runner.trash()
        runner.leave()
        assert (corp.archives, runner.accessed) == (["Nico Campaign"], ["Nico Campaign", PLAZA])

    def test_trashing_it_first_takes_the_hosted_assets_unaccessed(self):
        corp, runner = self.tenants()
        runner.choose(PLAZA)
        runner.trash()
        assert (corp.archives, runner.accessed) == ([PLAZA, "Nico Campaign"], [PLAZA])

    def test_an_agenda_installed_in_its_server_replaces_it_and_all_that_it_holds(self):
        corp, _ = self.plaza("Nico Campaign", "Breaking News")
        corp.use(PLAZA)
        corp.choose("Nico Campaign")
        corp.install("Breaking News", "Server 1")
        assert sorted(corp.archives) == ["Nico Campaign", PLAZA]


def under_way(title, advancement, *others, **corp):
    """A public agenda, installed by the Corp, that is about to get that many counters."""
    corp, runner = corp_turn(Corp(hand=[title], clicks=9, credits=10, **corp), *others)
    corp.install(title, "new", faceup=True)
    corp.advance(title, advancement)
    return corp, runner


class TestCapitalInvestors:
    def test_a_click_gains_two(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Capital Investors")]}))
        corp.use("Capital Investors")
        assert (corp.credits, corp.clicks) == (7, 2)


class TestNegotiator:
    def test_gains_two_and_trashes_a_program(self):
        corp, runner = meet("Negotiator", Runner(rig=["Corroder", "Desperado"]))
        runner.finish_run()
        assert (corp.credits, runner.heap) == (7, ["Corroder"])

    def test_the_runner_may_pay_two_to_break_one(self):
        corp, runner = meet("Negotiator", Runner(rig=["Corroder"]))
        assert not corp.can.use("Negotiator")
        runner.use("Negotiator")
        runner.choose("program")
        runner.finish_run()
        assert (corp.credits, runner.credits, runner.heap) == (7, 3, [])


class TestStudentLoans:
    def start(self, **runner):
        return runner_turn(Corp(roots={"Server 1": [rezzed("Student Loans")]}), Runner(**runner))[1]

    def test_an_event_costs_two_more_with_a_copy_in_the_heap(self):
        runner = self.start(hand=["Sure Gamble"] * 3, heap=["Diesel"])
        runner.play("Sure Gamble")
        assert runner.credits == 9
        runner.play("Sure Gamble")
        assert runner.credits == 11

    def test_it_is_needed_up_front(self):
        assert not self.start(hand=["Sure Gamble"], heap=["Sure Gamble"]).can.play("Sure Gamble")

    def test_an_event_played_from_the_heap_is_not_its_own_copy(self):
        runner = self.start(rig=["Same Old Thing"], heap=["Sure Gamble"])
        runner.use("Same Old Thing")
        assert runner.credits == 9


class TestMeruMati:
    def test_is_stronger_on_hq_and_ends_the_run(self):
        corp, runner = meet("Meru Mati", Corp(ice={"HQ": [rezzed("Meru Mati")]}))
        assert [corp.card("Meru Mati", at).strength for at in ("HQ", "R&D")] == [4, 1]
        assert not gets_in(runner)


class TestOaktownRenovation:
    OAKTOWN = "Oaktown Renovation"

    def test_pays_two_for_an_advance_and_three_from_the_fifth(self):
        corp, _ = under_way(self.OAKTOWN, 6)
        assert gains(corp) == [2, 2, 2, 2, 3, 3]

    def test_cannot_go_facedown(self):
        corp, _ = corp_turn(Corp(hand=[self.OAKTOWN]))
        assert not corp.can.install(self.OAKTOWN, "new")

    def test_seamless_launch_does_not_advance_it(self):
        corp, _ = corp_turn(
            Corp(hand=["Seamless Launch"], roots={"Server 1": [card(self.OAKTOWN, faceup=True)]})
        )
        corp.play("Seamless Launch")
        assert (corp.card(self.OAKTOWN).counters("advancement"), gains(corp)) == (2, [])


class TestCorporateTown:
    TOWN = "Corporate Town"

    def test_takes_an_agenda_to_rez(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [self.TOWN]}))
        assert not corp.can.rez(self.TOWN)
        corp, _ = corp_turn(Corp(roots={"Server 1": [self.TOWN]}, score_area=worth(1)))
        corp.rez(self.TOWN)
        assert corp.points == 0

    def test_may_trash_a_resource_that_fall_guy_cannot_save(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(self.TOWN)]}),
            Runner(rig=["Fall Guy", "Kati Jones", "Corroder"]),
        )
        runner.end_turn()
        assert (corp.choices, corp.can.choose()) == (["Fall Guy", "Kati Jones"], True)
        corp.choose("Kati Jones")
        assert runner.heap == ["Kati Jones"]


class TestUnderwayRenovation:
    def test_trashes_one_off_the_stack_and_two_from_the_fourth_advance(self):
        heaps = [len(under_way("Underway Renovation", n)[1].heap) for n in (1, 3, 4, 5)]
        assert heaps == [1, 3, 5, 7]


class TestContractKiller:
    KILLER = "Contract Killer"

    def start(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(self.KILLER)]}), grip(3, rig=["Kati Jones", "Xanadu"])
        )
        corp.advance(self.KILLER)
        assert not corp.can.use(self.KILLER)
        corp.advance(self.KILLER)
        corp.use(self.KILLER)
        return corp, runner

    def test_with_two_advancements_it_trashes_a_connection(self):
        corp, runner = self.start()
        corp.choose("connection")
        assert (runner.heap, corp.archives, corp.clicks) == (["Kati Jones"], [self.KILLER], 0)

    def test_or_does_two_meat_damage(self):
        corp, runner = self.start()
        corp.choose("2 meat damage")
        assert (len(runner.hand), len(runner.rig)) == (1, 2)


class TestSpiderweb:
    def test_ends_the_run_three_times(self):
        _, runner = meet("Spiderweb")
        assert (runner.unbroken, gets_in(runner)) == ([END] * 3, False)


class TestHollywoodRenovation:
    def test_may_give_another_advanceable_card_one_counter_and_two_from_the_sixth(self):
        title = "Hollywood Renovation"
        corp, _ = under_way(title, 1, ice={"HQ": ["Ice Wall", "Enigma"]})
        assert corp.choices == ["Ice Wall"]
        corp.choose()
        for total in (1, 2, 3, 4, 6):
            corp.advance(title)
            corp.choose("Ice Wall")
            assert corp.card("Ice Wall").counters("advancement") == total


class TestBackChannels:
    def test_sells_a_card_in_a_remote_root_for_three_per_advancement(self):
        roots = {
            "Server 1": [card("Ronin", advancement=2)],
            "Server 2": ["PAD Campaign"],
            "HQ": ["Crisium Grid"],
        }
        corp, _ = corp_turn(
            Corp(hand=["Back Channels"], roots=roots, ice={"Server 1": ["Ice Wall"]})
        )
        corp.play("Back Channels")
        assert corp.choices == ["PAD Campaign", "Ronin"]
        corp.choose("Ronin")
        assert (corp.credits, sorted(corp.archives)) == (11, ["Back Channels", "Ronin"])


class TestPublicSupport:
    def test_is_a_point_on_the_third_turn(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Public Support"]}))
        corp.rez("Public Support")
        for left in (3, 2, 1):
            assert (power(corp, "Public Support"), corp.points) == (left, 0)
            next_turn(corp, runner)
        assert (corp.points, corp.score_area) == (1, ["Public Support"])


class TestExpoGrid:
    def income(self, *beside):
        roots = {"Server 1": [rezzed("Expo Grid"), *beside], "Server 2": [rezzed("Ronin")]}
        corp, _ = corp_turn_begins(Corp(roots=roots))
        return corp.credits - 5

    def test_pays_only_beside_a_rezzed_asset(self):
        assert [
            self.income(each) for each in (rezzed("Ronin"), "Ronin", rezzed("Crisium Grid"))
        ] == [1, 0, 0]

    def test_pays_before_the_asset_runs_out(self):
        assert self.income(rezzed("Public Support", power=1)) == 1
