from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    free,
    log,
    operation,
    resource,
    runner_turn,
)

GAMBLE = "Sure Gamble"
PAD = "PAD Campaign"
BANDS = "Bahia Bands"
EPILOGUE = "Ashen Epilogue"
VALENTINA = "Valentina Ferreira Carvalho"


class TestBahiaBands:
    @staticmethod
    def start(corp=None, hand=(), **runner):
        corp, runner = runner_turn(corp or Corp(), Runner(hand=[BANDS, *hand], **runner))
        runner.play(BANDS)
        runner.choose("R&D")
        runner.go_on()
        return corp, runner

    def test_runs_any_server(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [PAD]}), Runner(hand=[BANDS]))
        runner.play(BANDS)
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 1"]

    def test_draws_2_and_can_then_install_one_of_them_for_1_less(self):
        _, runner = self.start(deck=["Cleaver", GAMBLE, GAMBLE], tags=1)
        runner.choose("draw")
        assert not runner.can.choose("draw")
        runner.choose("install")
        runner.choose("Cleaver")
        assert (runner.rig, runner.hand, runner.credits) == (["Cleaver"], [GAMBLE], 1)
        assert (runner.tags, runner.accessing) == (1, "Hedge Fund")

    def test_removes_1_tag_and_holds_4_credits_for_trash_costs(self):
        corp, runner = self.start(Corp(deck=[PAD]), tags=2)
        runner.choose("tag")
        runner.choose("trash costs")
        assert (runner.tags, runner.card(BANDS).counters("credit")) == (1, 4)
        runner.trash()
        assert (corp.archives, runner.credits) == ([PAD], 3)

    def test_the_credits_pay_for_nothing_else(self):
        _, runner = self.start(hand=["Cleaver", "Smartware Distributor"], credits=2)
        runner.choose("trash costs")
        runner.choose("install")
        assert runner.choices == ["Smartware Distributor"]

    def test_the_credits_are_gone_after_the_run(self):
        _, runner = self.start(Corp(deck=[asset()]), credits=2)
        runner.choose("trash costs")
        runner.choose("draw")
        runner.finish_run()
        runner.run("R&D")
        assert not runner.can.trash()

    def test_a_failed_run_gives_nothing(self):
        _, runner = self.start(Corp(ice={"R&D": [rezzed("Palisade")]}))
        assert (runner.running, runner.prompt, runner.hand) == (None, None, [])


class TestAshenEpilogue:
    def test_shuffles_in_the_grip_and_heap_then_removes_5_and_draws_5(self):
        hand, heap, deck = ["Cleaver"] * 3, ["Carmen"] * 4, [GAMBLE] * 5
        _, runner = runner_turn(
            Runner(hand=[EPILOGUE, *hand], heap=heap, deck=deck, rig=["Mayfly"])
        )
        runner.play(EPILOGUE)
        *removed, last = runner.removed
        assert (len(removed), len(runner.hand), len(runner.deck)) == (5, 5, 2)
        assert sorted(removed + runner.hand + runner.deck) == sorted(hand + heap + deck)
        assert removed != deck
        assert (last, runner.heap, runner.rig) == (EPILOGUE, [], ["Mayfly"])

    def test_with_few_cards_the_removal_comes_first(self):
        _, runner = runner_turn(Runner(hand=[EPILOGUE], deck=[GAMBLE] * 6))
        runner.play(EPILOGUE)
        assert (runner.hand, runner.removed) == ([GAMBLE], [*[GAMBLE] * 5, EPILOGUE])

    def test_does_not_show_the_corp_the_grip(self):
        corp, runner = runner_turn(Runner(hand=[EPILOGUE, "Cleaver"], heap=["Carmen"]))
        runner.play(EPILOGUE)
        (line,) = (each for each in log(corp) if "shuffles" in each)
        assert "Cleaver" not in line


class TestValentinaFerreiraCarvalho:
    @staticmethod
    def install(points, **runner):
        _, runner = runner_turn(
            Corp(score_area=[agenda(points=points)]), Runner(hand=[VALENTINA, "Mayfly"], **runner)
        )
        runner.install(VALENTINA)
        return runner

    def test_gains_1_for_each_removal_however_many_tags(self):
        prop = event(v.RemoveTags(2))
        _, runner = runner_turn(Runner(rig=[VALENTINA], hand=[prop] * 2, tags=3))
        runner.remove_tag()
        assert runner.credits == 4
        runner.play(prop)
        assert runner.credits == 5
        runner.play(prop)
        assert runner.credits == 5

    def test_ignores_tags_that_the_corp_removes(self):
        prop = operation(v.RemoveTags(1))
        corp, runner = corp_turn(Corp(hand=[prop]), Runner(rig=[VALENTINA], tags=1))
        corp.play(prop)
        assert (runner.tags, runner.credits) == (0, 5)

    def test_installed_at_3_points_she_may_gain_2_or_remove_a_tag(self):
        for pick, outcome in (("gain", (5, 2)), ("tag", (4, 1)), ("no", (3, 2))):
            runner = self.install(3, tags=2)
            runner.choose(pick)
            assert ((runner.credits, runner.tags), runner.prompt) == (outcome, None)
            runner.install("Mayfly")
            assert runner.prompt is None

    def test_offers_nothing_at_2_points(self):
        runner = self.install(2, tags=1)
        assert (runner.prompt, runner.credits) == (None, 3)

    def test_offers_nothing_on_the_corps_turn(self):
        prop = resource(free(v.Install(v.IN_GRIP)))
        _, runner = corp_turn(Runner(rig=[prop], hand=[VALENTINA], score_area=[agenda(points=3)]))
        runner.use(prop)
        assert (runner.rig, runner.prompt, runner.credits) == ([prop, VALENTINA], None, 3)
