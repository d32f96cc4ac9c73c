from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    SCORED,
    DamageType,
    Event,
    Faction,
    ForceEncounter,
    Forfeit,
    Modifier,
    Operation,
    PlayAbility,
    Prevent,
    Resource,
    Stat,
    Trash,
    Upgrade,
    facts,
    this,
    top_of_deck,
    when,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip
from tests.cards.runs import run_into
from tests.engine.props import runner_turn

CORP_STATS = {"faction": Faction.NEUTRAL_CORP, "printings": (), "cost": 0}
RUNNER_STATS = {"faction": Faction.NEUTRAL_RUNNER, "printings": ()}


class Variable(Event, title="Variable", cost="X", **RUNNER_STATS):
    pass


class Padding(Resource, title="Padding", cost=0, **RUNNER_STATS):
    def is_net(self, event):
        return event.kind is DamageType.NET

    absorb = when(facts.WouldDamage, is_net, phrase="Each time")(Prevent(1, "net damage"))


class Leak(Resource, title="Leak", cost=0, **RUNNER_STATS):
    mill = when(facts.Scored, phrase="On a score")(Trash(top_of_deck(CORP, 1)))


class Ambusher(Upgrade, title="Ambusher", **CORP_STATS):
    pounce = when(facts.Accessed, this, phrase="On access")(ForceEncounter(ICE))


class WriteOff(Operation, title="Write Off", **CORP_STATS):
    forfeit = PlayAbility(Forfeit())


class Inflation(Upgrade, title="Inflation", **CORP_STATS):
    worth_more = Modifier(Stat.AGENDA_POINTS, 1, of=SCORED)


class TestRestoringHumanity:
    def start(self, **corp):
        return scenario(Corp(identity="Jinteki: Restoring Humanity", **corp))

    def test_pays_one_for_any_number_of_facedown_cards_and_only_on_the_corps_turn(self):
        corp, runner = self.start(archives=["Tithe", "Palisade"])
        corp.end_turn()
        assert corp.credits == 6
        runner.end_turn()
        assert corp.credits == 6

    def test_faceup_cards_and_facedown_cards_elsewhere_pay_nothing(self):
        corp, _ = self.start(archives=[card("Tithe", faceup=True)], ice={"Archives": ["Palisade"]})
        corp.end_turn()
        assert corp.credits == 5

    def test_a_card_just_discarded_counts(self):
        corp, _ = self.start(hand=["Tithe"] * 6)
        corp.end_turn()
        corp.choose("Tithe")
        assert corp.credits == 6

    def test_pays_before_another_trigger_can_take_the_last_facedown_card(self):
        corp, _ = self.start(archives=["Tithe"], score_area=[card("Project Ingatan", agenda=1)])
        corp.end_turn()
        corp.accept()
        corp.choose("Tithe")
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.credits) == (["Tithe"], 6)


class TestLongevitySerum:
    def scored(self, runner=None, **corp):
        roots = {"Server 1": [card("Longevity Serum", advancement=3)]}
        corp, _ = scenario(Corp(roots=roots, **corp), runner or Runner(), cards=[Leak])
        corp.score("Longevity Serum")
        return corp

    def test_trashes_any_number_and_then_at_most_three_go_back_old_or_new(self):
        corp = self.scored(hand=["Tithe"] * 4 + ["Diviner"], archives=["Palisade"], deck=[])
        corp.choose(*["Tithe"] * 4)
        assert not corp.can.choose(*["Tithe"] * 4)
        corp.choose("Tithe", "Tithe", "Palisade")
        assert (corp.hand, corp.archives) == (["Diviner"], ["Tithe"] * 2)
        assert sorted(corp.deck) == ["Palisade", "Tithe", "Tithe"]

    def test_shuffles_back_without_trashing(self):
        corp = self.scored(hand=["Tithe"], archives=["Palisade"], deck=[])
        corp.choose()
        corp.choose("Palisade")
        assert (corp.hand, corp.deck) == (["Tithe"], ["Palisade"])

    def test_is_over_before_the_runners_own_trigger_trashes_a_card(self):
        corp = self.scored(Runner(rig=["Leak"]), archives=["Palisade"])
        assert corp.choices == ["Palisade"]
        corp.choose()
        assert corp.archives == ["Palisade", "Hedge Fund"]

    def test_does_nothing_when_stolen(self):
        corp, runner = scenario(Corp(deck=["Longevity Serum"], hand=["Tithe"]), turn="runner")
        runner.run("R&D")
        runner.steal()
        assert (corp.prompt, runner.running) == (None, None)


class TestUrticaCipher:
    def test_does_two_damage_unrezzed_and_unadvanced_before_it_can_be_trashed(self):
        _, runner = scenario(Corp(roots={"Server 1": ["Urtica Cipher"]}), grip(5), turn="runner")
        runner.run("Server 1")
        runner.go_on()
        assert (runner.accessing, len(runner.hand)) == ("Urtica Cipher", 3)

    def test_is_advanced_unrezzed_for_one_more_damage_each_time(self):
        corp, runner = scenario(Corp(roots={"Server 1": ["Urtica Cipher"]}), grip(5))
        corp.advance("Urtica Cipher", 2)
        corp.end_turn()
        runner.run("Server 1")
        runner.finish_run()
        assert len(runner.hand) == 1

    def test_does_its_damage_once_and_all_together_when_rezzed(self):
        _, runner = scenario(
            Corp(roots={"Server 1": [rezzed("Urtica Cipher", advancement=3)]}),
            Runner(hand=["Sure Gamble"] * 5, rig=["Padding"]),
            turn="runner",
            cards=[Padding],
        )
        runner.run("Server 1")
        runner.finish_run()
        assert len(runner.hand) == 1

    def test_is_harmless_in_hq_rnd_and_archives_and_when_another_card_is_accessed(self):
        copy = ["Urtica Cipher"]
        _, runner = scenario(
            Corp(hand=copy, deck=copy, archives=copy, roots={"Server 1": [rezzed(*copy)]}),
            grip(5),
            turn="runner",
        )
        for server in ("HQ", "R&D", "Archives"):
            runner.run(server)
            runner.finish_run()
        assert (runner.accessed, len(runner.hand)) == (copy * 3, 5)


class TestDiviner:
    def run_holding(self, *hand, rig=()):
        corp, runner = scenario(
            Corp(ice={"R&D": [rezzed("Diviner")]}, hand=["Tithe"]),
            Runner(hand=hand, rig=rig),
            turn="runner",
            cards=[Variable, Padding],
        )
        runner.run("R&D")
        runner.finish_run()
        return corp, runner

    def test_an_odd_play_cost_ends_the_run(self):
        corp, runner = self.run_holding("Sure Gamble", "Sure Gamble")
        assert (runner.heap, runner.accessed, corp.hand) == (["Sure Gamble"], [], ["Tithe"])

    def test_so_does_an_odd_install_cost(self):
        _, runner = self.run_holding("Mayfly")
        assert (runner.heap, runner.accessed) == (["Mayfly"], [])

    def test_costs_of_two_zero_and_x_let_the_run_go_on(self):
        for title in ("T400 Memory Diamond", "Jailbreak", "Variable"):
            _, runner = self.run_holding(title)
            assert (runner.heap, runner.accessed) == ([title], ["Hedge Fund"])

    def test_prevented_damage_lets_the_run_go_on(self):
        _, runner = self.run_holding("Sure Gamble", rig=["Padding"])
        assert (runner.heap, runner.accessed) == ([], ["Hedge Fund"])

    def test_flatlines_a_runner_with_no_cards(self):
        corp, _ = self.run_holding()
        assert corp.won == "flatline"


class TestKaruna:
    def meet(self, **runner):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Karunā")]}),
            Runner(hand=["Sure Gamble"] * 5, **runner),
            turn="runner",
            cards=[Padding],
        )
        runner.run("R&D")
        runner.encounter("Karunā")
        return runner

    def test_the_runner_may_leave_after_the_first_two_damage(self):
        runner = self.meet()
        runner.leave_encounter()
        assert len(runner.hand) == 3
        runner.accept()
        assert (len(runner.hand), runner.running, runner.accessed) == (3, None, [])

    def test_staying_costs_two_more(self):
        runner = self.meet()
        runner.decline()
        runner.finish_run()
        assert (len(runner.hand), runner.accessed) == (1, ["Hedge Fund"])

    def test_both_subroutines_do_net_damage(self):
        runner = self.meet(rig=["Padding"])
        runner.decline()
        assert len(runner.heap) == 2

    def test_breaking_the_first_subroutine_loses_the_way_out(self):
        runner = self.meet(rig=["Mayfly"])
        runner.use("Mayfly", "boost")
        runner.use("Mayfly", "boost")
        runner.use("Mayfly", "break")
        runner.choose("jack out")
        runner.leave_encounter()
        assert (len(runner.hand), runner.prompt) == (3, None)

    def test_jacking_out_in_the_middle_of_a_breach_stops_the_accesses(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Karunā")]}, roots={"R&D": ["Ambusher"]}),
            grip(5),
            turn="runner",
            cards=[Ambusher],
        )
        runner.run("R&D")
        runner.choose("Ambusher")
        runner.accept()
        assert (len(runner.hand), runner.running, runner.accessed) == (3, None, ["Ambusher"])

    def test_so_does_jacking_out_of_an_encounter_from_ganked(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Karunā")]}, roots={"R&D": ["Ganked!"]}), grip(7)
        )
        runner.run("R&D")
        runner.decline()
        runner.choose("Ganked!")
        corp.accept()
        runner.accept()
        assert (len(runner.hand), runner.running, runner.accessed) == (1, None, ["Ganked!"])


class TestHanseiReview:
    def test_gains_ten_and_then_one_other_card_must_be_trashed_facedown(self):
        corp, _ = scenario(Corp(hand=["Hansei Review", "Tithe", "Palisade"]))
        corp.play("Hansei Review")
        assert (corp.credits, corp.choices) == (10, ["Palisade", "Tithe"])
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert (corp.hand, corp.archives) == (["Palisade"], ["Tithe", "Hansei Review"])
        assert not corp.card("Tithe").faceup

    def test_pays_in_full_as_the_only_card_in_hq(self):
        corp, _ = scenario(Corp(hand=["Hansei Review"]))
        corp.play("Hansei Review")
        assert (corp.credits, corp.prompt, corp.archives) == (10, None, ["Hansei Review"])


class TestNeurospike:
    def after_scoring_two_points(self, *upgrades):
        roots = {
            "Server 1": [card("Offworld Office", advancement=4), *upgrades],
            "Server 2": [card("Send a Message", advancement=5)],
        }
        corp, runner = scenario(
            Corp(hand=["Neurospike", "Write Off"], roots=roots),
            grip(5),
            cards=[WriteOff, Inflation],
        )
        corp.score("Offworld Office")
        return corp, runner

    def test_adds_up_the_points_of_this_turns_agendas(self):
        corp, runner = self.after_scoring_two_points()
        corp.score("Send a Message")
        corp.play("Neurospike")
        assert (len(runner.heap), corp.won) == (5, None)

    def test_ignores_an_agenda_from_an_earlier_turn(self):
        corp, runner = self.after_scoring_two_points()
        corp.end_turn()
        runner.end_turn()
        corp.play("Neurospike")
        assert runner.heap == []

    def test_counts_an_agenda_that_has_since_been_forfeited(self):
        corp, runner = self.after_scoring_two_points()
        corp.play("Write Off")
        corp.play("Neurospike")
        assert (corp.points, len(runner.heap)) == (0, 2)

    def test_does_net_damage_all_together(self):
        corp, runner = scenario(
            Corp(hand=["Neurospike"], roots={"Server 1": [card("Offworld Office", advancement=4)]}),
            Runner(hand=["Sure Gamble"] * 2, rig=["Padding"]),
            cards=[Padding],
        )
        corp.score("Offworld Office")
        corp.play("Neurospike")
        assert len(runner.heap) == 1

    def test_counts_points_as_printed(self):
        corp, runner = self.after_scoring_two_points(rezzed("Inflation"))
        corp.play("Neurospike")
        assert (corp.points, len(runner.heap)) == (3, 2)


class TestAnoeticVoid:
    def test_going_before_manegarm_ends_the_run_with_no_toll(self):
        root = [rezzed("Anoetic Void"), rezzed("Manegarm Skunkworks")]
        corp, runner = scenario(Corp(roots={"Server 1": root}, hand=["Sprint"] * 2), turn="runner")
        runner.run("Server 1")
        corp.choose("Anoetic Void")
        corp.accept()
        assert (runner.prompt, runner.running, runner.credits) == (None, None, 5)

    def run(self, server="HQ", hand=("Tithe", "Palisade", "Diviner"), credits=2):
        return run_into(
            server, Corp(roots={"HQ": [rezzed("Anoetic Void")]}, hand=hand, credits=credits)
        )

    def test_two_credits_and_two_cards_from_the_hand_end_the_run(self):
        corp, runner = self.run()
        corp.accept()
        assert corp.choices == ["Diviner", "Palisade", "Tithe"]
        assert not corp.can.choose("Tithe")
        corp.choose("Tithe", "Palisade")
        assert (corp.credits, corp.hand) == (0, ["Diviner"])
        assert (runner.running, runner.accessed) == (None, [])

    def test_the_corp_may_let_the_runner_in(self):
        corp, runner = self.run()
        corp.decline()
        runner.finish_run()
        assert (corp.credits, len(corp.hand), len(runner.accessed)) == (2, 3, 2)

    def test_one_credit_is_not_enough(self):
        corp, runner = self.run(credits=1)
        assert not corp.can.accept()
        assert runner.running == "HQ"

    def test_one_card_is_not_enough_even_with_itself_in_the_root_of_hq(self):
        corp, runner = self.run(hand=["Tithe"])
        assert not corp.can.accept()
        assert runner.running == "HQ"

    def test_leaves_other_servers_alone(self):
        _, runner = self.run("R&D")
        assert runner.accessing == "Hedge Fund"

    def test_rezzed_at_the_last_moment_it_stops_the_run_short_of_success(self):
        corp, runner = scenario(
            Corp(
                ice={"R&D": [rezzed("Whitespace")]},
                roots={"R&D": ["Anoetic Void"]},
                hand=["Tithe"] * 2,
            ),
            Runner(hand=["Jailbreak"], credits=10),
            turn="runner",
        )
        runner.play("Jailbreak")
        runner.choose("R&D")
        runner.encounter("Whitespace")
        corp.rez("Anoetic Void")
        assert not runner.can.jack_out()
        corp.accept()
        assert (runner.running, runner.hand) == (None, [])

    def test_no_order_is_asked_when_it_cannot_be_paid_for(self):
        root = [rezzed("Anoetic Void"), rezzed("Manegarm Skunkworks")]
        for credits, cards in ((1, 2), (2, 1)):
            corp, runner = runner_turn(
                Corp(roots={"Server 1": root}, hand=["Sprint"] * cards, credits=credits)
            )
            runner.run("Server 1")
            runner.choose("5[credit]")
            assert (corp.prompt, runner.running) == (None, "Server 1")
