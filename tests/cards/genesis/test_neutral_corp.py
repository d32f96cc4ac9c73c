from rezzed.cards.vocabulary import Credits, Draw, Gain, Order, Sub, facts
from rezzed.engine.decision import PASS, Window
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import score
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    answer,
    asset,
    corp_turn,
    hardware,
    on,
    program,
    referee_of,
    runner_turn,
)
from tests.table.props import let_time_pass, pick
from tests.tables import table_at

LEAD = "False Lead"


class TestFalseLead:
    def test_holds_up_only_the_first_action_and_the_one_with_two_clicks_left(self):
        table, waits = table_at(Corp(score_area=["False Lead"]), turn="runner"), []
        for _ in range(3):
            pick(table, "credit")
            waits.append(table.pause is not None)
            let_time_pass(table)
        assert waits == [True, False, True]

    def test_is_forfeited_to_take_the_last_two_clicks(self):
        corp, runner = runner_turn(Corp(score_area=[LEAD]), Runner(clicks=2))
        corp.use(LEAD)
        assert (runner.clicks, corp.points, corp.removed) == (0, 0, [LEAD])

    def test_is_kept_if_the_runner_has_one_click(self):
        corp, _ = runner_turn(Corp(score_area=[LEAD]), Runner(clicks=1))
        assert not corp.can.use(LEAD)

    def test_two_copies_take_a_whole_turn(self):
        corp, runner = corp_turn(Corp(score_area=[LEAD, LEAD], clicks=0))
        referee = referee_of(corp)
        while (referee.decision.window, referee.decision.seat) != (Window.TURN_START, corp.side):
            answer(referee, PASS)
        answer(referee, next(each.key for each in referee.decision.options if each.card))
        corp.use(LEAD)
        assert (runner.clicks, runner.credits, corp.removed) == (0, 5, [LEAD, LEAD])
        runner.end_turn()
        assert corp.is_active

    def test_does_nothing_once_stolen(self):
        corp, runner = runner_turn(Runner(score_area=[LEAD]))
        assert not corp.can.use(LEAD)
        assert not runner.can.use(LEAD)


class TestDraco:
    def test_credits_spent_as_it_is_rezzed_become_strength(self):
        for spent in (0, 4):
            corp, runner = runner_turn(Corp(ice={"R&D": ["Dracō"]}))
            runner.run("R&D")
            corp.rez("Dracō")
            corp.choose(spent)
            draco = corp.card("Dracō")
            assert (draco.counters("power"), draco.strength, corp.credits) == (
                spent,
                spent,
                4 - spent,
            )

    def test_traces_at_two_to_tag_and_end_the_run(self):
        for spent, outcome in ((1, (False, 1)), (2, (True, 0))):
            corp, runner = meet("Dracō")
            corp.choose(0)
            runner.choose(spent)
            assert (gets_in(runner), runner.tags) == outcome


class TestExecutiveRetreat:
    def test_hq_is_shuffled_away_and_one_click_draws_five_once(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Executive Retreat", advancement=5)]},
                hand=["Tithe", "Ping"],
            )
        )
        corp.score("Executive Retreat")
        assert (corp.hand, len(corp.deck)) == ([], 12)
        corp.use("Executive Retreat")
        assert (len(corp.hand), corp.clicks, corp.can.use("Executive Retreat")) == (5, 2, False)


class TestFreelancer:
    RIG = ("Kongamato", "Gbahali", "Film Critic", "Corroder")

    def test_trashes_up_to_two_resources(self):
        corp, runner = corp_turn(Corp(hand=["Freelancer"]), Runner(tags=1, rig=self.RIG))
        corp.play("Freelancer")
        assert corp.choices == ["Film Critic", "Gbahali", "Kongamato"]
        assert corp.can.choose("Gbahali") and not corp.can.choose(*self.RIG[:3])
        corp.choose("Kongamato", "Gbahali")
        assert runner.rig == ["Film Critic", "Corroder"]

    def test_needs_a_tag(self):
        corp, _ = corp_turn(Corp(hand=["Freelancer"]), Runner(rig=self.RIG))
        assert not corp.can.play("Freelancer")


class TestPrivateContracts:
    def test_seven_clicks_take_fourteen_and_then_it_is_trashed(self):
        corp, _ = corp_turn(Corp(clicks=8, roots={"Server 1": ["Private Contracts"]}))
        corp.rez("Private Contracts")
        for _ in range(7):
            corp.use("Private Contracts")
        assert (corp.credits, corp.clicks, corp.archives) == (16, 1, ["Private Contracts"])


class TestChimera:
    def test_has_one_chosen_subtype_until_the_turns_end_derezzes_it(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Chimera"]}), Runner(rig=["Corroder"]))
        runner.run("R&D")
        corp.rez("Chimera")
        assert corp.choices == ["Barrier", "Code gate", "Sentry"]
        corp.choose("Sentry")
        assert not runner.can.use("Corroder", "break")
        assert not gets_in(runner) and corp.card("Chimera").subtypes == {"mythic", "sentry"}
        runner.end_turn()
        assert not corp.card("Chimera").rezzed
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Chimera")
        corp.choose("Barrier")
        runner.use("Corroder", "break")
        assert gets_in(runner) and corp.card("Chimera").subtypes == {"mythic", "barrier"}

    def test_the_corps_turn_ending_derezzes_it_too(self):
        corp, _ = corp_turn(Corp(ice={"R&D": [rezzed("Chimera")]}))
        corp.end_turn()
        assert not corp.card("Chimera").rezzed


class TestFoxfire:
    def trace(self, spent, *rig):
        corp, runner = corp_turn(Corp(hand=["Foxfire"]), Runner(credits=7, rig=rig))
        corp.play("Foxfire")
        corp.choose(0)
        runner.choose(spent)
        return corp, runner

    def test_trashes_a_virtual_resource_or_any_link(self):
        link = hardware(subtypes=(Sub.LINK,))
        corp, runner = self.trace(
            6, "Kongamato", link, "Film Critic", program(subtypes=(Sub.VIRTUAL,))
        )
        assert corp.choices == ["Kongamato", link]
        corp.choose(link)
        assert runner.heap == [link]

    def test_seven_credits_stop_it(self):
        assert self.trace(7, "Kongamato")[1].rig == ["Kongamato"]


class TestCorporateWar:
    def score(self, credits, *others):
        corp, _ = score(
            "Corporate War",
            4,
            Corp(credits=credits, roots={"Server 2": [rezzed(each) for each in others]}),
        )
        return corp

    def test_seven_credits_gain_seven_and_six_are_lost(self):
        assert (self.score(7).credits, self.score(6).credits) == (14, 0)

    def test_credits_gained_after_the_score_are_too_late_but_can_be_kept(self):
        for first, left in (("gain 2", 0), ("Corporate War", 2)):
            corp = self.score(6, asset(on(facts.Scored)(Gain(2), order=Order.SILENT)))
            corp.choose(first)
            assert corp.credits == left

    def test_credits_spent_after_the_score_still_count(self):
        toll = asset(on(facts.Scored)(Draw(1), cost=Credits(1), order=Order.FIRST))
        roots = {"Server 1": [rezzed(toll)], "Server 2": [card("Corporate War", advancement=4)]}
        corp, _ = corp_turn(Corp(credits=7, roots=roots))
        corp.take_full_control()
        corp.score("Corporate War")
        corp.choose(toll)
        corp.accept()
        assert corp.credits == 13

    def test_repeated_it_goes_by_the_pool_of_that_time(self):
        corp, _ = corp_turn(
            Corp(credits=7, hand=["24/7 News Cycle"], score_area=["Corporate War", "False Lead"])
        )
        corp.play("24/7 News Cycle")
        corp.choose("False Lead")
        assert corp.credits == 14
