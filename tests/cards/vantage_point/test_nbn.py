from rezzed.cards.vocabulary import Faction, Operation, Sub
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.runs import gets_in, meet, run_on
from tests.engine.props import corp_turn, log, runner_turn

OFFICE = "Offworld Office"
TAKEOVER = "Hostile Takeover"
JUNEBUG = "Project Junebug"


class Wetwork(
    Operation, title="Wetwork", faction=Faction.NBN, printings=(), subtypes=(Sub.BLACK_OPS,), cost=0
):
    pass


def ready(*agendas):
    return {f"Server {n}": [card(each, advancement=4)] for n, each in enumerate(agendas, 1)}


class TestEditorialDivision:
    def with_takeovers(self, *deck):
        return scenario(
            Corp(
                identity="Editorial Division",
                deck=[*deck, *["Hedge Fund"] * 3],
                roots=ready(TAKEOVER, TAKEOVER),
                ice={"HQ": ["Grubber"]},
            ),
            cards=[Wetwork],
        )

    def test_finds_the_three_subtypes_but_no_agenda(self):
        corp, runner = self.with_takeovers("Scapegoat", "Grubber", "Wetwork", "Witch Hunt")
        corp.score(TAKEOVER)
        corp.accept()
        assert corp.choices == ["Grubber", "Scapegoat", "Wetwork"]
        corp.choose("Scapegoat")
        assert corp.hand == ["Scapegoat"]
        assert any("reveals Scapegoat" in line for line in log(runner))

    def test_declining_uses_up_the_turns_first_time_but_not_the_next_turns(self):
        corp, runner = self.with_takeovers("Scapegoat")
        corp.score(TAKEOVER)
        corp.decline()
        corp.score(TAKEOVER)
        assert (corp.bad_publicity, corp.prompt, corp.hand) == (2, None, [])
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Grubber")
        corp.accept()
        corp.choose("Scapegoat")
        assert corp.hand == ["Scapegoat"]


class TestWitchHunt:
    def test_scoring_it_leaves_exactly_three_tags_once_the_actions_are_over(self):
        for tags in (0, 1, 5):
            corp, runner = corp_turn(Corp(roots=ready("Witch Hunt")), Runner(tags=tags))
            corp.score("Witch Hunt")
            assert (corp.bad_publicity, runner.tags) == (1, tags)
            corp.end_turn()
            assert runner.tags == 3

    def test_does_nothing_in_a_later_turn_though_another_agenda_is_scored(self):
        corp, runner = corp_turn(Corp(roots=ready("Witch Hunt", OFFICE)))
        corp.score("Witch Hunt")
        corp.end_turn()
        runner.remove_tag()
        runner.end_turn()
        corp.score(OFFICE)
        corp.end_turn()
        assert (corp.bad_publicity, runner.tags) == (1, 2)

    def test_stealing_it_gives_bad_publicity_and_no_tags(self):
        corp, runner = runner_turn(Corp(hand=["Witch Hunt"]))
        runner.run("HQ")
        runner.steal()
        runner.end_turn()
        corp.end_turn()
        assert (corp.bad_publicity, runner.tags) == (1, 0)


class TestMagistrateRevontulet:
    def at_an_agenda(self, credits, faceup=True):
        _, runner = run_on(
            "HQ",
            Corp(hand=[OFFICE], roots={"Server 1": [card("Magistrate Revontulet", faceup=faceup)]}),
            Runner(credits=credits),
        )
        return runner

    def test_stealing_costs_three(self):
        runner = self.at_an_agenda(3)
        runner.steal()
        assert (runner.credits, runner.points) == (0, 2)

    def test_the_runner_may_leave_the_agenda(self):
        runner = self.at_an_agenda(3)
        runner.leave()
        assert (runner.credits, runner.points) == (3, 0)

    def test_two_credits_are_too_few_unless_it_is_unrezzed(self):
        assert not self.at_an_agenda(2).can.steal()
        assert self.at_an_agenda(2, faceup=False).can.steal()

    def test_each_score_drains_three(self):
        corp, runner = corp_turn(
            Corp(roots={**ready(OFFICE, OFFICE), "Server 3": [rezzed("Magistrate Revontulet")]})
        )
        corp.score(OFFICE)
        assert runner.credits == 2
        corp.score(OFFICE)
        assert runner.credits == 0


class TestNihiloAgent:
    def test_tags_for_three_runner_turns_and_cleans_up_after_only_two(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["Nihilo Agent"]}, bad_publicity=1), Runner(tags=1)
        )
        corp.rez("Nihilo Agent")
        for left in (2, 1):
            corp.end_turn()
            assert corp.card("Nihilo Agent").counters("power") == left
            assert (runner.tags, corp.bad_publicity) == (2, 2)
            runner.end_turn()
            assert (runner.tags, corp.bad_publicity) == (1, 1)
        corp.end_turn()
        assert corp.archives == ["Nihilo Agent"]
        runner.end_turn()
        assert (runner.tags, corp.bad_publicity) == (2, 2)

    def test_removes_bad_publicity_though_the_tag_is_gone(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Nihilo Agent"]}))
        corp.rez("Nihilo Agent")
        corp.end_turn()
        runner.remove_tag()
        runner.end_turn()
        assert (runner.tags, corp.bad_publicity) == (0, 0)

    def test_the_corp_can_let_luana_have_the_bad_publicity_first(self):
        roots = {
            "Server 1": [rezzed("Nihilo Agent", power=2)],
            "Server 2": [rezzed("Luana Campos")],
        }
        corp, runner = runner_turn(Corp(roots=roots, bad_publicity=1), Runner(tags=1))
        runner.end_turn()
        corp.choose("Luana Campos")
        corp.accept()
        assert (corp.credits, corp.bad_publicity, runner.tags) == (8, 0, 0)


class TestGrubber:
    def test_is_a_liability_only_on_a_central(self):
        for server, taken in (("Archives", 1), ("Server 1", 0)):
            corp, runner = runner_turn(Corp(ice={server: ["Grubber"]}))
            runner.run(server)
            corp.rez("Grubber")
            assert corp.bad_publicity == taken

    def test_two_payments_get_through(self):
        _, runner = meet("Grubber", Runner(credits=6))
        runner.accept()
        runner.accept()
        assert gets_in(runner)
        assert runner.credits == 0

    def test_ends_the_run_if_the_second_is_out_of_reach(self):
        _, runner = meet("Grubber")
        runner.accept()
        assert not gets_in(runner)
        assert runner.credits == 2

    def test_ends_the_run_if_declined(self):
        _, runner = meet("Grubber")
        runner.decline()
        assert (runner.running, runner.credits) == (None, 5)


class TestLethe:
    def test_returns_a_card_to_either_end_of_rnd(self):
        for end, place in (("Top", 0), ("Bottom", -1)):
            corp, runner = meet("Lethe", Corp(archives=["Tithe", "Palisade"]))
            corp.choose("Tithe")
            corp.choose(end)
            assert (corp.deck[place], corp.archives, runner.tags) == ("Tithe", ["Palisade"], 0)
            assert not any("Tithe" in line for line in log(runner))

    def test_may_leave_archives_alone_and_still_bounces_a_card(self):
        corp, runner = meet("Lethe", Corp(archives=["Tithe"]), Runner(rig=["Cleaver", "Fall Guy"]))
        corp.choose()
        assert corp.choices == ["Cleaver", "Fall Guy"]
        corp.choose("Cleaver")
        assert (corp.archives, runner.hand) == (["Tithe"], ["Cleaver"])

    def test_breaking_both_subroutines_tags_and_breaking_one_does_not(self):
        _, runner = meet("Lethe", Runner(rig=["Kongamato", "Gbahali"]))
        runner.use("Kongamato")
        assert runner.tags == 0
        runner.use("Gbahali")
        assert runner.tags == 1

    def test_only_bypassing_this_ice_tags(self):
        for ice, tags in ((["Lethe", "Palisade"], 1), (["Palisade", "Lethe"], 0)):
            _, runner = runner_turn(
                Corp(ice={"HQ": [rezzed(each) for each in ice]}), Runner(hand=["Inside Job"])
            )
            runner.play("Inside Job")
            runner.choose("HQ")
            runner.encounter(ice[1])
            assert runner.tags == tags

    def test_fully_breaking_other_ice_does_not_tag(self):
        _, runner = meet(
            "Palisade", Corp(ice={"R&D": [rezzed("Lethe")]}), Runner(rig=["Kongamato"])
        )
        runner.use("Kongamato")
        assert runner.tags == 0


class TestPaywall:
    def test_takes_one_credit_and_asks_for_another(self):
        _, runner = meet("Paywall")
        assert runner.credits == 4
        runner.accept()
        assert gets_in(runner)
        assert runner.credits == 3

    def test_ends_the_run_if_declined(self):
        _, runner = meet("Paywall")
        runner.decline()
        assert (runner.running, runner.credits) == (None, 4)

    def test_the_last_credit_is_lost_before_it_can_be_paid(self):
        _, runner = meet("Paywall", Runner(credits=1))
        assert not gets_in(runner)


class TestFloodTheMarket:
    def test_counts_remotes_with_both_ice_and_a_root_card(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Flood the Market"],
                ice={
                    "HQ": ["Pharos"],
                    "Server 1": ["Tithe", "Tithe"],
                    "Server 2": ["Tithe"],
                    "Server 3": ["Tithe"],
                },
                roots={
                    "HQ": ["Hype Machine"],
                    "Server 1": ["PAD Campaign", "Hype Machine"],
                    "Server 2": ["Hype Machine"],
                    "Server 4": [OFFICE],
                },
            )
        )
        corp.play("Flood the Market")
        assert corp.choices == [OFFICE, "Pharos"]
        corp.choose(OFFICE)
        assert (corp.card(OFFICE).counters("advancement"), corp.clicks, corp.credits) == (2, 1, 2)

    def test_needs_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Flood the Market"], roots=ready(OFFICE), clicks=1))
        assert not corp.can.play("Flood the Market")


class TestScapegoat:
    def played(self, *rig):
        corp, runner = corp_turn(Corp(hand=["Scapegoat"], bad_publicity=3), Runner(rig=rig))
        corp.play("Scapegoat")
        return corp, runner

    def test_the_runner_can_give_up_two_bad_publicity(self):
        corp, runner = self.played("Cleaver")
        runner.choose("bad publicity")
        assert (corp.bad_publicity, runner.rig) == (1, ["Cleaver"])

    def test_or_a_card_that_the_corp_picks(self):
        corp, runner = self.played("Cleaver", "Corroder")
        runner.choose("shuffle")
        corp.choose("Cleaver")
        assert (corp.bad_publicity, runner.rig) == (3, ["Corroder"])
        assert "Cleaver" in runner.deck

    def test_with_nothing_installed_the_runner_can_get_off_free(self):
        corp, runner = self.played()
        runner.choose("shuffle")
        assert corp.bad_publicity == 3
        assert not any("shuffles" in line for line in log(corp))


class TestHypeMachine:
    def test_is_free_to_rez_only_in_the_turn_of_a_score(self):
        corp, runner = corp_turn(
            Corp(credits=0, roots={**ready("Superconducting Hub"), "HQ": ["Hype Machine"] * 2})
        )
        assert not corp.can.rez("Hype Machine")
        corp.score("Superconducting Hub")
        corp.decline()
        corp.rez("Hype Machine")
        corp.end_turn()
        runner.end_turn()
        assert not corp.can.rez("Hype Machine")

    def test_is_free_to_rez_after_a_steal(self):
        corp, runner = runner_turn(Corp(hand=[OFFICE], roots={"Server 1": ["Hype Machine"]}))
        runner.run("HQ")
        runner.steal()
        runner.run("Server 1")
        corp.rez("Hype Machine")
        assert corp.credits == 5

    def test_gives_a_counter_only_to_an_advanceable_card_in_its_root(self):
        corp, _ = corp_turn(
            Corp(
                ice={"Server 1": ["Pharos"]},
                roots={
                    "Server 1": [OFFICE, "Crisium Grid", rezzed("Hype Machine")],
                    "Server 2": [TAKEOVER],
                },
            )
        )
        corp.use("Hype Machine")
        assert corp.choices == [OFFICE]
        corp.choose(OFFICE)
        assert (corp.card(OFFICE).counters("advancement"), corp.archives) == (1, ["Hype Machine"])

    def test_gets_a_beat_before_its_server_is_breached(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [JUNEBUG, rezzed("Hype Machine")]}))
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use("Hype Machine")
        corp.choose(JUNEBUG)
        assert corp.card(JUNEBUG).counters("advancement") == 1
