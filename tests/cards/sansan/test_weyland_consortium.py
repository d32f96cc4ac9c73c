from rezzed.cards.vocabulary import THIS, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import asset, corp_turn, free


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
