from rezzed.table.table import Table
from rezzed.table.view import Viewer
from rezzed.testing import Corp, Runner
from tests.cards.runs import meet
from tests.engine.props import referee_of, runner_turn

CAMERA = "Spy Camera"


class TestBazaar:
    def test_installs_copies_one_after_another_at_their_cost_for_one_click(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=["Clone Chip"] * 3 + [CAMERA]))
        runner.install("Clone Chip")
        assert set(runner.choices) == {"Clone Chip"}
        runner.choose("Clone Chip")
        runner.choose("Clone Chip")
        assert (runner.hand, runner.credits, runner.clicks) == ([CAMERA], 2, 3)

    def test_may_be_declined(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=[CAMERA] * 2))
        runner.install(CAMERA)
        runner.choose()
        assert (runner.hand, runner.prompt) == ([CAMERA], None)

    def test_a_copy_that_cannot_be_paid_for_is_not_offered(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=["Clone Chip"] * 2, credits=1))
        runner.install("Clone Chip")
        assert (runner.hand, runner.choices) == (["Clone Chip"], [])

    def test_ignores_programs(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=["Leech"] * 2))
        runner.install("Leech")
        assert (runner.hand, runner.prompt) == (["Leech"], None)

    def test_ignores_hardware_that_comes_from_elsewhere(self):
        _, runner = runner_turn(
            Runner(rig=["Bazaar"], hand=["Street Peddler", CAMERA], deck=[CAMERA])
        )
        runner.install("Street Peddler")
        runner.use("Street Peddler")
        runner.choose(CAMERA)
        assert (runner.rig, runner.hand, runner.prompt) == (["Bazaar", CAMERA], [CAMERA], None)

    def with_replicator(self, in_grip, in_stack):
        _, runner = runner_turn(
            Runner(
                rig=["Bazaar", "Technical Writer", "Replicator"],
                hand=[CAMERA] * in_grip,
                deck=[CAMERA] * in_stack + ["Cloak"],
            )
        )
        runner.install(CAMERA)
        return runner

    def test_with_no_copy_in_the_grip_replicator_goes_first_unasked_and_feeds_it(self):
        runner = self.with_replicator(in_grip=1, in_stack=2)
        for _ in range(2):
            assert runner.choices == ["No", "Yes"]
            runner.accept()
            runner.choose(CAMERA)
            assert (runner.hand, runner.choices) == ([CAMERA], [CAMERA])
            runner.choose(CAMERA)
        runner.decline()
        assert (runner.rig.count(CAMERA), runner.clicks, runner.prompt) == (3, 3, None)
        assert runner.card("Technical Writer").counters("credit") == 3

    def test_with_a_copy_in_the_grip_the_order_is_asked_without_technical_writer(self):
        runner = self.with_replicator(in_grip=2, in_stack=0)
        view = Table(referee_of(runner).fork()).view(Viewer.RUNNER)
        assert sorted(view.cards[each.card].id for each in view.prompt.choices) == [
            "bazaar",
            "replicator",
        ]
        runner.choose("Bazaar")
        runner.choose(CAMERA)
        runner.decline()
        runner.decline()
        assert (runner.rig.count(CAMERA), runner.prompt) == (2, None)
        assert runner.card("Technical Writer").counters("credit") == 2


class TestRebirth:
    def reborn(self, identity, *sides, **rest):
        corp, runner = runner_turn(Runner(identity=identity, hand=["Rebirth"], **rest), *sides)
        runner.play("Rebirth")
        return corp, runner

    def test_offers_the_other_identities_of_the_faction_and_leaves_the_game(self):
        _, runner = self.reborn("Silhouette")
        names = {each.partition(":")[0] for each in runner.choices}
        assert {"Leela Patel", "Zahya Sadeghi"} <= names
        assert not names & {"Silhouette", "Nasir Meidan", "The Catalyst", "Blue Sun", "Desperado"}
        runner.choose("Leela Patel")
        assert runner.identity == "Leela Patel: Trained Pragmatist"
        assert (runner.removed, runner.heap) == (["Rebirth"], [])

    def test_base_link_follows_the_identity(self):
        for old, new, links in (
            ("Tāo Salonga", "Nasir Meidan", (0, 1)),
            ("Nasir Meidan", "Tāo Salonga", (1, 0)),
        ):
            _, runner = self.reborn(old)
            before = runner.link
            runner.choose(new)
            assert (before, runner.link) == links

    def test_the_old_ability_stops_and_the_new_one_starts(self):
        corp, runner = self.reborn(
            "Silhouette", Corp(hand=["Offworld Office"], ice={"R&D": ["Ping"]})
        )
        runner.choose("Leela Patel")
        runner.run("HQ")
        runner.steal()
        assert corp.hand == ["Ping"]

    def test_a_first_time_that_came_before_the_switch_still_counts(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": ["Ping"]}), Runner(identity="Leela Patel", hand=["Rebirth"])
        )
        runner.run("HQ")
        runner.finish_run()
        runner.play("Rebirth")
        runner.choose("Silhouette")
        runner.run("HQ")
        runner.go_on()
        assert (runner.prompt, runner.running) == (None, None)

    def test_a_two_sided_identity_arrives_front_up(self):
        _, runner = self.reborn("Esâ Afontov")
        runner.choose("Hoshiko Shiro")
        assert runner.identity == "Hoshiko Shiro: Untold Protagonist"

    def test_with_nobody_to_become_it_still_leaves_the_game(self):
        _, runner = self.reborn("Apex")
        assert (runner.identity, runner.removed) == ("Apex: Invasive Predator", ["Rebirth"])

    def test_lost_to_damage_it_goes_to_the_heap(self):
        _, runner = meet("Tithe", Runner(hand=["Rebirth"]))
        runner.leave_encounter()
        assert (runner.heap, runner.removed) == (["Rebirth"], [])


def test_the_kit_lists_only_bazaar_and_replicator():
    runner = TestBazaar().with_replicator(in_grip=2, in_stack=0)
    assert [each.partition(":")[0] for each in runner.choices] == ["Bazaar", "Replicator"]
