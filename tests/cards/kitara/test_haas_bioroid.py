from rezzed.cards.vocabulary import REZZED, RUNNER, Derez
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, grip, next_turn, power, score
from tests.cards.runs import END, gets_in, meet, run_into, run_through, trace
from tests.engine.props import corp_turn, log, operation, runner_turn


def after_a_trash(title, runner):
    corp, runner = runner_turn(Corp(hand=[title], roots={"Server 1": ["NGO Front"]}), runner)
    runner.run("Server 1")
    runner.trash()
    runner.end_turn()
    return corp, runner


class TestAsaGroup:
    def position(self):
        hand = ["PAD Campaign", "Tithe", "Prisec", "Offworld Office", "Hedge Fund"]
        corp, _ = corp_turn(Corp(identity="Asa Group", hand=hand, ice={"HQ": ["Pup"]}))
        return corp

    def test_the_turns_first_install_brings_a_second_unseen_to_that_server(self):
        corp = self.position()
        corp.install("Tithe", "new")
        assert corp.choices == ["PAD Campaign", "Prisec"]
        corp.choose("PAD Campaign")
        assert len(corp.choices) == 1
        corp.choose("Server 1")
        assert (corp.root("Server 1"), corp.card("PAD Campaign").known_to) == (
            ["PAD Campaign"],
            {"corp"},
        )
        corp.install("Prisec", "HQ")
        assert corp.prompt is None

    def test_ice_is_paid_for(self):
        corp = self.position()
        corp.install("Prisec", "HQ")
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Pup"], 4)


class TestIkawahProject:
    def test_stealing_takes_a_click_and_two_credits(self):
        _, runner = runner_turn(Corp(hand=["Ikawah Project"]))
        runner.run("HQ")
        runner.steal()
        assert (runner.clicks, runner.credits, runner.points) == (2, 3, 3)

    def test_not_without_either(self):
        for short in (Runner(clicks=1), Runner(credits=1)):
            _, runner = runner_turn(Corp(hand=["Ikawah Project"]), short)
            runner.run("HQ")
            assert not runner.can.steal()


class TestNajja10:
    def test_a_click_breaks_one_of_two_subroutines_that_end_the_run(self):
        _, runner = meet("Najja 1.0")
        runner.use("Najja 1.0")
        assert (runner.clicks, runner.unbroken) == (2, [END])
        assert not gets_in(runner)


class TestNightdancer:
    def test_each_subroutine_takes_a_click_if_it_can_and_gives_one_for_a_turn(self):
        for clicks, left in ((4, 1), (1, 0)):
            corp, runner = meet("Nightdancer", Runner(clicks=clicks))
            runner.finish_run()
            assert runner.clicks == left
            runner.end_turn()
            assert corp.clicks == 5
        next_turn(corp, runner)
        assert corp.clicks == 3


class TestJinjaCityGrid:
    def position(self, *deck):
        corp, _ = corp_turn(
            Corp(
                roots={"HQ": [rezzed("Jinja City Grid")]},
                ice={"HQ": ["Pup"] * 4},
                hand=["Anonymous Tip", "Palisade"],
                deck=deck,
            )
        )
        return corp

    def test_each_drawn_ice_may_be_shown_and_installed_here_for_four_less(self):
        corp = self.position("Tithe", "PAD Campaign", "Enigma")
        corp.play("Anonymous Tip")
        assert corp.choices == ["Enigma", "Tithe"]
        for title in ("Enigma", "Tithe"):
            corp.choose(title)
            corp.choose()  # No ice is trashed first.
        corp.choose()
        assert (corp.ice("HQ")[:2], corp.credits) == (["Tithe", "Enigma"], 4)
        assert corp.hand == ["Palisade", "PAD Campaign"]
        assert any("reveals Enigma" in line for line in log(corp, RUNNER))

    def test_it_asks_whatever_is_drawn(self):
        for title in ("Tithe", "Hedge Fund"):
            corp = self.position(title)
            corp.draw()
            corp.choose()
            assert corp.hand[-1] == title

    def test_ice_drawn_as_the_run_begins_is_approached(self):
        corp, runner = runner_turn(
            Corp(
                roots={"HQ": [rezzed("Jinja City Grid")]},
                score_area=["Advanced Concept Hopper"],
                deck=["Ice Wall"],
            )
        )
        runner.run("HQ")
        corp.choose("draw")
        corp.choose("Ice Wall")
        corp.rez("Ice Wall")
        assert not gets_in(runner)


class TestKuwinda:
    def turn_begins(self):
        return corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Kuwinda K4H1U3", power=2)]}), grip(1)
        )

    def test_a_successful_trace_does_core_damage_and_trashes_it(self):
        corp, runner = self.turn_begins()
        corp.accept()
        trace(corp, runner, 0, 1)
        assert (runner.hand_size, corp.archives) == (4, ["Kuwinda K4H1U3"])

    def test_a_failed_one_adds_a_counter(self):
        corp, runner = self.turn_begins()
        corp.accept()
        trace(corp, runner, 0, 2)
        assert (runner.hand_size, power(corp, "Kuwinda K4H1U3")) == (5, 3)

    def test_may_be_declined(self):
        corp, _ = self.turn_begins()
        corp.decline()
        assert (power(corp, "Kuwinda K4H1U3"), corp.prompt) == (2, None)


class TestNextSapphire:
    def test_draws_recovers_and_shuffles_in_up_to_one_per_rezzed_next_ice(self):
        corp, _ = meet(
            "NEXT Sapphire",
            Corp(
                ice={"HQ": [rezzed("NEXT Bronze"), "NEXT Silver", rezzed("Tithe")]},
                archives=["Pup", "Enigma", "Palisade"],
            ),
        )
        assert not corp.can.choose(3)
        corp.choose(2)
        assert not corp.can.choose("Pup", "Enigma", "Palisade")
        corp.choose("Pup", "Enigma")
        assert not corp.can.choose("Hedge Fund", "Hedge Fund", "Pup")
        corp.choose("Pup")
        assert (sorted(corp.hand), len(corp.deck)) == (["Enigma", "Hedge Fund", "Hedge Fund"], 9)


class TestMalia:
    def test_blanks_a_non_virtual_resource_while_she_is_rezzed(self):
        rig = ["Access to Globalsec", "Decoy", "Ice Carver", "Mimic"]
        corp, runner = corp_turn(Corp(roots={"Server 1": ["Malia Z0L0K4"]}), Runner(rig=rig))
        corp.rez("Malia Z0L0K4")
        assert corp.choices == ["Access to Globalsec", "Decoy"]
        corp.choose("Access to Globalsec")
        corp.end_turn()
        assert runner.link == 0
        runner.run("Server 1")
        runner.trash()
        assert runner.link == 1

    def test_a_new_rez_makes_a_new_choice(self):
        derez = operation(Derez(REZZED))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["Malia Z0L0K4"]}, hand=[derez]),
            Runner(rig=["Access to Globalsec", "Public Sympathy"]),
        )
        corp.rez("Malia Z0L0K4")
        corp.choose("Access to Globalsec")
        corp.play(derez)
        corp.rez("Malia Z0L0K4")
        corp.choose("Public Sympathy")
        assert (runner.link, runner.hand_size) == (1, 5)

    def test_what_the_resource_hosts_stays(self):
        rig = ["Off-Campus Apartment", card("Kati Jones", on="Off-Campus Apartment", credit=3)]
        for title in ("Off-Campus Apartment", "Kati Jones"):
            corp, runner = corp_turn(Corp(roots={"Server 1": ["Malia Z0L0K4"]}), Runner(rig=rig))
            corp.rez("Malia Z0L0K4")
            corp.choose(title)
            kati = runner.card("Kati Jones")
            assert (kati.host, kati.counters("credit")) == ("Off-Campus Apartment", 3)


class TestKillSwitch:
    def position(self, *deck):
        corp, runner = corp_turn(
            Corp(
                hand=["Kill Switch"],
                deck=deck,
                roots={"Server 1": [card("Hostile Takeover", advancement=2)]},
            ),
            grip(2),
        )
        corp.play("Kill Switch")
        return corp, runner

    def test_a_score_brings_a_trace_for_core_damage(self):
        for link, size in ((2, 4), (3, 5)):
            corp, runner = self.position()
            corp.score("Hostile Takeover")
            trace(corp, runner, 0, link)
            assert runner.hand_size == size

    def test_so_does_an_agenda_in_rnd_which_is_shown(self):
        corp, runner = self.position("Offworld Office")
        corp.end_turn()
        runner.run("R&D")
        runner.go_on()
        assert any("reveals Offworld Office" in line for line in log(corp))
        trace(corp, runner)
        runner.steal()
        assert (runner.hand_size, corp.archives) == (4, ["Kill Switch"])

    def test_other_cards_do_not(self):
        corp, runner = self.position("Tithe")
        corp.end_turn()
        run_through(runner, "R&D")
        assert not any("Tithe" in line for line in log(corp))


class TestTempus:
    def sprung(self, clicks, link):
        corp, runner = run_into("R&D", Corp(deck=["Tempus"]), grip(1, clicks=clicks))
        assert any("reveals Tempus" in line for line in log(corp))
        trace(corp, runner, 0, link)
        return runner

    def test_the_runner_picks_two_clicks_or_core_damage(self):
        for pick, after in (("lose", (0, 5)), ("damage", (2, 4))):
            runner = self.sprung(3, 2)
            runner.choose(pick)
            assert (runner.clicks, runner.hand_size) == after

    def test_one_click_leaves_no_choice_but_to_beat_the_trace(self):
        for link, size in ((2, 4), (3, 5)):
            runner = self.sprung(2, link)
            assert (runner.clicks, runner.hand_size) == (1, size)

    def test_not_in_archives(self):
        _, runner = runner_turn(Corp(archives=["Tempus"]))
        runner.run("Archives")
        assert gets_in(runner)


class TestRemoteEnforcement:
    def finding(self, title):
        corp, _ = score(
            "Remote Enforcement",
            4,
            Corp(ice={"Server 1": ["Pup"]}, deck=["Hedge Fund", "Tollbooth", "Archer"]),
        )
        corp.accept()
        assert corp.choices == ["Archer", "Tollbooth"]
        corp.choose(title)
        assert not corp.can.choose("HQ")
        corp.choose("Server 1")
        corp.choose()
        return corp

    def test_installs_ice_on_a_remote_at_its_cost_and_rezzes_it_for_free(self):
        corp = self.finding("Tollbooth")
        assert (corp.credits, corp.card("Tollbooth").rezzed) == (4, True)

    def test_archer_stays_unrezzed_without_a_forfeit_and_is_shown(self):
        corp = self.finding("Archer")
        corp.decline()
        assert (corp.points, corp.card("Archer").rezzed) == (2, False)
        assert any("reveals Archer" in line for line in log(corp, RUNNER))


class TestKamali10:
    def test_a_resource_hardware_and_a_program_stand_in_for_core_damage(self):
        rig = ["Decoy", "Akamatsu Mem Chip", "Corroder"]
        _, runner = meet("Kamali 1.0", Runner(rig=rig[::-1]))
        for _ in rig:
            runner.accept()
        assert (runner.heap, runner.hand_size) == (rig, 5)

    def test_a_click_breaks_one_and_the_others_do_damage(self):
        _, runner = meet("Kamali 1.0", grip(3, rig=["Corroder"]))
        runner.use("Kamali 1.0")
        runner.choose("resource")
        runner.decline()
        assert (runner.clicks, runner.hand_size, runner.rig) == (2, 3, ["Corroder"])


class TestWardenFatuma:
    def test_rezzed_bioroid_ice_first_takes_a_click(self):
        corp, runner = meet(
            "Eli 1.0",
            Corp(
                roots={"Server 1": [rezzed("Warden Fatuma")]},
                ice={"HQ": [rezzed("Ice Wall"), "Najja 1.0"]},
            ),
        )
        assert not gets_in(runner)
        assert runner.clicks == 2
        assert (corp.card("Ice Wall").subroutines, corp.card("Najja 1.0").subroutines) == (
            [END],
            [END] * 2,
        )

    def test_the_newer_of_her_and_wetwork_refit_comes_first(self):
        for is_newer, first in ((True, "[click]"), (False, "core damage")):
            warden = card("Warden Fatuma", faceup=not is_newer)
            corp, _ = corp_turn(
                Corp(
                    roots={"Server 1": [warden]},
                    ice={"HQ": [rezzed("Eli 1.0")]},
                    hand=["Wetwork Refit"],
                )
            )
            corp.play("Wetwork Refit")
            if is_newer:
                corp.rez("Warden Fatuma")
            assert first in corp.card("Eli 1.0").subroutines[0]

    def test_loki_has_hers_twice_if_it_copies_a_bioroid(self):
        corp, _ = meet(
            "Loki",
            Corp(roots={"Server 1": [rezzed("Warden Fatuma")]}, ice={"HQ": [rezzed("Eli 1.0")]}),
        )
        assert corp.card("Loki").subroutines.count("The Runner loses [click].") == 2


class TestNextDiamond:
    def test_is_cheaper_by_other_rezzed_next_ice_and_does_two_core_damage_and_a_trash(self):
        others = [rezzed("NEXT Bronze"), rezzed("NEXT Silver"), "NEXT Gold", rezzed("Tithe")]
        corp, runner = runner_turn(
            Corp(credits=10, ice={"R&D": ["NEXT Diamond"], "HQ": others}),
            grip(2, rig=["Decoy", "Corroder"]),
        )
        runner.run("R&D")
        corp.rez("NEXT Diamond")
        corp.choose("Decoy")
        assert (corp.credits, runner.hand_size, runner.rig) == (2, 3, ["Corroder"])


class TestRiotSuppression:
    def test_core_damage_or_three_clicks_fewer(self):
        for answer, after in (("yes", (4, 4)), ("no", (5, 1))):
            corp, runner = after_a_trash("Riot Suppression", grip(1))
            corp.play("Riot Suppression")
            runner.choose(answer)
            corp.end_turn()
            assert (runner.hand_size, runner.clicks) == after
            assert corp.removed == ["Riot Suppression"]

    def test_not_after_a_steal_or_a_trash_of_their_own_card(self):
        corp, runner = runner_turn(
            Corp(hand=["Riot Suppression"], roots={"Server 1": ["Offworld Office"]}),
            Runner(rig=["Fall Guy"]),
        )
        runner.use("Fall Guy", "gain")
        run_through(runner, "Server 1")
        runner.end_turn()
        assert not corp.can.play("Riot Suppression")
