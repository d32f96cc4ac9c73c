from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import meet, run_through
from tests.engine.props import corp_turn, log, runner_turn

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
        for bid, left in ((1, 3), (0, 1)):
            corp, runner = meet("Aiki", grip(3))
            corp.choose(bid)
            runner.choose(0)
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
