from rezzed.cards.vocabulary import Act, AdditionalCost, Credits, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import remotes, score
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import agenda, corp_turn, happened, runner_turn


class TestVulnerabilityAudit:
    AUDIT = "Vulnerability Audit"

    def test_cannot_be_scored_until_the_turn_after_it_is_installed(self):
        corp, runner = corp_turn(Corp(hand=[self.AUDIT], clicks=5))
        corp.install(self.AUDIT, "new")
        corp.advance(self.AUDIT, 4)
        assert not corp.can.score(self.AUDIT)
        corp.end_turn()
        runner.end_turn()
        corp.score(self.AUDIT)
        assert corp.points == 3

    def test_installing_another_copy_is_no_bar(self):
        corp, _ = corp_turn(
            Corp(hand=[self.AUDIT], roots={"Server 1": [card(self.AUDIT, advancement=4)]})
        )
        corp.install(self.AUDIT, "new")
        assert corp.can.score(corp.card(self.AUDIT, "Server 1"))


class TestCSRCampaign:
    def test_may_draw_a_card_as_the_corps_turn_begins(self):
        for answer, cards in (("yes", 2), ("no", 1)):
            corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("CSR Campaign")]}))
            corp.end_turn()
            runner.end_turn()
            corp.choose(answer)
            assert len(corp.hand) == cards

    def test_two_copies_ask_for_no_order(self):
        roots = {f"Server {number}": [rezzed("CSR Campaign")] for number in (1, 2)}
        corp, runner = runner_turn(Corp(roots=roots))
        runner.end_turn()
        corp.accept()
        corp.accept()
        assert len(corp.hand) == 3

    def test_may_draw_before_or_after_rnd_is_arranged(self):
        titles = ["CSR Campaign", "Federal Fundraising"]
        roots = remotes(*map(rezzed, titles))
        corp, runner = runner_turn(Corp(roots=roots))
        runner.end_turn()
        assert [each.partition(":")[0] for each in corp.choices] == titles


class TestRime:
    def start(self):
        return runner_turn(
            Corp(
                ice={"R&D": ["Rime", rezzed("Tithe"), rezzed("Palisade")], "HQ": [rezzed("Ping")]}
            ),
            Runner(hand=["Sure Gamble"]),
        )

    def test_the_runner_loses_a_credit(self):
        _, runner = meet("Rime")
        assert gets_in(runner)
        assert runner.credits == 4

    def test_once_rezzed_all_ice_of_its_server_has_one_more_strength(self):
        corp, runner = self.start()
        ice = [corp.card(each) for each in ("Rime", "Tithe", "Palisade", "Ping")]
        runner.run("R&D")
        assert [each.strength for each in ice] == [0, 1, 2, 1]
        corp.rez("Rime")
        assert [each.strength for each in ice] == [1, 2, 3, 1]

    def test_can_be_rezzed_after_it_is_passed(self):
        corp, runner = self.start()
        runner.run("R&D")
        runner.encounter("Tithe")
        corp.rez("Rime")
        assert runner.encountering is None
        runner.encounter("Palisade")
        assert (corp.card("Palisade").strength, runner.credits) == (3, 5)

    def test_but_not_during_an_encounter(self):
        corp, runner = self.start()
        runner.run("R&D")
        runner.encounter("Palisade")
        assert not corp.can.rez("Rime")

    def test_nor_outside_a_run_on_its_server(self):
        corp, runner = self.start()
        runner.run("Archives")
        assert not corp.can.rez("Rime")
        runner.finish_run()
        runner.end_turn()
        assert not corp.can.rez("Rime")


class TestCyberdexSandbox:
    SANDBOX = "Cyberdex Sandbox"

    def scored(self, runner=None):
        return score(self.SANDBOX, 4, runner)

    def test_scoring_may_purge_which_pays_four(self):
        for answer, viruses, credits in (("yes", 0, 9), ("no", 2, 5)):
            corp, runner = self.scored(Runner(rig=[card("Leech", virus=2)]))
            corp.choose(answer)
            assert (runner.card("Leech").counters("virus"), corp.credits) == (viruses, credits)

    def test_pays_with_no_virus_counters_but_only_for_the_first_purge_each_turn(self):
        corp, runner = self.scored()
        corp.accept()
        corp.purge()
        assert corp.credits == 9
        corp.end_turn()
        runner.end_turn()
        corp.purge()
        assert corp.credits == 13

    def test_a_purge_from_before_it_was_scored_was_the_first(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(self.SANDBOX, advancement=4)]}))
        corp.purge()
        corp.score(self.SANDBOX)
        corp.accept()
        assert corp.credits == 5

    def test_does_nothing_for_a_stolen_copy(self):
        corp, _ = corp_turn(Runner(score_area=[self.SANDBOX]))
        corp.purge()
        assert corp.credits == 5


class TestNAPDCordon:
    CORDON = "NAPD Cordon"

    def played(self, credits=10, installed="Offworld Office"):
        corp, runner = corp_turn(
            Corp(
                hand=[self.CORDON] * 2,
                deck=["Hostile Takeover", "Hedge Fund"],
                roots={"Server 1": [card(installed, advancement=2)]},
            ),
            Runner(credits=credits),
        )
        corp.play(self.CORDON)
        return corp, runner

    def test_a_steal_costs_four_and_two_more_for_each_advancement_counter(self):
        for server, left, points in (("R&D", 6, 1), ("Server 1", 2, 2)):
            corp, runner = self.played()
            corp.end_turn()
            runner.run(server)
            runner.steal()
            assert (runner.credits, runner.points) == (left, points)

    def test_the_runner_may_decline_and_cannot_steal_without_the_credits(self):
        for credits in (7, 8):
            corp, runner = self.played(credits)
            corp.end_turn()
            runner.run("Server 1")
            assert runner.can.steal() == (credits == 8)
            runner.leave()
            assert (runner.credits, runner.points) == (credits, 0)

    def test_is_paid_all_at_once_with_an_agendas_own_cost(self):
        corp, runner = self.played(13, agenda(AdditionalCost(Act.STEAL, Credits(5))))
        corp.end_turn()
        runner.run("Server 1")
        runner.steal()
        assert [each.amount for each in happened(runner, facts.CreditsSpent)] == [13]

    def test_bars_other_lockdowns_and_lasts_until_the_corps_next_turn(self):
        corp, runner = self.played()
        assert not corp.can.play(self.CORDON)
        corp.end_turn()
        runner.end_turn()
        assert corp.archives == [self.CORDON]
        corp.end_turn()
        run_through(runner, "Server 1")
        assert (runner.credits, runner.points) == (10, 2)

    def test_with_bellona_it_pays_gamenet_once(self):
        roots = {"Server 1": [card("Bellona", advancement=2)]}
        corp, runner = corp_turn(
            Corp(identity="GameNET", hand=[self.CORDON], roots=roots), Runner(credits=13)
        )
        corp.play(self.CORDON)
        corp.end_turn()
        runner.run("Server 1")
        runner.steal()
        assert (corp.credits, runner.credits, runner.points) == (6, 0, 3)
