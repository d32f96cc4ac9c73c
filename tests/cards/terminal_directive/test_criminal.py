from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import corp_turn, runner_turn

HEAP = ["Mayfly", "Overclock", "Cleaver", "Unity"]


def steve(heap=HEAP, **runner):
    return runner_turn(Runner(identity="Steve Cambridge", heap=heap, **runner))


class TestSteveCambridge:
    def test_the_runner_picks_two_and_the_corp_picks_which_is_removed(self):
        corp, runner = steve()
        runner.run("HQ")
        runner.accept()
        assert not runner.can.choose("Mayfly")
        runner.choose("Mayfly", "Cleaver")
        assert corp.choices == ["Cleaver", "Mayfly"]
        corp.choose("Cleaver")
        assert (runner.hand, runner.removed) == (["Mayfly"], ["Cleaver"])
        assert runner.heap == ["Overclock", "Unity"]

    def test_is_for_only_the_first_success_on_hq_even_if_declined(self):
        _, runner = steve()
        runner.run("R&D")
        runner.finish_run()
        runner.run("HQ")
        runner.jack_out()
        runner.run("HQ")
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert runner.heap == HEAP

    def test_needs_two_cards_and_the_run_event_is_not_yet_one_of_them(self):
        _, runner = steve(["Mayfly"], hand=["Jailbreak"])
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        assert runner.heap == ["Mayfly", "Jailbreak"]

    def test_can_wait_until_find_the_truth_has_looked(self):
        corp, runner = steve(rig=["Find the Truth"])
        runner.take_full_control()
        runner.run("HQ")
        runner.choose("Find the Truth")
        runner.accept()
        assert "runner" in corp.card("Hedge Fund").known_to
        runner.accept()
        assert runner.choices == sorted(HEAP)


class TestBruteForceHack:
    def test_derezzes_ice_that_costs_x_or_less_now(self):
        row = [rezzed(each) for each in ("Ice Wall", "Ping", "Enigma")]
        corp, runner = runner_turn(
            Corp(ice={"HQ": row}), Runner(hand=["Brute-Force-Hack"], rig=["Xanadu"])
        )
        runner.play("Brute-Force-Hack")
        runner.choose(3)
        assert runner.choices == ["Ice Wall", "Ping"]
        runner.choose("Ping")
        assert (corp.card("Ping").rezzed, runner.credits, runner.clicks) == (False, 2, 2)


class TestSpearPhishing:
    def phishing(self, *row, **corp):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed(each) for each in row]}, **corp),
            Runner(hand=["Spear Phishing", "Mimic"]),
        )
        runner.play("Spear Phishing")
        runner.choose("R&D")
        return corp, runner

    def test_bypasses_only_the_innermost_ice(self):
        _, runner = self.phishing("Tithe", "Ice Wall")
        assert (gets_in(runner), runner.hand) == (True, [])

    def test_each_time_that_it_is_encountered(self):
        corp, runner = self.phishing("Tithe", deck=["Ganked!"])
        corp.accept()
        runner.finish_run()
        assert (runner.hand, corp.archives) == (["Mimic"], ["Ganked!"])

    def test_not_that_of_a_server_that_the_run_is_sent_to(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Susanoo-no-Mikoto"), "Ping"], "Archives": [rezzed("Tithe")]}),
            Runner(hand=["Spear Phishing", "Mimic"]),
        )
        runner.play("Spear Phishing")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.hand, corp.credits) == ([], 6)


class TestSynAttack:
    def attacked(self, *hand, **corp):
        corp, runner = runner_turn(Corp(hand=hand, **corp), Runner(hand=["SYN Attack"]))
        runner.play("SYN Attack")
        assert runner.clicks == 2
        return corp

    def test_the_corp_may_discard_two_of_its_choice(self):
        corp = self.attacked("Ping", "Tithe", "Guard")
        assert corp.can.choose("draw")
        corp.choose("discard")
        corp.choose("Ping", "Guard")
        assert (corp.hand, corp.card("Ping").faceup) == (["Tithe"], False)

    def test_with_one_card_it_must_draw(self):
        assert len(self.attacked("Ping").hand) == 5

    def test_nothing_happens_if_neither_can_be_done_in_full(self):
        assert self.attacked("Ping", deck=["Tithe"] * 3).hand == ["Ping"]


class TestPolyhistor:
    def test_both_may_draw_as_hqs_ice_is_first_passed(self):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Ping"]}), Runner(rig=["Polyhistor"]))
        run_through(runner, "R&D")
        runner.run("HQ")
        runner.go_on()
        assert runner.can.decline()
        runner.accept()
        runner.jack_out()
        run_through(runner, "HQ")
        assert (len(runner.hand), len(corp.hand), runner.link, runner.memory_limit) == (1, 1, 1, 5)

    def test_not_with_nothing_to_draw(self):
        corp, runner = runner_turn(Runner(rig=["Polyhistor"], deck=[]))
        run_through(runner, "HQ")
        assert corp.hand == []

    def test_an_hq_with_no_ice_will_do(self):
        """CR 9.12.2d"""
        corp, runner = runner_turn(Runner(rig=["Polyhistor"]))
        runner.run("HQ")
        runner.accept()
        assert (len(runner.hand), len(corp.hand)) == (1, 1)


class TestAbagnale:
    def test_boosts_and_breaks(self):
        _, runner = meet("Lotus Field", Runner(rig=["Abagnale"]))
        runner.use("Abagnale", "boost")
        runner.use("Abagnale", "break")
        assert (runner.card("Abagnale").strength, runner.unbroken, runner.credits) == (4, [], 2)

    def test_is_trashed_to_bypass_a_code_gate_of_any_strength(self):
        _, runner = meet("Lotus Field", Runner(rig=["Abagnale"]))
        runner.use("Abagnale", "bypass")
        assert (gets_in(runner), runner.rig) == (True, [])


class TestLustig:
    def test_boosts_and_breaks(self):
        _, runner = meet("Guard", Runner(rig=["Lustig"]))
        runner.use("Lustig", "boost")
        runner.use("Lustig", "break")
        assert (runner.card("Lustig").strength, runner.unbroken, runner.credits) == (6, [], 1)

    def test_is_trashed_to_bypass_a_sentry(self):
        _, runner = meet("Archer", Runner(rig=["Lustig", "Abagnale", "Demara"]))
        assert not runner.can.use("Abagnale", "bypass")
        assert not runner.can.use("Demara", "bypass")
        runner.use("Lustig", "bypass")
        assert (gets_in(runner), runner.heap) == (True, ["Lustig"])


class TestDemara:
    def test_boosts_and_breaks_two(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Demara"]))
        runner.use("Demara", "boost")
        runner.use("Demara", "break")
        assert (runner.card("Demara").strength, runner.unbroken, runner.credits) == (4, [], 1)

    def test_is_trashed_to_bypass_a_barrier(self):
        _, runner = meet("Bastion", Runner(rig=["Demara", "Lustig"]))
        assert not runner.can.use("Lustig", "bypass")
        runner.use("Demara", "bypass")
        assert (gets_in(runner), runner.heap) == (True, ["Demara"])


class TestMammon:
    def test_breaks_with_counters_bought_for_the_turn(self):
        corp, runner = corp_turn(Corp(ice={"HQ": [rezzed("Ice Wall")]}), Runner(rig=["Mammon"]))
        corp.end_turn()
        runner.choose(3)
        runner.run("HQ")
        runner.encounter("Ice Wall")
        runner.use("Mammon", "boost")
        runner.use("Mammon", "break")
        assert (runner.unbroken, runner.credits, power(runner, "Mammon")) == ([], 0, 2)
        runner.finish_run()
        runner.end_turn()
        assert power(runner, "Mammon") == 0

    def test_it_waits_for_the_turns_income(self):
        corp, runner = corp_turn(Runner(rig=["Mammon", "Rezeki"], credits=0))
        corp.end_turn()
        assert runner.choices == ["0", "1"]

    def test_can_be_filled_before_dr_lovegood_blanks_it_and_then_keeps_its_counters(self):
        corp, runner = corp_turn(Runner(rig=["Mammon", "Dr. Lovegood"]))
        corp.end_turn()
        runner.choose("Mammon")
        runner.choose(3)
        runner.choose("Mammon")
        runner.end_turn()
        assert power(runner, "Mammon") == 3


class TestCharlatan:
    def bluffing(self, *row, **corp):
        corp, runner = runner_turn(Corp(ice={"R&D": row}, **corp), grip(2, rig=["Charlatan"]))
        runner.use("Charlatan")
        runner.choose("R&D")
        return corp, runner

    def test_pays_the_strength_of_the_first_ice_that_was_already_rezzed(self):
        corp, runner = self.bluffing("Tithe", rezzed("Bastion"), rezzed("Tithe"))
        corp.rez("Tithe")
        runner.accept()
        assert (gets_in(runner), runner.hand, runner.credits, runner.clicks) == (True, [], 1, 2)

    def test_declining_uses_it_up(self):
        _, runner = self.bluffing(rezzed("Tithe"), rezzed("Ice Wall"))
        runner.decline()
        assert not gets_in(runner)

    def test_a_later_encounter_with_that_ice_is_not_bypassed(self):
        corp, runner = self.bluffing(rezzed("Tithe"), deck=["Ganked!"])
        runner.accept()
        corp.accept()
        runner.finish_run()
        assert len(runner.hand) == 1


class TestMaxwellJames:
    def test_derezzes_ice_of_a_remote_only_right_after_a_successful_run_on_hq(self):
        corp, runner = runner_turn(
            Corp(
                ice={"Archives": [rezzed("Ping")], "Server 1": [rezzed("Guard"), rezzed("Tithe")]}
            ),
            Runner(rig=["Maxwell James"], clicks=6),
        )
        run_through(runner, "HQ")
        runner.take_credit()
        assert (runner.link, runner.can.use("Maxwell James")) == (1, False)
        run_through(runner, "R&D")
        assert not runner.can.use("Maxwell James")
        runner.run("HQ")
        runner.jack_out()
        assert not runner.can.use("Maxwell James")
        run_through(runner, "HQ")
        runner.use("Maxwell James")
        assert runner.choices == ["Guard", "Tithe"]
        runner.choose("Guard")
        assert (corp.card("Guard").rezzed, runner.rig) == (False, [])
