from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    Trash,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    log,
    operation,
    runner_turn,
)

CONSTRUCT = "Sacrificial Construct"


class TestSacrificialConstruct:
    def test_saves_a_program_or_hardware_from_the_corp(self):
        for title in ("Corroder", "Desperado"):
            corp, runner = corp_turn(
                Corp(hand=["Retribution"]), Runner(tags=1, rig=[title, CONSTRUCT])
            )
            corp.play("Retribution")
            runner.use(CONSTRUCT)
            assert (runner.rig, runner.heap) == ([title], [CONSTRUCT])

    def test_saves_a_program_from_its_own_ability(self):
        _, runner = meet("Whitespace", Runner(credits=20, rig=["Mayfly", CONSTRUCT]))
        runner.use("Mayfly", "break")
        runner.choose("loses")
        runner.leave()
        runner.use(CONSTRUCT)
        assert runner.rig == ["Mayfly"]

    def test_saves_only_one_of_two(self):
        wipe = operation(Trash(INSTALLED & PROGRAM))
        corp, runner = corp_turn(Corp(hand=[wipe]), Runner(rig=["Corroder", "Leech", CONSTRUCT]))
        corp.play(wipe)
        runner.use(CONSTRUCT)
        runner.choose("Leech")
        assert runner.rig == ["Leech"]

    def test_does_not_save_a_resource(self):
        corp, runner = corp_turn(Runner(tags=1, rig=["Bazaar", CONSTRUCT]))
        corp.trash_resource("Bazaar")
        assert (runner.prompt, runner.heap) == (None, ["Bazaar"])

    def test_does_not_save_a_program_in_the_grip(self):
        _, runner = meet("Tithe", Runner(hand=["Corroder"], rig=[CONSTRUCT]))
        runner.finish_run()
        assert runner.heap == ["Corroder"]

    def test_does_not_save_a_card_trashed_as_a_cost(self):
        _, runner = runner_turn(Runner(rig=["Clone Chip", CONSTRUCT], heap=["Leech"]))
        runner.use("Clone Chip")
        assert (runner.prompt, runner.heap) == (None, ["Clone Chip"])

    def test_does_not_save_parasite_when_its_ice_goes(self):
        """CR 1.13.13"""
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Whitespace")]}), Runner(hand=["Parasite"], rig=[CONSTRUCT])
        )
        runner.install("Parasite", on="Whitespace")
        assert (runner.prompt, runner.heap) == (None, ["Parasite"])


TOUCH = "The Personal Touch"


class TestThePersonalTouch:
    def test_goes_only_on_an_installed_icebreaker(self):
        _, runner = runner_turn(Runner(hand=[TOUCH, "Corroder"], rig=["Leech", "Mayfly"]))
        assert not runner.can.install(TOUCH)
        assert not runner.can.install(TOUCH, on="Leech")
        assert not runner.can.install(TOUCH, on="Corroder")
        assert runner.can.install(TOUCH, on="Mayfly")

    def test_each_copy_adds_one_to_its_host_alone(self):
        _, runner = runner_turn(Runner(hand=[TOUCH] * 2, rig=["Corroder", "Cleaver"]))
        runner.install(TOUCH, on="Corroder")
        runner.install(TOUCH, on="Corroder")
        assert (runner.card("Corroder").strength, runner.card("Cleaver").strength) == (4, 3)

    def test_is_trashed_with_its_host(self):
        _, runner = runner_turn(
            Runner(hand=["Leech"], rig=["Corroder", card(TOUCH, on="Corroder")])
        )
        runner.install("Leech", trash=["Corroder"])
        assert runner.heap == ["Corroder", TOUCH]


class TestTinkering:
    def test_a_fracter_breaks_the_sentry_until_the_turn_ends(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe")], "HQ": [rezzed("Whitespace")]}),
            Runner(hand=["Tinkering"], rig=["Cleaver"]),
        )
        printed = corp.card("Tithe").subtypes
        runner.play("Tinkering")
        runner.choose("Tithe")
        assert corp.card("Tithe").subtypes == printed | {"barrier", "code gate", "sentry"}
        assert corp.card("Whitespace").subtypes == {"code gate"}
        runner.run("R&D")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        runner.end_turn()
        assert corp.card("Tithe").subtypes == printed

    def test_unrezzed_ice_stays_secret_and_has_the_subtypes_once_rezzed(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Palisade"]}), Runner(hand=["Tinkering"], rig=["Buzzsaw"])
        )
        runner.play("Tinkering")
        assert not any("Palisade" in line for line in log(runner))
        runner.run("R&D")
        corp.rez("Palisade")
        runner.use("Buzzsaw", "break")
        assert gets_in(runner)

    def test_ice_made_a_barrier_calls_up_paperclip_and_gains_from_cyberwalls(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe")]}, score_area=["Superior Cyberwalls"]),
            Runner(hand=["Tinkering"], heap=["Paperclip"]),
        )
        runner.play("Tinkering")
        runner.run("R&D")
        runner.accept()
        assert (runner.rig, corp.card("Tithe").strength) == (["Paperclip"], 2)
