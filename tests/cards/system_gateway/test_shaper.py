from rezzed.cards.vocabulary import (
    AGENDA,
    AccessCard,
    AccessMore,
    Asset,
    Counter,
    Faction,
    Hardware,
    Ice,
    Place,
    Purge,
    Resource,
    Subroutine,
    facts,
    this,
    when,
    when_any_agenda_is_scored_or_stolen,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.engine.props import runner_turn

CORP_STATS = {"faction": Faction.NEUTRAL_CORP, "printings": (), "cost": 0}
RUNNER_STATS = {"faction": Faction.NEUTRAL_RUNNER, "printings": (), "cost": 0}
TAO = "Tāo Salonga"
READY_TO_SCORE = {"Server 1": [card("Offworld Office", advancement=4)]}


class Lure(Ice, title="Lure", strength=0, **CORP_STATS):
    access = Subroutine(AccessCard(AGENDA))


class Antivirus(Asset, title="Antivirus", trash_cost=9, **CORP_STATS):
    purge = when(facts.Accessed, this, phrase="On access")(Purge())


class Shovel(Hardware, title="Shovel", **RUNNER_STATS):
    dig = when(facts.BreachBegins, phrase="On a breach")(AccessMore(1))


class Fan(Resource, title="Fan", **RUNNER_STATS):
    cheer = when_any_agenda_is_scored_or_stolen(Place(1, Counter.CREDIT))


class TestTao:
    def test_may_swap_any_two_ice_after_a_score_and_they_keep_their_faces_and_guests(self):
        corp, runner = scenario(
            Corp(
                ice={"HQ": ["Tithe", "Whitespace"], "R&D": [rezzed("Palisade")]},
                roots=READY_TO_SCORE,
                hand=["Pharos"],
            ),
            Runner(identity=TAO, rig=[card("Botulus", on="Palisade")]),
        )
        corp.score("Offworld Office")
        runner.accept()
        assert runner.choices == ["Palisade", "Tithe", "Whitespace"]
        assert not runner.can.choose("Palisade")
        runner.choose("Palisade", "Whitespace")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Tithe", "Palisade"], ["Whitespace"])
        assert (corp.card("Palisade").rezzed, corp.card("Whitespace").known_to) == (True, {"corp"})
        assert runner.card("Botulus").host == "Palisade"

    def test_is_offered_for_every_steal_and_can_be_declined(self):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Tithe", "Palisade"]}, deck=["Offworld Office"] * 3),
            Runner(identity=TAO),
            turn="runner",
        )
        runner.run("R&D")
        runner.steal()
        runner.decline()
        assert corp.ice("HQ") == ["Tithe", "Palisade"]
        runner.run("R&D")
        runner.steal()
        runner.accept()
        assert corp.ice("HQ") == ["Palisade", "Tithe"]

    def test_is_not_offered_with_only_one_ice(self):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Tithe"]}, roots=READY_TO_SCORE), Runner(identity=TAO)
        )
        corp.score("Offworld Office")
        assert (corp.points, runner.prompt) == (2, None)

    def test_the_runner_goes_along_with_the_ice_being_encountered(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Lure")], "R&D": ["Tithe"]}, roots=READY_TO_SCORE),
            Runner(identity=TAO),
            turn="runner",
            cards=[Lure],
        )
        runner.run("HQ")
        runner.steal()
        runner.accept()
        assert runner.running == "R&D"
        runner.finish_run()
        assert runner.accessed == ["Offworld Office", "Hedge Fund"]


class TestCreativeCommission:
    def test_gains_five_and_loses_a_click(self):
        _, runner = scenario(runner=Runner(hand=["Creative Commission"]), turn="runner")
        runner.play("Creative Commission")
        assert (runner.credits, runner.clicks) == (9, 2)

    def test_can_be_played_with_the_last_click(self):
        _, runner = scenario(runner=Runner(hand=["Creative Commission"], clicks=1), turn="runner")
        runner.play("Creative Commission")
        assert (runner.credits, runner.clicks) == (9, 0)


class TestVRcation:
    def test_draws_four_and_loses_a_click(self):
        _, runner = scenario(runner=Runner(hand=["VRcation"]), turn="runner")
        runner.play("VRcation")
        assert (len(runner.hand), runner.credits, runner.clicks) == (4, 4, 2)

    def test_can_be_played_with_the_last_click(self):
        _, runner = scenario(runner=Runner(hand=["VRcation"], clicks=1), turn="runner")
        runner.play("VRcation")
        assert (len(runner.hand), runner.clicks) == (4, 0)


class TestDZMZOptimizer:
    def test_copies_add_up_in_memory_and_discount(self):
        _, runner = scenario(
            runner=Runner(rig=["DZMZ Optimizer"] * 2, hand=["Unity"], credits=1), turn="runner"
        )
        runner.install("Unity")
        assert (runner.memory_limit, runner.credits) == (6, 0)

    def test_discounts_only_the_first_program_of_each_turn(self):
        corp, runner = scenario(
            runner=Runner(
                rig=["DZMZ Optimizer"], hand=["Telework Contract", *["Unity"] * 3], credits=10
            ),
            turn="runner",
        )
        for title, left in (("Telework Contract", 9), ("Unity", 7), ("Unity", 4)):
            runner.install(title)
            assert runner.credits == left
        runner.end_turn()
        corp.end_turn()
        runner.install("Unity")
        assert runner.credits == 2

    def test_counts_a_program_from_before_it_was_installed_even_one_now_gone(self):
        _, runner = scenario(
            runner=Runner(hand=["Fermenter", "DZMZ Optimizer", "Unity"]), turn="runner"
        )
        runner.install("Fermenter")
        runner.use("Fermenter")
        runner.install("DZMZ Optimizer")
        assert runner.credits == 4
        runner.install("Unity")
        assert runner.credits == 1

    def test_a_free_program_uses_up_the_discount(self):
        _, runner = scenario(
            runner=Runner(rig=["DZMZ Optimizer"], hand=["Marjanah", "Unity"]), turn="runner"
        )
        runner.install("Marjanah")
        runner.install("Unity")
        assert runner.credits == 2

    def test_works_in_the_corps_turn(self):
        corp, runner = scenario(
            Corp(roots=READY_TO_SCORE), Runner(rig=["DZMZ Optimizer", "Pantograph"], hand=["Unity"])
        )
        corp.score("Offworld Office")
        runner.choose("Unity")
        assert runner.credits == 4


class TestPantograph:
    def test_adds_memory_and_replaces_another_console(self):
        _, runner = scenario(runner=Runner(hand=["Pantograph"], rig=["Carnivore"]), turn="runner")
        runner.install("Pantograph")
        assert (runner.rig, runner.memory_limit) == (["Pantograph"], 5)

    def test_a_score_gives_a_credit_that_can_pay_for_one_install_from_the_grip(self):
        corp, runner = scenario(
            Corp(roots=READY_TO_SCORE),
            Runner(
                rig=["Pantograph"],
                hand=["Unity", "Telework Contract", "Conduit", "VRcation"],
                heap=["Leech"],
                credits=2,
            ),
        )
        corp.score("Offworld Office")
        assert runner.choices == ["Telework Contract", "Unity"]
        runner.choose("Unity")
        assert (runner.rig, runner.credits, runner.prompt) == (["Pantograph", "Unity"], 0, None)

    def test_every_steal_gives_a_credit_even_with_the_install_declined(self):
        _, runner = scenario(
            Corp(deck=["Offworld Office"] * 3),
            Runner(rig=["Pantograph"], hand=["Unity"]),
            turn="runner",
        )
        for _ in range(2):
            runner.run("R&D")
            runner.steal()
            runner.choose()
        assert (runner.credits, runner.hand) == (7, ["Unity"])

    def test_asks_even_when_nothing_in_the_grip_can_be_installed(self):
        corp, runner = scenario(
            Corp(roots=READY_TO_SCORE), Runner(rig=["Pantograph"], hand=["VRcation"])
        )
        corp.score("Offworld Office")
        assert runner.prompt is not None
        assert runner.choices == []

    def test_what_it_installs_is_too_late_to_add_accesses_to_this_breach(self):
        _, runner = scenario(
            Corp(deck=["Offworld Office", "Tithe"]),
            Runner(rig=["Pantograph"], hand=["Shovel"]),
            turn="runner",
            cards=[Shovel],
        )
        runner.run("R&D")
        runner.steal()
        runner.choose("Shovel")
        assert (runner.running, runner.accessed) == (None, ["Offworld Office"])

    def test_what_it_installs_is_too_late_to_see_the_score(self):
        corp, runner = scenario(
            Corp(roots=READY_TO_SCORE), Runner(rig=["Pantograph"], hand=["Fan"]), cards=[Fan]
        )
        corp.score("Offworld Office")
        runner.choose("Fan")
        assert (runner.card("Fan").installed, runner.card("Fan").counters("credit")) == (True, 0)

    def test_mystic_maemi_is_too_late_to_see_the_steal(self):
        _, runner = runner_turn(
            Corp(hand=["Offworld Office"]), Runner(rig=["Pantograph"], hand=["Mystic Maemi"])
        )
        runner.run("HQ")
        runner.steal()
        runner.choose("Mystic Maemi")
        maemi = runner.card("Mystic Maemi")
        assert (maemi.installed, maemi.counters("credit")) == (True, 0)


class TestConduit:
    def test_runs_rnd_for_an_extra_access_a_counter_and_grows_only_afterwards(self):
        _, runner = scenario(runner=Runner(rig=[card("Conduit", virus=2)]), turn="runner")
        runner.use("Conduit")
        assert (runner.running, runner.clicks) == ("R&D", 3)
        runner.finish_run()
        runner.accept()
        assert (len(runner.accessed), runner.card("Conduit").counters("virus")) == (3, 3)

    def test_any_other_run_on_rnd_may_grow_it_but_gets_no_extra_access(self):
        _, runner = scenario(runner=Runner(rig=[card("Conduit", virus=2)]), turn="runner")
        for answer in (runner.accept, runner.decline):
            runner.run("R&D")
            runner.finish_run()
            answer()
        assert (len(runner.accessed), runner.card("Conduit").counters("virus")) == (2, 3)

    def test_does_not_grow_from_a_failed_run_or_another_server(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=["Conduit"]), turn="runner"
        )
        runner.use("Conduit")
        runner.finish_run()
        runner.run("HQ")
        runner.finish_run()
        assert (runner.prompt, runner.card("Conduit").counters("virus")) == (None, 0)

    def test_gives_no_extra_access_if_it_is_trashed_on_the_way(self):
        corp, runner = scenario(
            Corp(ice={"R&D": [rezzed("Ballista")]}),
            Runner(rig=[card("Conduit", virus=2)]),
            turn="runner",
        )
        runner.use("Conduit")
        corp.choose("Trash")
        runner.finish_run()
        assert (runner.heap, runner.accessed) == (["Conduit"], ["Hedge Fund"])

    def test_a_purge_during_the_breach_takes_no_access_away(self):
        _, runner = scenario(
            Corp(deck=["Tithe", "Antivirus", "Palisade", "Whitespace"]),
            Runner(rig=[card("Conduit", virus=2)]),
            turn="runner",
            cards=[Antivirus],
        )
        runner.use("Conduit")
        runner.finish_run()
        assert runner.card("Conduit").counters("virus") == 0
        assert runner.accessed == ["Tithe", "Antivirus", "Palisade"]


class TestEchelon:
    def test_has_a_strength_for_each_installed_icebreaker(self):
        _, runner = scenario(
            runner=Runner(rig=["Echelon", "Leech"], hand=["Unity"], heap=["Cleaver"]), turn="runner"
        )
        assert runner.card("Echelon").strength == 1
        runner.install("Unity")
        assert (runner.card("Echelon").strength, runner.card("Unity").strength) == (2, 1)

    def test_pays_three_for_two_strength_and_one_for_a_sentry_subroutine(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Karunā")]}), Runner(rig=["Echelon"]), turn="runner"
        )
        runner.run("HQ")
        runner.encounter("Karunā")
        assert not runner.can.use("Echelon", "break")
        runner.use("Echelon", "boost")
        assert (runner.card("Echelon").strength, runner.credits) == (3, 2)
        runner.use("Echelon", "break")
        runner.choose("jack out")
        assert (len(runner.unbroken), runner.credits) == (1, 1)

    def test_cannot_break_a_code_gate(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Whitespace")]}), Runner(rig=["Echelon"]), turn="runner"
        )
        runner.run("HQ")
        runner.encounter("Whitespace")
        assert not runner.can.use("Echelon", "break")


class TestUnity:
    def test_boosts_only_itself_by_the_number_of_installed_icebreakers(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Diviner")]}),
            Runner(rig=["Unity", "Cleaver", "Leech"], hand=["Carmen"]),
            turn="runner",
        )
        runner.run("HQ")
        runner.encounter("Diviner")
        assert not runner.can.use("Unity", "break_code_gate")
        runner.use("Unity", "boost")
        assert (runner.card("Unity").strength, runner.card("Cleaver").strength) == (3, 3)
        assert runner.credits == 4
        assert runner.can.use("Unity", "break_code_gate")

    def test_pays_one_for_a_code_gate_subroutine_and_cannot_break_a_sentry(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Whitespace"), rezzed("Tithe")]}),
            Runner(rig=["Unity"], credits=10),
            turn="runner",
        )
        runner.run("HQ")
        runner.use("Unity", "break_code_gate")
        runner.choose("end the run")
        assert (len(runner.unbroken), runner.credits) == (1, 9)
        runner.encounter("Tithe")
        assert not runner.can.use("Unity", "break_code_gate")


class TestTeleworkContract:
    def test_pays_out_nine_at_three_a_turn_and_is_then_trashed(self):
        corp, runner = scenario(runner=Runner(hand=["Telework Contract"]), turn="runner")
        runner.install("Telework Contract")
        for credits, clicks in ((7, 2), (10, 3)):
            runner.use("Telework Contract")
            assert (runner.credits, runner.clicks) == (credits, clicks)
            assert not runner.can.use("Telework Contract")
            runner.end_turn()
            corp.end_turn()
        runner.use("Telework Contract")
        assert (runner.credits, runner.heap) == (13, ["Telework Contract"])

    def test_each_copy_can_be_used_once(self):
        _, runner = scenario(
            runner=Runner(rig=[card("Telework Contract", credit=9)] * 2), turn="runner"
        )
        runner.use("Telework Contract")
        runner.use("Telework Contract")
        assert runner.credits == 11
        assert not runner.can.use("Telework Contract")

    def test_is_loaded_with_no_order_asked_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=["Telework Contract", "Sure Gamble"]))
        runner.use("Topan")
        runner.choose("Telework Contract")
        assert (runner.prompt, runner.card("Telework Contract").counters("credit")) == (None, 9)
