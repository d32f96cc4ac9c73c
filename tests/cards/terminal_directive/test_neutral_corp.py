from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, score
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, happened, runner_turn


class TestEvidenceCollection4:
    def test_is_worth_a_point_less_to_the_runner(self):
        corp, runner = runner_turn(
            Corp(score_area=["Evidence Collection 4"], hand=["Evidence Collection 4"])
        )
        run_through(runner, "HQ")
        assert (corp.points, runner.points) == (2, 1)


class TestHoneyfarm:
    def test_costs_the_runner_a_credit_wherever_it_is_and_is_shown_in_rnd(self):
        corp, runner = runner_turn(Corp(deck=["Honeyfarm"], archives=["Honeyfarm"]))
        run_through(runner, "R&D", "Archives")
        assert (runner.credits, corp.credits) == (3, 5)
        assert "corp" in corp.card("Honeyfarm", at="deck").known_to


class TestIpo:
    def test_gains_thirteen_and_ends_the_action_phase(self):
        corp, runner = corp_turn(Corp(hand=["IPO"], credits=8))
        corp.play("IPO")
        assert (corp.credits, runner.is_active) == (13, True)


class TestLongTermInvestment:
    def test_gains_two_a_turn_and_from_eight_a_click_takes_any_amount(self):
        title = "Long-Term Investment"
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed(title, credit=6)]}))
        assert not corp.can.use(title)
        next_turn(corp, runner)
        corp.use(title)
        assert (corp.can.choose(8), corp.can.choose(9)) == (True, False)
        corp.choose(1)
        assert (corp.credits, corp.clicks, corp.card(title).counters("credit")) == (6, 2, 7)
        assert not corp.can.use(title)


def tags_for_rezzes(title):
    """Of that asset, and then of two pieces of ice."""
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [title]}, ice={"HQ": ["Owl", "Tithe"]}, credits=6)
    )
    runner.run("HQ")
    tags = []
    for each in (title, "Owl", "Tithe"):
        corp.rez(each)
        tags.append(runner.tags)
    return tags


class TestLtTodachine:
    def test_tags_for_each_ice_that_is_rezzed(self):
        assert tags_for_rezzes("Lt. Todachine") == [0, 1, 2]


class TestMachicolationA:
    def test_trashes_two_programs_and_a_hardware_takes_three_credits_and_ends_the_run(self):
        rig = ["Cleaver", "Corroder", "Docklands Pass", "Kongamato"]
        corp, runner = meet("Machicolation A", Runner(rig=rig, credits=3))
        corp.choose("Cleaver")
        assert (runner.rig, runner.credits, gets_in(runner)) == (["Kongamato"], 0, False)

    def test_a_runner_who_cannot_lose_all_three_loses_none(self):
        _, runner = meet("Machicolation A", Runner(credits=2))
        assert (gets_in(runner), runner.credits) == (False, 2)


class TestMachicolationB:
    def test_trashes_two_resources_does_a_net_damage_takes_a_click_and_ends_the_run(self):
        corp, runner = meet("Machicolation B", grip(2, rig=["Cleaver", "Gbahali", "Kongamato"]))
        corp.choose("Gbahali")
        assert (runner.rig, len(runner.hand)) == (["Cleaver"], 1)
        assert (runner.clicks, gets_in(runner)) == (2, False)


class TestPaperTrail:
    def test_a_trace_of_six_trashes_every_connection_and_job(self):
        rig = ["Kati Jones", "Armitage Codebusting", "Kongamato"]
        for spent, left in ((5, ["Kongamato"]), (6, rig)):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [card("Paper Trail", advancement=4)]}),
                Runner(rig=rig, credits=6, hand=["Kati Jones"]),
            )
            corp.score("Paper Trail")
            trace(corp, runner, 0, spent)
            assert (runner.rig, runner.hand) == (left, ["Kati Jones"])


class TestTrojan:
    def test_costs_the_corp_two_credits_and_a_card_and_leaves_the_game(self):
        corp, runner = runner_turn(Corp(deck=["Trojan"], hand=["Tithe"]))
        run_through(runner, "R&D")
        assert (corp.credits, corp.archives, corp.removed) == (3, ["Tithe"], ["Trojan"])
        assert (runner.credits, len(happened(runner, facts.Revealed))) == (5, 1)

    def test_leaves_the_game_even_if_it_is_the_random_card(self):
        corp, runner = runner_turn(Corp(hand=["Trojan"]))
        run_through(runner, "HQ")
        assert (corp.archives, corp.removed) == ([], ["Trojan"])

    def test_does_nothing_in_archives(self):
        corp, runner = runner_turn(Corp(archives=["Trojan"], hand=["Tithe"]))
        run_through(runner, "Archives")
        assert (corp.credits, corp.archives) == (5, ["Trojan"])


class TestWeir:
    def test_the_runner_loses_a_click_and_picks_a_card_to_trash(self):
        _, runner = meet("Weir", Runner(hand=["Mayfly", "Cleaver"]))
        runner.choose("Cleaver")
        assert (runner.clicks, runner.heap, gets_in(runner)) == (2, ["Cleaver"], True)


def is_for_campaigns(id):
    return "only in a campaign" in LIBRARY[id].summary()


def overseen(title, server):
    """Scores it, and takes Archer from R&D to that server. Says where else it could have gone."""
    corp, _ = score(title, 2, Corp(roots={"Server 2": ["PAD Campaign"]}, deck=["Sprint", "Archer"]))
    assert corp.can.decline()
    corp.accept()
    assert corp.choices == ["Archer"]
    corp.choose("Archer")
    allowed = [each for each in ("HQ", "Archives", "Server 2", "new") if corp.can.choose(each)]
    corp.choose(server)
    assert (corp.card("Archer", at=server).rezzed, corp.credits, corp.removed) == (True, 5, [])
    return allowed


class TestCorporateOversightA:
    def test_may_install_and_rez_ice_from_rnd_on_a_remote_for_free(self):
        assert overseen("Corporate Oversight A", "Server 2") == ["Server 2", "new"]

    def test_says_that_the_rest_is_for_campaigns(self):
        assert is_for_campaigns("corporate_oversight_a")


class TestCorporateOversightB:
    def test_may_install_and_rez_ice_from_rnd_on_a_central_for_free(self):
        assert overseen("Corporate Oversight B", "HQ") == ["HQ", "Archives"]

    def test_says_that_the_rest_is_for_campaigns(self):
        assert is_for_campaigns("corporate_oversight_b")


class TestEvidenceCollection:
    def test_says_that_its_ability_is_for_campaigns(self):
        assert is_for_campaigns("evidence_collection")


class TestEvidenceCollection2:
    def test_says_that_its_ability_is_for_campaigns(self):
        assert is_for_campaigns("evidence_collection_2")


class TestEvidenceCollection3:
    def test_says_that_its_ability_is_for_campaigns(self):
        assert is_for_campaigns("evidence_collection_3")


class TestInvestigatorInezDelgadoA:
    INEZ = "Investigator Inez Delgado A"

    def scoring(self, title, *stolen):
        return score(
            title, 5, Corp(roots={"Server 2": [rezzed(self.INEZ)]}), Runner(score_area=stolen)
        )

    def test_may_trade_for_an_agenda_worth_a_point_and_resolves_its_ability(self):
        corp, runner = self.scoring("Water Monopoly", "Offworld Office", "Standoff")
        assert (corp.choices, corp.can.choose()) == (["Offworld Office"], True)
        corp.choose("Offworld Office")
        assert (corp.score_area, corp.credits) == (["Offworld Office"], 12)
        assert runner.score_area == ["Standoff", "Water Monopoly"]

    def test_the_scored_agenda_can_resolve_its_own_ability_first(self):
        corp, runner = self.scoring("Elective Upgrade", "Offworld Office")
        corp.choose("Elective Upgrade")
        corp.choose("Offworld Office")
        assert (runner.card("Elective Upgrade").counters("agenda"), runner.points) == (2, 3)


class TestInvestigatorInezDelgadoA2:
    def robbed(self, *scored, loot="Offworld Office"):
        roots = {"Server 1": [rezzed("Investigator Inez Delgado A 2")]}
        corp, runner = runner_turn(Corp(roots=roots, hand=[loot], score_area=scored))
        runner.run("HQ")
        runner.steal()
        return corp, runner

    def test_may_resolve_the_stolen_agendas_ability_and_must_then_trade_for_it(self):
        corp, runner = self.robbed("Standoff", "Graft")
        assert corp.can.decline()
        corp.accept()
        assert (corp.credits, corp.can.choose()) == (12, False)
        corp.choose("Standoff")
        assert (corp.points, runner.score_area) == (5, ["Standoff"])

    def test_with_nothing_to_trade_the_runner_keeps_it(self):
        corp, runner = self.robbed()
        corp.accept()
        assert (corp.credits, runner.points) == (12, 2)

    def test_an_agenda_with_no_such_ability_can_be_traded_for_and_else_nothing_is_asked(self):
        corp, runner = self.robbed("Standoff", loot="Water Monopoly")
        corp.accept()
        assert (corp.points, runner.points) == (1, 0)
        assert self.robbed(loot="Water Monopoly")[0].prompt is None


class TestLtTodachine2:
    def test_tags_for_each_ice_that_is_rezzed(self):
        assert tags_for_rezzes("Lt. Todachine 2") == [0, 1, 2]

    def test_a_tagged_runner_accesses_one_card_fewer_but_at_least_one(self):
        for tags, interfaces, accesses in ((1, 2, 2), (0, 2, 3), (1, 0, 1)):
            _, runner = runner_turn(
                Corp(roots={"Server 1": [rezzed("Lt. Todachine 2")]}),
                Runner(rig=["R&D Interface"] * interfaces, tags=tags),
            )
            run_through(runner, "R&D")
            assert len(runner.accessed) == accesses

    def test_that_goes_for_a_remote_too(self):
        roots = {"Server 1": [rezzed("Lt. Todachine 2")], "Server 2": ["Graft", "Henry Phillips"]}
        _, runner = runner_turn(Corp(roots=roots), Runner(tags=1))
        runner.run("Server 2")
        runner.choose("Graft")
        runner.finish_run()
        assert runner.accessed == ["Graft"]


class TestNetWatchlist:
    def watched(self, **runner):
        corp, runner = corp_turn(
            Corp(hand=["Net Watchlist"], ice={"R&D": [rezzed("Battlement")]}, deck=["Graft"]),
            Runner(credits=9, **runner),
        )
        corp.play("Net Watchlist")
        corp.end_turn()
        runner.run("R&D")
        runner.encounter("Battlement")
        return corp, runner

    def test_each_use_of_an_icebreaker_costs_two_more_until_a_steal(self):
        corp, runner = self.watched(rig=["Corroder", "Kongamato"])
        runner.use("Kongamato")
        runner.use("Corroder", "boost")
        runner.use("Corroder", "break")
        assert runner.credits == 3
        runner.finish_run()
        assert corp.archives == ["Net Watchlist"]

    def test_an_optional_trigger_is_a_use_too(self):
        _, runner = self.watched(heap=["Paperclip"])
        runner.accept()
        assert (runner.rig, runner.credits) == (["Paperclip"], 3)
