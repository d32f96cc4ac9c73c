from rezzed.cards.vocabulary import (
    UNREZZED,
    Expose,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, worth
from tests.cards.runs import gets_in, meet, run_into, run_through
from tests.engine.props import (
    corp_turn,
    event,
    happened,
    log,
    runner_turn,
)


class TestCellPortal:
    def test_sends_the_runner_back_through_the_outer_ice_and_derezzes(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe"), rezzed("Cell Portal")]}),
            Runner(hand=["Sure Gamble"] * 3),
        )
        runner.run("R&D")
        runner.decline()
        assert not corp.card("Cell Portal").rezzed
        assert gets_in(runner)
        assert (len(runner.hand), corp.credits) == (1, 7)

    def test_it_derezzes_even_if_the_runner_jacks_out(self):
        corp, runner = meet("Cell Portal")
        runner.accept()
        assert (runner.running, corp.card("Cell Portal").rezzed) == (None, False)

    def test_as_the_outermost_ice_it_is_approached_again_and_can_be_rezzed_again(self):
        corp, runner = meet("Cell Portal")
        runner.decline()
        corp.rez("Cell Portal")
        runner.decline()
        assert corp.credits == 0
        assert gets_in(runner)

    def test_broken_it_stays_rezzed(self):
        corp, runner = meet("Cell Portal", Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        assert gets_in(runner) and corp.card("Cell Portal").rezzed

    def test_met_through_ganked_it_moves_nobody(self):
        """CR 6.2.8c"""
        corp, runner = meet(
            "Cell Portal", Corp(roots={"R&D": ["Ganked!"]}), Runner(rig=["Kongamato"])
        )
        runner.use("Kongamato")
        runner.choose("Ganked!")
        corp.accept()
        runner.decline()
        runner.finish_run()
        assert not corp.card("Cell Portal").rezzed
        assert runner.accessed == ["Ganked!", "Hedge Fund"]
        assert len(happened(runner, facts.IceApproached)) == 1


def run_into_junebug(advancement, credits=5):
    roots = {"Server 1": [card("Project Junebug", advancement=advancement)]}
    return run_into(
        "Server 1", Corp(credits=credits, roots=roots), Runner(hand=["Sure Gamble"] * 5)
    )


class TestProjectJunebug:
    def test_can_be_advanced_unrezzed(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Project Junebug"]}))
        corp.advance("Project Junebug")
        assert corp.card("Project Junebug").counters("advancement") == 1

    def test_a_credit_does_two_net_damage_a_counter_without_a_rez(self):
        corp, runner = run_into_junebug(2)
        corp.accept()
        assert (corp.credits, len(runner.hand)) == (4, 1)
        assert not corp.card("Project Junebug").rezzed
        runner.trash()
        assert corp.archives == ["Project Junebug"]

    def test_three_counters_flatline_a_grip_of_five(self):
        corp, _ = run_into_junebug(3)
        corp.accept()
        assert corp.won == "flatline"

    def test_the_corp_may_decline(self):
        corp, runner = run_into_junebug(2)
        corp.decline()
        assert (corp.credits, len(runner.hand)) == (5, 5)

    def test_a_corp_with_no_credit_can_do_nothing(self):
        corp, runner = run_into_junebug(2, credits=0)
        assert corp.prompt is None
        runner.leave()
        assert len(runner.hand) == 5

    def test_in_rnd_it_has_no_counters_so_the_corp_is_not_told_of_the_access(self):
        corp, runner = runner_turn(Corp(deck=["Project Junebug"]))
        runner.run("R&D")
        runner.go_on()
        assert (corp.prompt, corp.card("Project Junebug").known_to) == (None, {"runner"})


def scout(*roots, credits=5):
    """Silhouette is about to expose a Palisade."""
    corp, runner = runner_turn(
        Corp(credits=credits, ice={"R&D": ["Palisade"]}, roots={"Server 1": roots}),
        Runner(identity="Silhouette"),
    )
    runner.run("HQ")
    runner.choose("Palisade")
    return corp, runner


class TestZaibatsuLoyalty:
    def test_is_rezzed_as_a_card_would_be_exposed_and_stops_it_for_a_credit(self):
        corp, _ = scout("Zaibatsu Loyalty")
        corp.accept()
        corp.use("Zaibatsu Loyalty")
        corp.choose("1[credit]")
        assert (corp.credits, corp.card("Palisade").known_to) == (4, {"corp"})
        assert corp.card("Zaibatsu Loyalty").rezzed

    def test_with_no_credit_it_trashes_itself(self):
        corp, _ = scout(rezzed("Zaibatsu Loyalty"), credits=0)
        corp.use("Zaibatsu Loyalty")
        assert (corp.archives, corp.card("Palisade").known_to) == (["Zaibatsu Loyalty"], {"corp"})

    def test_left_unrezzed_it_stops_nothing_and_stays_secret(self):
        corp, runner = scout("Zaibatsu Loyalty")
        corp.decline()
        assert corp.card("Palisade").known_to == {"corp", "runner"}
        assert not any("Zaibatsu" in line for line in log(runner))

    def test_rezzed_it_need_not_be_used(self):
        corp, _ = scout(rezzed("Zaibatsu Loyalty"))
        corp.choose("pass")
        assert (corp.credits, corp.card("Palisade").known_to) == (5, {"corp", "runner"})

    def test_does_nothing_from_hq(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Palisade"]}, hand=["Zaibatsu Loyalty"]),
            Runner(identity="Silhouette"),
        )
        runner.run("HQ")
        runner.choose("Palisade")
        assert (corp.prompt, corp.card("Palisade").known_to) == (None, {"corp", "runner"})

    def test_one_use_hides_only_one_of_two_cards(self):
        peek = event(Expose(UNREZZED))
        corp, runner = runner_turn(
            Corp(
                credits=0,
                ice={"HQ": ["Palisade", "Tithe"]},
                roots={"Server 1": [rezzed("Zaibatsu Loyalty")]},
            ),
            Runner(hand=[peek]),
        )
        runner.play(peek)
        corp.use("Zaibatsu Loyalty")
        corp.choose("Tithe")
        assert corp.card("Tithe").known_to == {"corp"}
        assert corp.card("Palisade").known_to == {"corp", "runner"}


class TestPersonalEvolution:
    PE = "Jinteki: Personal Evolution"

    def test_each_score_does_a_net_damage(self):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2)}
        corp, runner = corp_turn(Corp(identity=self.PE, roots=roots), grip(3))
        corp.score("Hostile Takeover")
        corp.score("Hostile Takeover")
        assert len(runner.hand) == 1

    def test_a_steal_can_flatline(self):
        corp, runner = runner_turn(Corp(identity=self.PE, hand=["Hostile Takeover"]))
        runner.run("HQ")
        runner.steal()
        assert corp.won == "flatline"

    def test_a_winning_steal_ends_the_game_before_the_damage(self):
        _, runner = runner_turn(
            Corp(identity=self.PE, hand=["Hostile Takeover"]), Runner(score_area=worth(6))
        )
        runner.run("HQ")
        runner.steal()
        assert runner.won == "agenda_points"


class TestNiseiMkII:
    def test_its_one_counter_ends_one_run_at_the_door(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [card("Nisei MK II", advancement=4)]}))
        corp.score("Nisei MK II")
        assert not corp.can.use("Nisei MK II")
        corp.end_turn()
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use("Nisei MK II")
        assert (runner.running, runner.accessed) == (None, [])
        runner.run("R&D")
        assert not corp.can.use("Nisei MK II")

    def test_stolen_it_gets_no_counter(self):
        _, runner = runner_turn(Corp(hand=["Nisei MK II"]))
        runner.run("HQ")
        runner.steal()
        assert runner.card("Nisei MK II").counters("agenda") == 0


class TestSnare:
    def access(self, server, **corp):
        return run_into(server, Corp(**corp), grip(4))

    def test_in_rnd_it_is_revealed_and_four_credits_spring_it(self):
        corp, runner = self.access("R&D", deck=["Snare!"])
        corp.accept()
        assert (corp.credits, runner.tags, len(runner.hand)) == (1, 1, 1)

    def test_it_is_revealed_even_to_a_corp_that_cannot_pay(self):
        corp, runner = self.access("R&D", deck=["Snare!"], credits=3)
        assert (corp.prompt, runner.tags, corp.card("Snare!").known_to) == (
            None,
            0,
            {"corp", "runner"},
        )

    def test_works_in_hq_and_installed_if_the_corp_wants(self):
        corp, runner = self.access("HQ", hand=["Snare!"])
        corp.decline()
        assert (corp.credits, runner.tags, len(runner.hand)) == (5, 0, 4)
        corp, runner = self.access("Server 1", roots={"Server 1": ["Snare!"]})
        corp.accept()
        assert runner.tags == 1

    def test_does_nothing_in_archives(self):
        corp, runner = self.access("Archives", archives=["Snare!"])
        runner.finish_run()
        assert (corp.credits, runner.accessed) == (5, ["Snare!"])


class TestNeuralEmp:
    def test_needs_a_run_in_the_last_turn_even_a_failed_one(self):
        corp, runner = meet("Palisade", Corp(hand=["Neural EMP"] * 2), grip(2))
        runner.finish_run()
        runner.end_turn()
        corp.play("Neural EMP")
        assert len(runner.hand) == 1
        next_turn(corp, runner)
        assert not corp.can.play("Neural EMP")


class TestPrecognition:
    def test_orders_the_top_five_in_secret(self):
        deck = ["Tithe", "Ping", "Enigma", "Hunter", "Chum", "Palisade"]
        corp, _ = corp_turn(Corp(hand=["Precognition"], deck=deck))
        corp.play("Precognition")
        corp.choose("Chum", "Tithe", "Hunter", "Ping", "Enigma")
        assert corp.deck == ["Chum", "Tithe", "Hunter", "Ping", "Enigma", "Palisade"]
        assert (corp.card("Chum").known_to, corp.card("Palisade").known_to) == ({"corp"}, set())


def chum(*inner, rig=(), **elsewhere):
    corp, runner = meet("Chum", Corp(ice={"R&D": inner, **elsewhere}), grip(7, rig=rig))
    runner.leave_encounter()
    return corp, runner


class TestChum:
    def test_the_next_ice_is_stronger_and_hurts_even_if_it_ends_the_run(self):
        corp, runner = chum(rezzed("Palisade"))
        assert corp.card("Palisade").strength == 2
        runner.encounter("Palisade")
        assert (corp.card("Palisade").strength, len(runner.hand)) == (4, 7)
        assert not gets_in(runner)
        assert (corp.card("Palisade").strength, len(runner.hand)) == (2, 4)

    def test_fully_breaking_it_avoids_the_damage_and_later_ice_is_as_usual(self):
        corp, runner = chum(rezzed("Ice Wall"), rezzed("Palisade"), rig=["Cleaver"])
        runner.use("Cleaver", "break")
        runner.encounter("Palisade")
        assert corp.card("Palisade").strength == 2
        runner.finish_run()
        assert len(runner.hand) == 7

    def test_breaking_only_part_of_it_does_not(self):
        _, runner = chum(rezzed("Enigma"), rig=["Kongamato"])
        runner.encounter("Enigma")
        runner.use("Kongamato")
        runner.finish_run()
        assert len(runner.hand) == 4

    def test_unrezzed_ice_is_not_the_next(self):
        corp, runner = chum("Tithe", rezzed("Palisade"))
        runner.encounter("Palisade")
        assert corp.card("Palisade").strength == 4

    def test_jacking_out_escapes_it_for_good(self):
        _, runner = chum(rezzed("Palisade"), HQ=[rezzed("Ice Wall")])
        runner.jack_out()
        run_through(runner, "HQ")
        assert len(runner.hand) == 7

    def test_ice_with_no_subroutines_is_fully_broken(self):
        """CR 6.5.7c"""
        _, runner = chum(rezzed("Tour Guide"))
        assert gets_in(runner) and len(runner.hand) == 7

    def test_bypassed_ice_is_not_even_with_no_subroutines(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Chum"), rezzed("Tour Guide")]}),
            Runner(credits=9, hand=["Femme Fatale"] + ["Sure Gamble"] * 4),
        )
        runner.install("Femme Fatale")
        runner.choose("Tour Guide")
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner) and len(runner.hand) == 1

    def test_an_encounter_nested_in_the_next_is_left_alone(self):
        corp, runner = chum(rezzed("Konjin"), HQ=[rezzed("Tithe")])
        corp.choose(0)
        runner.choose(1)
        corp.choose("Tithe")
        assert (corp.card("Konjin").strength, corp.card("Tithe").strength) == (5, 1)
        runner.leave_encounter()
        assert gets_in(runner) and len(runner.hand) == 6  # Konjin has no subroutines.

    def test_a_second_chum_is_both_the_next_ice_and_new_bait(self):
        corp, runner = chum(rezzed("Chum"), rezzed("Palisade"))
        runner.encounter("Palisade")
        assert (corp.card("Palisade").strength, len(runner.hand)) == (4, 4)
        runner.finish_run()
        assert len(runner.hand) == 1


class TestDataMine:
    def test_does_a_net_damage_and_is_trashed(self):
        corp, runner = meet("Data Mine", grip(2))
        assert gets_in(runner)
        assert (len(runner.hand), corp.archives) == (1, ["Data Mine"])

    def test_broken_it_stays(self):
        corp, runner = meet("Data Mine", Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        assert gets_in(runner) and corp.ice("R&D") == ["Data Mine"]


class TestNeuralKatana:
    def test_does_three_net_damage(self):
        _, runner = meet("Neural Katana", grip(4))
        assert gets_in(runner) and len(runner.hand) == 1


class TestWallOfThorns:
    def test_does_two_net_damage_and_ends_the_run(self):
        _, runner = meet("Wall of Thorns", grip(3))
        assert not gets_in(runner) and len(runner.hand) == 1


class TestAkitaroWatanabe:
    def test_only_ice_of_his_server_is_cheaper(self):
        corp, runner = runner_turn(
            Corp(
                credits=10,
                ice={"HQ": ["Palisade"], "R&D": ["Wall of Static"]},
                roots={"HQ": [rezzed("Akitaro Watanabe"), "Experiential Data"]},
            )
        )
        runner.run("HQ")
        corp.rez("Palisade")
        corp.rez("Experiential Data")
        assert corp.credits == 7
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Wall of Static")
        assert corp.credits == 4
