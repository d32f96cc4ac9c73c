from rezzed.cards.vocabulary import Tag, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import END, after_runs_on, gets_in, meet, run_through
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


class TestBloodletter:
    def test_the_runner_picks_a_program_or_the_top_two_cards(self):
        rig = ["Cleaver", "Corroder"]
        for picks, heap in ((("program", "Corroder"), ["Corroder"]), (("stack",), [GAMBLE] * 2)):
            _, runner = meet("Bloodletter", Runner(rig=rig))
            for pick in picks:
                runner.choose(pick)
            assert runner.heap == heap

    def test_only_what_can_be_done_in_full_is_a_choice(self):
        for rig, cards, heap in ((["Cleaver"], 1, ["Cleaver"]), ([], 2, [GAMBLE] * 2), ([], 1, [])):
            _, runner = meet("Bloodletter", Runner(rig=rig, deck=[GAMBLE] * cards))
            runner.finish_run()
            assert runner.heap == heap


class TestGraft:
    def test_may_fetch_and_show_up_to_three_cards(self):
        deck = ["Tithe", "Ping", "Sprint", "Pharos"]
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Graft", advancement=5)]}, deck=deck)
        )
        corp.score("Graft")
        assert corp.can.decline()
        corp.accept()
        assert (corp.can.choose(*deck), corp.can.choose("Ping")) == (False, True)
        corp.choose(*deck[:3])
        assert (len(corp.hand), corp.deck, len(happened(runner, facts.Revealed))) == (
            3,
            ["Pharos"],
            3,
        )


class TestHailstorm:
    def test_the_corp_removes_a_card_of_the_heap_and_ends_the_run(self):
        corp, runner = meet("Hailstorm", Runner(heap=["Mayfly", "Cleaver"]))
        corp.choose("Cleaver")
        assert (runner.removed, runner.heap, gets_in(runner)) == (["Cleaver"], ["Mayfly"], False)


class TestHortum:
    def test_can_be_advanced(self):
        corp, _ = corp_turn(Corp(ice={"HQ": ["Hortum"]}))
        assert corp.can.advance("Hortum")

    def test_with_two_counters_gains_one_and_ends_the_run(self):
        corp, runner = meet(rezzed("Hortum", advancement=2))
        assert (gets_in(runner), corp.credits, corp.hand) == (False, 6, [])

    def test_with_three_gains_four_and_fetches_up_to_two_unseen_cards_first(self):
        deck = ["Tithe", "Ping", "Sprint"]
        corp, runner = meet(rezzed("Hortum", advancement=3), Corp(deck=deck))
        assert (corp.can.choose(*deck), corp.can.choose("Ping")) == (False, True)
        corp.choose("Tithe", "Ping")
        assert (corp.credits, corp.deck, corp.card("Ping").known_to) == (9, ["Sprint"], {"corp"})
        assert (len(corp.hand), gets_in(runner)) == (2, False)

    def test_with_three_only_an_ai_cannot_break_it(self):
        for counters in (2, 3):
            _, runner = meet(
                rezzed("Hortum", advancement=counters), Runner(rig=["Mayfly", "Kongamato"])
            )
            for _ in range(3):
                runner.use("Mayfly", "boost")
            runner.use("Kongamato")
            runner.use("Mayfly", "break")
            assert len(runner.unbroken) == (counters == 3)


class TestHunterSeeker:
    def after_a_run_on(self, server):
        return after_runs_on(
            [server],
            Corp(hand=["Hunter Seeker"], archives=["Graft"], ice={"HQ": ["Tithe"]}),
            Runner(rig=["Mayfly"]),
        )

    def test_after_a_steal_two_clicks_trash_any_installed_card(self):
        corp, runner = self.after_a_run_on("Archives")
        corp.play("Hunter Seeker")
        assert corp.choices == ["Mayfly", "Tithe"]
        corp.choose("Mayfly")
        assert (runner.heap, corp.clicks) == (["Mayfly"], 1)

    def test_needs_a_steal(self):
        assert not self.after_a_run_on("R&D")[0].can.play("Hunter Seeker")


class TestIllegalArmsFactory:
    FACTORY = "Illegal Arms Factory"

    def test_gives_a_credit_and_a_card_each_turn(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed(self.FACTORY)]}))
        runner.end_turn()
        assert (corp.credits, len(corp.hand)) == (6, 2)

    def test_gives_a_bad_publicity_only_if_the_runner_trashes_it_rezzed(self):
        for placed, bad_publicity in ((rezzed(self.FACTORY), 1), (self.FACTORY, 0)):
            corp, runner = runner_turn(Corp(roots={"Server 1": [placed]}), Runner(credits=6))
            runner.run("Server 1")
            runner.trash()
            assert corp.bad_publicity == bad_publicity


class TestIllicitSales:
    def test_may_take_a_bad_publicity_and_either_way_pays_three_for_each(self):
        for answer, bad_publicity, credits in (("yes", 3, 14), ("no", 2, 11)):
            roots = {"Server 1": [card("Illicit Sales", advancement=3)]}
            corp, _ = corp_turn(Corp(roots=roots, bad_publicity=2))
            corp.score("Illicit Sales")
            corp.choose(answer)
            assert (corp.bad_publicity, corp.credits) == (bad_publicity, credits)


class TestKPLynn:
    def test_past_the_last_ice_here_the_runner_takes_a_tag_or_ends_the_run(self):
        for pick, tags in (("tag", 1), ("end the run", 0)):
            _, runner = runner_turn(
                Corp(roots={"R&D": [rezzed("K. P. Lynn")]}, ice={"R&D": ["Tithe", "Ping"]})
            )
            run_through(runner, "HQ")
            runner.run("R&D")
            runner.choose(pick)
            assert len(happened(runner, facts.IcePassed)) == 2
            assert (runner.tags, gets_in(runner)) == (tags, bool(tags))


class TestMrStone:
    def test_does_one_meat_damage_for_each_lot_of_tags(self):
        spot = operation(Tag(2), Tag(1))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Mr. Stone")]}, hand=[spot]), grip(4)
        )
        corp.play(spot)
        assert [(each.amount, each.kind) for each in happened(corp, facts.DamageDone)] == [
            (1, "meat")
        ] * 2
        assert len(runner.hand) == 2


class TestArmoredServers:
    ARMORED = "Armored Servers"

    def armored(self, cards, copies=1):
        corp, runner = runner_turn(
            Corp(
                score_area=[card(self.ARMORED, agenda=1)] * copies,
                ice={"R&D": [rezzed("Battlement")]},
            ),
            grip(cards, rig=["Cleaver"]),
        )
        runner.run("R&D")
        corp.wait_for_beat()
        for _ in range(copies):
            corp.use(self.ARMORED)
        return runner

    def test_is_scored_with_a_counter_that_is_only_for_runs(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(self.ARMORED, advancement=4)]}))
        corp.score(self.ARMORED)
        assert (corp.card(self.ARMORED).counters("agenda"), corp.can.use(self.ARMORED)) == (
            1,
            False,
        )

    def test_each_subroutine_and_a_jack_out_cost_a_card_for_that_run(self):
        runner = self.armored(3)
        runner.use("Cleaver", "break")
        for _ in range(2):
            runner.accept()
            runner.choose(GAMBLE)
        assert (len(runner.heap), runner.unbroken) == (2, [])
        runner.jack_out()
        runner.accept()
        assert (runner.hand, runner.running) == ([], None)
        runner.run("R&D")
        runner.use("Cleaver", "break")
        assert runner.can.jack_out()

    def test_with_no_card_to_trash_a_breaker_is_not_paid_for_in_vain(self):
        runner = self.armored(0)
        assert not runner.can.use("Cleaver", "break")
        assert self.armored(1).can.use("Cleaver", "break")

    def test_two_copies_add_up_and_what_cannot_be_paid_for_is_not_broken(self):
        runner = self.armored(3, copies=2)
        runner.use("Cleaver", "break")
        runner.accept()
        runner.choose(GAMBLE, GAMBLE)
        assert (len(runner.hand), runner.unbroken) == (1, [END])
