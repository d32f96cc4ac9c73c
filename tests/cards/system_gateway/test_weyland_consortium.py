from rezzed.cards.vocabulary import (
    AGENDA,
    Advance,
    DamageType,
    Faction,
    Operation,
    PlayAbility,
    Prevent,
    Resource,
    facts,
    when,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import corp_turn_begins, score
from tests.cards.runs import run_into

RIG = ["Mayfly", "Smartware Distributor", "T400 Memory Diamond", "Verbal Plasticity"]


class Overtime(Operation, title="Overtime", faction=Faction.NEUTRAL_CORP, printings=(), cost=0):
    advance_twice = PlayAbility(Advance(AGENDA), Advance(AGENDA))


class Vest(Resource, title="Vest", faction=Faction.NEUTRAL_RUNNER, printings=(), cost=0):
    absorb = when(facts.WouldDamage, lambda _, event: event.kind is DamageType.MEAT)(
        Prevent(1), says="Each time, prevent 1 meat damage."
    )


class TestBuiltToLast:
    def start(self, **corp):
        roots = {"Server 1": ["Offworld Office"]}
        identity = "Weyland Consortium: Built to Last"
        return scenario(Corp(identity=identity, roots=roots, **corp), cards=[Overtime])[0]

    def test_pays_for_the_first_counter_on_each_card(self):
        corp = self.start(ice={"HQ": ["Pharos"]})
        corp.advance("Offworld Office")
        assert corp.credits == 6
        corp.advance("Offworld Office")
        assert corp.credits == 5
        corp.advance("Pharos")
        assert corp.credits == 6

    def test_placed_counters_pay_nothing_and_spoil_the_next_advance(self):
        corp = self.start(hand=["Seamless Launch"])
        corp.play("Seamless Launch")
        assert corp.credits == 4
        corp.advance("Offworld Office")
        assert (corp.credits, corp.card("Offworld Office").counters("advancement")) == (3, 3)

    def test_an_operation_that_advances_twice_pays_once(self):
        corp = self.start(hand=["Overtime"])
        corp.play("Overtime")
        assert (corp.credits, corp.card("Offworld Office").counters("advancement")) == (7, 2)


class TestAboveTheLaw:
    def scored(self, rig):
        return score("Above the Law", 3, Runner(rig=rig, hand=["Smartware Distributor"]))

    def test_trashes_one_installed_resource_with_no_tag_needed(self):
        corp, runner = self.scored(RIG)
        assert corp.choices == ["Smartware Distributor", "Verbal Plasticity"]
        assert not corp.can.choose(*corp.choices)
        corp.choose("Verbal Plasticity")
        assert runner.heap == ["Verbal Plasticity"]

    def test_the_corp_may_spare_the_only_resource(self):
        corp, runner = self.scored(["Verbal Plasticity"])
        corp.choose()
        assert runner.heap == []

    def test_does_nothing_when_stolen(self):
        corp, runner = scenario(Corp(hand=["Above the Law"]), Runner(rig=RIG), turn="runner")
        runner.run("HQ")
        runner.steal()
        assert (corp.prompt, runner.heap) == (None, [])


class TestClearinghouse:
    def next_turn(self, clearinghouse, **corp):
        return corp_turn_begins(
            Corp(roots={"Server 1": [clearinghouse]}, **corp), Runner(hand=["Sure Gamble"] * 4)
        )

    def test_is_advanced_unrezzed_and_later_trashed_for_that_much_damage(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": ["Clearinghouse"]}), Runner(hand=["Sure Gamble"] * 4)
        )
        corp.advance("Clearinghouse", 3)
        corp.rez("Clearinghouse")
        corp.end_turn()
        assert corp.prompt is None
        runner.end_turn()
        corp.accept()
        assert (corp.archives, len(runner.hand)) == (["Clearinghouse"], 1)

    def test_does_meat_damage_all_together(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [rezzed("Clearinghouse", advancement=3)]}),
            Runner(hand=["Sure Gamble"] * 4, rig=["Vest"]),
            turn="runner",
            cards=[Vest],
        )
        runner.end_turn()
        corp.accept()
        assert len(runner.heap) == 2

    def test_may_be_kept_for_later(self):
        corp, runner = self.next_turn(rezzed("Clearinghouse", advancement=2))
        corp.decline()
        assert (corp.root("Server 1"), len(runner.hand)) == (["Clearinghouse"], 4)

    def test_does_no_damage_with_no_counters(self):
        corp, runner = self.next_turn(rezzed("Clearinghouse"))
        corp.accept()
        assert (corp.archives, len(runner.hand)) == (["Clearinghouse"], 4)

    def test_does_nothing_unrezzed(self):
        corp, runner = self.next_turn(card("Clearinghouse", advancement=2))
        assert (corp.prompt, len(runner.hand)) == (None, 4)

    def test_flatlines_before_the_corp_must_draw_from_an_empty_rnd(self):
        corp, _ = self.next_turn(rezzed("Clearinghouse", advancement=5), deck=[])
        corp.accept()
        assert corp.won == "flatline"


class TestBallista:
    def fire(self, rig):
        return run_into("R&D", Corp(ice={"R&D": [rezzed("Ballista")]}), Runner(rig=rig))

    def test_the_corp_picks_a_program_and_the_run_goes_on(self):
        corp, runner = self.fire([*RIG, "Mayfly"])
        corp.choose("trash")
        assert corp.choices == ["Mayfly", "Mayfly"]
        corp.choose("Mayfly")
        runner.finish_run()
        assert (runner.heap, runner.accessed) == (["Mayfly"], ["Hedge Fund"])

    def test_the_corp_ends_the_run_instead(self):
        corp, runner = self.fire(RIG)
        corp.choose("end the run")
        assert (runner.heap, runner.running, runner.accessed) == ([], None, [])

    def test_with_no_program_the_corp_still_has_both_choices(self):
        corp, _ = self.fire([])
        assert corp.can.choose("end the run")
        assert corp.can.choose("trash")


class TestPharos:
    def test_is_advanced_rezzed_or_not_and_gains_five_strength_once_at_three(self):
        corp, _ = scenario(Corp(ice={"HQ": ["Pharos"], "R&D": [rezzed("Pharos")]}, clicks=5))
        corp.advance(corp.card("Pharos", at="HQ"))
        pharos = corp.card("Pharos", at="R&D")
        strengths = []
        for _ in range(4):
            corp.advance(pharos)
            strengths.append(pharos.strength)
        assert strengths == [5, 5, 10, 10]

    def test_tags_and_ends_the_run_even_with_one_subroutine_broken(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Pharos")]}), Runner(rig=["Mayfly"]), turn="runner"
        )
        runner.run("R&D")
        runner.encounter("Pharos")
        for _ in range(4):
            runner.use("Mayfly", "boost")
        runner.use("Mayfly", "break")
        runner.choose("end the run")
        runner.finish_run()
        assert (runner.tags, runner.accessed) == (1, [])


class TestGovernmentSubsidy:
    def test_turns_ten_credits_into_fifteen(self):
        corp, _ = scenario(Corp(hand=["Government Subsidy"], credits=9))
        assert not corp.can.play("Government Subsidy")
        corp.take_credit()
        corp.play("Government Subsidy")
        assert corp.credits == 15


class TestRetribution:
    def test_needs_a_tag(self):
        corp, _ = scenario(Corp(hand=["Retribution"]), Runner(rig=RIG))
        assert not corp.can.play("Retribution")

    def test_trashes_one_installed_program_or_hardware(self):
        corp, runner = scenario(
            Corp(hand=["Retribution"]), Runner(rig=RIG, hand=["Mayfly"], tags=1)
        )
        corp.play("Retribution")
        assert corp.choices == ["Mayfly", "T400 Memory Diamond"]
        assert not corp.can.choose()
        corp.choose("T400 Memory Diamond")
        assert (runner.heap, runner.tags) == (["T400 Memory Diamond"], 1)


class TestMalapertDataVault:
    DECK = ("Tithe",) * 8 + ("Send a Message",) * 8 + ("Pharos",)

    def scored(self, vault_in="Server 1", deck=DECK):
        roots = {"Server 1": [card("Above the Law", advancement=3)], "Server 2": []}
        roots[vault_in].append(rezzed("Malapert Data Vault"))
        corp, _ = scenario(Corp(roots=roots, deck=deck))
        corp.score("Above the Law")
        if vault_in == "Server 1":
            corp.choose("Malapert Data Vault")
        return corp

    def test_fetches_and_reveals_a_card_that_is_not_an_agenda_and_shuffles(self):
        corp = self.scored()
        corp.accept()
        assert set(corp.choices) == {"Pharos", "Tithe"}
        corp.choose("Pharos")
        assert (corp.hand, corp.card("Pharos").known_to) == (["Pharos"], {"corp", "runner"})
        assert corp.deck != list(self.DECK[:-1])
        assert sorted(corp.deck) == sorted(self.DECK[:-1])

    def test_declining_leaves_rnd_in_order(self):
        corp = self.scored()
        corp.decline()
        assert (corp.hand, corp.deck) == ([], list(self.DECK))

    def test_the_search_goes_ahead_even_if_rnd_is_all_agendas(self):
        corp = self.scored(deck=["Send a Message"])
        corp.accept()
        corp.choose()
        assert (corp.hand, corp.deck) == ([], ["Send a Message"])

    def test_ignores_a_score_from_another_server(self):
        assert self.scored("Server 2").prompt is None

    def test_ignores_a_steal(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": ["Above the Law", rezzed("Malapert Data Vault")]}),
            turn="runner",
        )
        runner.run("Server 1")
        runner.finish_run()
        assert (runner.points, corp.prompt) == (2, None)
