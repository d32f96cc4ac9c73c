from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import corp_turn, happened, meat, operation, runner_turn

SKORPIOS = "Skorpios Defense Systems"
GAMBLE = "Sure Gamble"


class TestSkorpios:
    def test_may_let_cards_go_until_it_has_removed_one_that_turn(self):
        corp, runner = runner_turn(Corp(identity=SKORPIOS), Runner(hand=[GAMBLE] * 4))
        runner.play(GAMBLE)
        corp.choose()
        runner.play(GAMBLE)
        corp.choose(GAMBLE)
        runner.play(GAMBLE)
        assert (corp.prompt, runner.heap, runner.removed) == (None, [GAMBLE] * 2, [GAMBLE])
        runner.end_turn()
        corp.end_turn()
        runner.play(GAMBLE)
        assert corp.choices == [GAMBLE]

    def test_sees_all_the_cards_of_one_lot_of_damage_and_removes_one(self):
        blast = operation(meat(2))
        corp, runner = corp_turn(
            Corp(identity=SKORPIOS, hand=[blast]), Runner(hand=["Mayfly", "Cleaver"])
        )
        corp.play(blast)
        assert corp.choices == ["Cleaver", "Mayfly"]
        assert not corp.can.choose("Cleaver", "Mayfly")
        corp.choose("Cleaver")
        assert (runner.heap, runner.removed, corp.prompt) == (["Mayfly"], ["Cleaver"], None)

    def test_a_card_trashed_as_a_cost_still_has_its_effect(self):
        corp, runner = meet("Palisade", Corp(identity=SKORPIOS), Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        corp.choose("Kongamato")
        assert (runner.removed, runner.unbroken) == (["Kongamato"], [])

    def test_is_not_asked_about_a_card_that_is_saved_but_about_its_saviour(self):
        corp, runner = corp_turn(
            Corp(identity=SKORPIOS, hand=["Retribution"]),
            Runner(rig=["Mayfly", "Sacrificial Construct"], tags=1),
        )
        corp.play("Retribution")
        runner.use("Sacrificial Construct")
        assert corp.choices == ["Sacrificial Construct"]
        corp.choose()
        assert (corp.prompt, runner.rig) == (None, ["Mayfly"])

    def test_catches_a_trojan_that_falls_with_its_host_but_not_the_host(self):
        corp, runner = runner_turn(
            Corp(identity=SKORPIOS, ice={"HQ": [rezzed("Whitespace")]}),
            Runner(rig=[card("Chisel", on="Whitespace")]),
        )
        runner.run("HQ")
        runner.go_on()
        assert (corp.archives, corp.choices) == (["Whitespace"], ["Chisel"])

    def test_a_discard_is_not_a_trash(self):
        corp, runner = runner_turn(Corp(identity=SKORPIOS), Runner(hand=[GAMBLE] * 6))
        runner.end_turn()
        runner.choose(GAMBLE)
        assert (corp.prompt, runner.heap) == (None, [GAMBLE])

    def test_cannot_remove_the_employee_strike_that_blanks_it(self):
        corp, runner = runner_turn(
            Corp(identity=SKORPIOS, roots={"Server 1": [card("Offworld Office", advancement=4)]}),
            Runner(hand=["Employee Strike"]),
        )
        runner.play("Employee Strike")
        runner.end_turn()
        corp.score("Offworld Office")
        assert (corp.prompt, runner.heap) == (None, ["Employee Strike"])

    def test_diviner_still_sees_the_cost_of_a_removed_card(self):
        corp, runner = meet("Diviner", Corp(identity=SKORPIOS), Runner(hand=["Mayfly"]))
        corp.choose("Mayfly")
        assert (runner.removed, runner.running) == (["Mayfly"], None)


class TestColossus:
    def test_each_advancement_adds_strength(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Colossus")]}))
        corp.advance("Colossus", 2)
        assert corp.card("Colossus").strength == 6

    def test_with_two_counters_gives_one_tag_and_trashes_a_program(self):
        corp, runner = meet(
            rezzed("Colossus", advancement=2),
            Runner(rig=["Cleaver", "Corroder", "Smartware Distributor"]),
        )
        corp.choose("Cleaver")
        assert (runner.tags, runner.heap, corp.prompt) == (1, ["Cleaver"], None)

    def test_with_three_gives_two_tags_and_trashes_a_resource_at_the_same_time(self):
        rig = ["Cleaver", "Corroder", "Verbal Plasticity", "Smartware Distributor"]
        corp, runner = meet(rezzed("Colossus", advancement=3), Runner(rig=rig))
        corp.choose("Cleaver")
        assert (corp.choices, runner.heap) == (["Smartware Distributor", "Verbal Plasticity"], [])
        corp.choose("Verbal Plasticity")
        assert (runner.tags, runner.heap) == (2, ["Cleaver", "Verbal Plasticity"])
        assert len({each.batch for each in happened(corp, facts.Trashed)}) == 1

    def test_trashes_a_resource_though_there_is_no_program(self):
        _, runner = meet(rezzed("Colossus", advancement=3), Runner(rig=["Verbal Plasticity"]))
        runner.leave_encounter()
        assert runner.heap == ["Verbal Plasticity"]

    def test_loki_counts_its_own_counters(self):
        for own, others, tags, heap in ((0, 3, 1, []), (3, 0, 2, ["Verbal Plasticity"])):
            _, runner = meet(
                rezzed("Loki", advancement=own),
                Corp(ice={"HQ": [rezzed("Colossus", advancement=others)]}),
                Runner(rig=["Verbal Plasticity"]),
            )
            runner.leave_encounter()
            assert (runner.tags, runner.heap) == (tags, heap)
