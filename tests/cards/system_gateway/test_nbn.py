from rezzed.cards.vocabulary import (
    THIS,
    UPGRADE,
    Asset,
    Bypass,
    Credits,
    Faction,
    Prevent,
    Resource,
    Span,
    Tag,
    Trash,
    facts,
    paid,
    this,
    when,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.engine.props import runner_turn

RUNNER_STATS = {"faction": Faction.NEUTRAL_RUNNER, "printings": (), "cost": 0}


class Alibi(Resource, title="Alibi", **RUNNER_STATS):
    avoid = paid(Trash(THIS), Prevent(1, "tag"), interrupts=(facts.WouldTag,))


class Mask(Resource, title="Mask", **RUNNER_STATS):
    avoid = when(facts.WouldTag, phrase="On a tag")(Prevent(1, "tag"), first_each=Span.TURN)


class SideDoor(Resource, title="Side Door", **RUNNER_STATS):
    bypass = when(facts.EncounterBegins, phrase="On an encounter")(Bypass())


class Saboteur(Resource, title="Saboteur", **RUNNER_STATS):
    wreck = paid(Credits(0), Trash(UPGRADE))


class Tripwire(Asset, title="Tripwire", faction=Faction.NBN, printings=(), cost=0, trash_cost=0):
    tag = when(facts.Accessed, this, phrase="On access")(Tag(1))


def after_a_successful_run(corp, runner=None, cards=()):
    """The Corp's first action, with the Runner having got into Archives last turn."""
    corp, runner = scenario(corp, runner or Runner(), turn="runner", cards=cards)
    runner.run("Archives")
    runner.finish_run()
    runner.end_turn()
    return corp, runner


class TestRealityPlus:
    def with_two_trails(self, *rig):
        return after_a_successful_run(
            Corp(identity="NBN: Reality Plus", hand=["Public Trail"] * 2, credits=8),
            Runner(rig=rig),
            [Alibi],
        )

    def test_only_the_first_tag_of_a_turn_pays(self):
        corp, runner = self.with_two_trails()
        corp.play("Public Trail")
        corp.choose("gain")
        corp.play("Public Trail")
        assert (runner.tags, corp.credits, corp.prompt, len(corp.hand)) == (2, 2, None, 1)

    def test_may_draw_two_instead(self):
        corp, _ = self.with_two_trails()
        corp.play("Public Trail")
        corp.choose("draw")
        assert (corp.credits, len(corp.hand)) == (4, 4)

    def test_a_prevented_tag_pays_nothing_and_the_next_is_still_the_first(self):
        corp, runner = self.with_two_trails("Alibi")
        corp.play("Public Trail")
        runner.use("Alibi")
        assert (runner.tags, corp.prompt) == (0, None)
        corp.play("Public Trail")
        corp.choose("gain")
        assert corp.credits == 2

    def test_pays_again_in_the_runners_turn_for_a_tag_taken_as_a_cost(self):
        corp, runner = scenario(
            Corp(
                identity="NBN: Reality Plus",
                ice={"HQ": [rezzed("Funhouse")]},
                roots={"Server 1": [card("Tomorrow's Headline", advancement=3)]},
            )
        )
        corp.score("Tomorrow's Headline")
        corp.choose("gain")
        corp.end_turn()
        runner.run("HQ")
        runner.accept()
        corp.choose("gain")
        assert corp.credits == 9

    def test_two_tags_at_once_pay_once(self):
        corp, runner = scenario(
            Corp(
                identity="NBN: Reality Plus",
                roots={"Server 1": ["Offworld Office", rezzed("AMAZE Amusements")]},
            ),
            turn="runner",
        )
        runner.run("Server 1")
        runner.choose("Offworld Office")
        runner.steal()
        runner.leave()
        corp.choose("gain")
        assert (runner.tags, corp.credits, corp.prompt) == (2, 7, None)

    def test_drawing_the_accessed_card_ends_the_access(self):
        corp, runner = scenario(
            Corp(identity="NBN: Reality Plus", deck=["Tripwire", "Tithe"]),
            turn="runner",
            cards=[Tripwire],
        )
        runner.run("R&D")
        corp.choose("draw")
        assert not runner.can.trash()
        assert corp.hand == ["Tripwire", "Tithe"]


class TestTomorrowsHeadline:
    def test_tags_when_scored(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [card("Tomorrow's Headline", advancement=3)]})
        )
        corp.score("Tomorrow's Headline")
        assert runner.tags == 1

    def test_tags_when_stolen_but_not_for_a_later_steal(self):
        _, runner = scenario(Corp(deck=["Tomorrow's Headline", "Offworld Office"]), turn="runner")
        for _ in range(2):
            runner.run("R&D")
            runner.steal()
            assert runner.tags == 1


class TestSpinDoctor:
    def test_draws_two_when_rezzed_and_has_no_other_use_until_then(self):
        corp, _ = scenario(Corp(roots={"Server 1": ["Spin Doctor"]}))
        assert not corp.can.use("Spin Doctor")
        corp.rez("Spin Doctor")
        assert len(corp.hand) == 2

    def test_leaves_the_game_to_shuffle_back_at_most_two_cards(self):
        corp, _ = scenario(
            Corp(
                roots={"Server 1": [rezzed("Spin Doctor")]},
                archives=["Tithe", card("Ping", faceup=True), "Palisade"],
                deck=[],
            )
        )
        corp.use("Spin Doctor")
        assert not corp.can.choose("Tithe", "Ping", "Palisade")
        corp.choose("Tithe", "Ping")
        assert (sorted(corp.deck), corp.archives) == (["Ping", "Tithe"], ["Palisade"])
        assert (corp.removed, corp.clicks) == (["Spin Doctor"], 3)

    def test_shuffles_rnd_even_with_no_card_chosen_or_none_to_choose(self):
        deck = ["Tithe"] * 8 + ["Palisade"] * 8
        for archives in (["Ping"], []):
            corp, _ = scenario(
                Corp(roots={"Server 1": [rezzed("Spin Doctor")]}, archives=archives, deck=deck)
            )
            corp.use("Spin Doctor")
            if archives:
                corp.choose()
            assert corp.deck != deck
            assert sorted(corp.deck) == sorted(deck)

    def test_saves_an_agenda_during_a_run_on_archives(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [rezzed("Spin Doctor")]}, archives=["Offworld Office"]),
            turn="runner",
        )
        runner.run("Archives")
        corp.use("Spin Doctor")
        corp.choose("Offworld Office")
        runner.finish_run()
        assert runner.accessed == []

    def test_is_worth_a_pause_in_runs_on_its_server_archives_and_rnd(self):
        def matters(server):
            roots = {"Server 1": [rezzed("Spin Doctor")], "Server 2": ["Offworld Office"]}
            corp, runner = scenario(Corp(roots=roots), turn="runner")
            if server:
                runner.run(server)
            return corp.can.wait_for_beat()

        servers = (None, "HQ", "Server 2", "Server 1", "Archives", "R&D")
        assert [each for each in servers if matters(each)] == ["Server 1", "Archives", "R&D"]


class TestFunhouse:
    def run(self, **runner):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Funhouse")]}),
            Runner(**runner),
            turn="runner",
            cards=[Alibi, Mask, SideDoor],
        )
        runner.run("R&D")
        runner.go_on()
        return runner

    def test_refusing_the_tag_ends_the_run_before_the_subroutine(self):
        runner = self.run()
        runner.decline()
        assert (runner.tags, runner.running, runner.accessed) == (0, None, [])

    def test_a_tag_gets_in_and_four_credits_avoid_a_second(self):
        runner = self.run()
        runner.accept()
        assert (runner.tags, runner.encountering) == (1, "Funhouse")
        runner.accept()
        runner.finish_run()
        assert (runner.tags, runner.credits, runner.accessed) == (1, 1, ["Hedge Fund"])

    def test_not_paying_means_a_second_tag(self):
        runner = self.run()
        runner.accept()
        runner.decline()
        runner.finish_run()
        assert (runner.tags, runner.credits, runner.accessed) == (2, 5, ["Hedge Fund"])

    def test_three_credits_cannot_avoid_the_second_tag(self):
        runner = self.run(credits=3)
        runner.accept()
        runner.finish_run()
        assert (runner.tags, runner.credits) == (2, 3)

    def test_the_first_tag_cannot_be_chosen_and_then_prevented(self):
        runner = self.run(rig=["Alibi"])
        runner.accept()
        assert (runner.tags, runner.prompt, runner.rig) == (1, None, ["Alibi"])

    def test_a_runner_who_would_have_to_prevent_the_tag_is_stopped(self):
        runner = self.run(rig=["Mask"])
        assert (runner.tags, runner.running, runner.accessed) == (0, None, [])

    def test_bypassing_it_avoids_everything(self):
        runner = self.run(rig=["Side Door"])
        assert (runner.tags, runner.accessing) == (0, "Hedge Fund")

    def test_inside_job_gets_past_before_it_can_ask_for_a_tag(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Funhouse")]}), Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.tags, runner.credits, runner.accessed) == (0, 3, ["Hedge Fund"])


class TestPing:
    def rezzed_by_a_steal_from(self, server):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Ping"]}, hand=["Send a Message"], deck=["Send a Message"]),
            turn="runner",
        )
        runner.run(server)
        runner.steal()
        corp.choose("Ping")
        assert corp.card("Ping").rezzed
        return runner

    def test_tags_once_when_rezzed_and_ends_every_run(self):
        corp, runner = scenario(Corp(ice={"R&D": ["Ping"]}), turn="runner")
        runner.run("R&D")
        corp.rez("Ping")
        assert runner.tags == 1
        runner.finish_run()
        runner.run("R&D")
        runner.finish_run()
        assert (runner.tags, runner.accessed) == (1, [])

    def test_tags_when_rezzed_after_the_runner_has_passed_it(self):
        assert self.rezzed_by_a_steal_from("HQ").tags == 1

    def test_does_not_tag_in_a_run_on_another_server(self):
        assert self.rezzed_by_a_steal_from("R&D").tags == 0

    def test_does_not_tag_outside_a_run(self):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Ping"]}, roots={"Server 1": [card("Send a Message", advancement=5)]})
        )
        corp.score("Send a Message")
        corp.choose("Ping")
        assert (corp.card("Ping").rezzed, runner.tags) == (True, 0)


class TestPredictivePlanogram:
    def played(self, tags, **corp):
        corp, _ = scenario(Corp(hand=["Predictive Planogram"], **corp), Runner(tags=tags))
        corp.play("Predictive Planogram")
        return corp

    def test_gives_credits_or_cards_whether_or_not_the_runner_is_tagged(self):
        for tags in (0, 1):
            for choice, outcome in (("Gain 3", (8, 0)), ("Draw 3", (5, 3))):
                corp = self.played(tags)
                corp.choose(choice)
                assert (corp.credits, len(corp.hand), corp.prompt) == (*outcome, None)

    def test_both_needs_a_tag(self):
        assert not self.played(0).can.choose("both")

    def test_both_can_come_in_either_order(self):
        for order in ("gaining first", "drawing first"):
            corp = self.played(1)
            corp.choose(order)
            assert (corp.credits, len(corp.hand)) == (8, 3)

    def test_the_chosen_order_is_kept(self):
        for order, credits in (("gaining first", 8), ("drawing first", 5)):
            corp = self.played(1, deck=[])  # The draw ends the game.
            corp.choose(order)
            assert corp.credits == credits


class TestPublicTrail:
    def played(self, credits):
        corp, runner = after_a_successful_run(Corp(hand=["Public Trail"]), Runner(credits=credits))
        corp.play("Public Trail")
        return runner

    def test_eight_credits_avoid_the_tag(self):
        runner = self.played(8)
        runner.accept()
        assert (runner.tags, runner.credits) == (0, 0)

    def test_the_runner_may_take_the_tag_instead(self):
        runner = self.played(8)
        runner.decline()
        assert (runner.tags, runner.credits) == (1, 8)

    def test_seven_credits_are_not_enough(self):
        runner = self.played(7)
        assert (runner.tags, runner.credits) == (1, 7)

    def test_cannot_follow_a_failed_run(self):
        corp, runner = scenario(
            Corp(hand=["Public Trail"], ice={"HQ": [rezzed("Palisade")]}), turn="runner"
        )
        runner.run("HQ")
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.play("Public Trail")

    def test_a_success_two_runner_turns_ago_is_too_old(self):
        corp, runner = after_a_successful_run(Corp(hand=["Public Trail"]))
        corp.end_turn()
        runner.end_turn()
        assert not corp.can.play("Public Trail")

    def test_its_tag_pays_reality_plus(self):
        corp, runner = after_a_successful_run(
            Corp(identity="NBN: Reality Plus", hand=["Public Trail"])
        )
        corp.play("Public Trail")
        corp.choose("gain")
        assert (runner.tags, corp.credits) == (1, 3)


class TestAmazeAmusements:
    def steal_beside(self, amaze):
        corp, runner = scenario(
            Corp(roots={"R&D": [amaze]}, deck=["Offworld Office", "Tithe"]), turn="runner"
        )
        runner.run("R&D")
        runner.choose("R&D")
        runner.steal()
        return corp, runner

    def test_gives_two_tags_once_the_run_is_over_and_none_for_the_next_run(self):
        _, runner = self.steal_beside(rezzed("AMAZE Amusements"))
        assert runner.tags == 0
        runner.leave()
        assert runner.tags == 2
        runner.run("R&D")
        runner.finish_run()
        assert runner.tags == 2

    def test_two_steals_still_give_two_tags(self):
        _, runner = scenario(
            Corp(
                roots={"Archives": [rezzed("AMAZE Amusements")]}, archives=["Offworld Office"] * 2
            ),
            turn="runner",
        )
        runner.run("Archives")
        runner.finish_run()
        assert (runner.points, runner.tags) == (4, 2)

    def test_ignores_a_steal_from_another_server(self):
        _, runner = scenario(
            Corp(roots={"HQ": [rezzed("AMAZE Amusements")]}, deck=["Offworld Office"]),
            turn="runner",
        )
        runner.run("R&D")
        runner.steal()
        assert (runner.running, runner.tags) == (None, 0)

    def test_still_tags_in_the_run_in_which_it_is_accessed_and_trashed(self):
        corp, runner = self.steal_beside(rezzed("AMAZE Amusements"))
        runner.trash()
        assert (corp.archives, runner.tags) == (["AMAZE Amusements"], 2)

    def test_does_not_outlast_that_run(self):
        _, runner = scenario(
            Corp(
                roots={"R&D": [rezzed("AMAZE Amusements")]},
                deck=["Nico Campaign", "Offworld Office"],
            ),
            turn="runner",
        )
        runner.run("R&D")
        runner.choose("R&D")
        runner.trash()
        runner.trash()
        runner.run("R&D")
        runner.steal()
        assert (runner.running, runner.tags) == (None, 0)

    def test_gives_nothing_if_it_was_trashed_unrezzed(self):
        _, runner = self.steal_beside("AMAZE Amusements")
        runner.trash()
        assert (runner.running, runner.tags) == (None, 0)

    def test_gives_nothing_if_it_was_trashed_without_being_accessed(self):
        _, runner = scenario(
            Corp(roots={"R&D": [rezzed("AMAZE Amusements")]}, deck=["Offworld Office"]),
            Runner(rig=["Saboteur"]),
            turn="runner",
            cards=[Saboteur],
        )
        runner.run("R&D")
        runner.use("Saboteur")
        runner.steal()
        assert (runner.running, runner.tags) == (None, 0)
