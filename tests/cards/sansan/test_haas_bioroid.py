from rezzed.cards.vocabulary import THIS, Gain, Trash, paid
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, remotes, score, worth
from tests.cards.runs import gets_in, meet, rez_in_run, run_on
from tests.engine.props import core, corp_turn, free, log, net, operation, resource, runner_turn

TEAM = "Team Sponsorship"


class TestTeamSponsorship:
    def score(self, *teams, **corp):
        cards = [card("Breaking News", advancement=2), *(teams or [rezzed(TEAM)])]
        roots = remotes(*cards)
        corp, runner = corp_turn(Corp(roots=roots, **corp))
        corp.score("Breaking News")
        return corp, runner

    def test_installs_ice_from_archives_for_nothing_and_unseen(self):
        corp, runner = self.score(
            hand=["Spin Doctor", "Hedge Fund"], archives=["Pharos"], ice={"HQ": ["Tithe", "Tithe"]}
        )
        corp.choose(TEAM)
        assert corp.choices == ["Pharos", "Spin Doctor"]
        corp.choose("Pharos")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits, corp.clicks) == (["Pharos", "Tithe", "Tithe"], 5, 3)
        assert corp.card("Pharos").known_to == {"corp"}
        assert "Pharos" not in " ".join(log(runner))

    def test_may_install_nothing(self):
        corp, _ = self.score(hand=["Spin Doctor"])
        corp.choose(TEAM)
        corp.choose()
        assert (corp.hand, corp.prompt) == (["Spin Doctor"], None)

    def test_each_copy_installs_a_card(self):
        corp, _ = self.score(rezzed(TEAM), rezzed(TEAM), hand=["Spin Doctor", "Offworld Office"])
        for title in ("Spin Doctor", "Offworld Office"):
            corp.choose(TEAM)
            corp.choose(title)
            corp.choose("new")
        assert corp.hand == []

    def test_can_install_what_the_agenda_drew(self):
        roots = {
            "Server 1": [card("Superconducting Hub", advancement=3)],
            "Server 2": [rezzed(TEAM)],
        }
        corp, _ = corp_turn(Corp(roots=roots, deck=["Tithe", "Pharos"]))
        corp.score("Superconducting Hub")
        corp.choose("Superconducting Hub")
        corp.accept()
        assert corp.choices == ["Pharos", "Tithe"]

    def test_nothing_while_unrezzed_or_for_a_steal(self):
        assert self.score(TEAM, hand=["Tithe"])[0].prompt is None
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(TEAM)]}, deck=["Breaking News"], hand=["Tithe"])
        )
        runner.run("R&D")
        runner.steal()
        assert corp.prompt is None


class TestBrainTapingWarehouse:
    def price(self, title, clicks):
        corp, _ = rez_in_run(
            title,
            "HQ",
            Corp(roots={"Server 1": [rezzed("Brain-Taping Warehouse")]}, ice={"HQ": [title]}),
            Runner(clicks=clicks),
        )
        return 5 - corp.credits

    def test_bioroid_ice_is_cheaper_by_the_clicks_left(self):
        assert [self.price("Ichi 1.0", clicks) for clicks in (4, 2, 1)] == [2, 4, 5]

    def test_other_ice_is_not(self):
        assert self.price("Enigma", 4) == 3

    def test_nor_are_other_bioroids(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed("Brain-Taping Warehouse")], "Server 2": ["Ronald Five"]}
            )
        )
        runner.run("HQ")
        corp.rez("Ronald Five")
        assert corp.credits == 2


class TestNextGold:
    def test_does_damage_and_trashes_programs_for_each_rezzed_next_ice(self):
        corp, runner = meet(
            "NEXT Gold",
            Corp(ice={"HQ": [rezzed("NEXT Bronze"), "NEXT Silver", rezzed("Enigma")]}),
            grip(5, rig=["Corroder", "Mimic", "Leech", "Dyson Mem Chip"]),
        )
        runner.leave_encounter()
        assert (len(runner.hand), corp.choices) == (3, ["Corroder", "Leech", "Mimic"])
        assert not corp.can.choose("Mimic")
        corp.choose("Mimic", "Leech")
        assert runner.rig == ["Corroder", "Dyson Mem Chip"]


class TestResearchGrant:
    GRANT = "Research Grant"

    def start(self):
        corp, _ = score(
            self.GRANT,
            3,
            Corp(
                roots={
                    "Server 2": [self.GRANT],
                    "Server 3": [self.GRANT],
                    "Server 4": ["Hostile Takeover"],
                },
                hand=[self.GRANT],
            ),
        )
        return corp

    def test_scores_installed_copies_in_a_chain_with_no_advancement(self):
        corp = self.start()
        assert corp.choices == [self.GRANT] * 2
        corp.choose(self.GRANT)
        corp.choose(self.GRANT)
        assert (corp.points, corp.choices) == (3, [])

    def test_is_optional(self):
        corp = self.start()
        corp.choose()
        assert corp.points == 1

    def test_unrezzed_ice_is_no_reason_to_ask(self):
        roots = {"Server 1": [card(self.GRANT, advancement=3)]}
        corp, _ = corp_turn(Corp(roots=roots, ice={"HQ": ["Tithe"]}))
        corp.score(self.GRANT)
        assert corp.prompt is None


class TestTuring:
    def test_is_stronger_on_a_remote(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Turing")], "Server 1": [rezzed("Turing")]}))
        assert [corp.card("Turing", at).strength for at in ("HQ", "Server 1")] == [2, 5]

    def test_three_clicks_get_past_it(self):
        _, runner = meet("Turing")
        assert runner.can.decline()
        runner.accept()
        assert (runner.clicks, gets_in(runner)) == (0, True)

    def test_two_clicks_do_not(self):
        _, runner = meet("Turing", Runner(clicks=3))
        assert (gets_in(runner), runner.clicks) == (False, 2)

    def test_a_decoder_can_break_it_but_not_an_ai(self):
        _, runner = meet("Turing", Runner(rig=["Gordian Blade", card("Atman", power=2)]))
        assert not runner.can.use("Atman")
        runner.use("Gordian Blade", "break")
        assert gets_in(runner)


class TestCyberneticsDivision:
    def test_both_hands_are_smaller(self):
        corp, runner = corp_turn(Corp(identity="Cybernetics Division"))
        assert (corp.hand_size, runner.hand_size) == (4, 4)


class TestSelfDestructChips:
    def test_shrinks_the_grip_only_if_the_corp_has_it(self):
        corp, runner = corp_turn(Corp(score_area=["Self-Destruct Chips"]))
        assert (corp.hand_size, runner.hand_size) == (5, 4)
        _, runner = corp_turn(Runner(score_area=["Self-Destruct Chips"]))
        assert runner.hand_size == 5


class TestLabDog:
    def test_the_runner_picks_hardware_to_trash_and_it_trashes_itself(self):
        corp, runner = meet("Lab Dog", Runner(rig=["Dyson Mem Chip", "Desperado", "Corroder"]))
        runner.leave_encounter()
        assert runner.choices == ["Desperado", "Dyson Mem Chip"]
        runner.choose("Desperado")
        assert (runner.heap, corp.archives) == (["Desperado"], ["Lab Dog"])

    def test_goes_even_with_no_hardware(self):
        corp, runner = meet("Lab Dog")
        assert (gets_in(runner), corp.archives) == (True, ["Lab Dog"])


class TestOaktownGrid:
    def test_raises_trash_costs_in_its_root_with_its_own(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Oaktown Grid"), rezzed("PAD Campaign")]}),
            Runner(credits=11),
        )
        runner.run("Server 1")
        runner.choose("PAD Campaign")
        runner.trash()
        assert runner.credits == 4
        runner.trash()
        assert runner.credits == 0

    def test_an_agenda_gets_no_trash_cost(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Oaktown Grid"), "Project Atlas"]}))
        runner.run("Server 1")
        runner.choose("Project Atlas")
        assert (runner.accessing, runner.choices) == ("Project Atlas", ["Steal"])

    def test_cards_in_hq_are_not_in_its_root(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed("Oaktown Grid")]}, hand=["PAD Campaign"]))
        runner.run("HQ")
        runner.choose("HQ")
        assert runner.accessing == "PAD Campaign"
        runner.trash()
        assert runner.credits == 1


class TestRyonKnight:
    def start(self, server, clicks):
        return run_on(server, Corp(roots={"HQ": [rezzed("Ryon Knight")]}), grip(2, clicks=clicks))

    def test_does_core_damage_on_a_last_click_run_here(self):
        corp, runner = self.start("HQ", 1)
        corp.wait_for_beat()
        corp.use("Ryon Knight")
        assert (len(runner.hand), runner.hand_size, corp.archives) == (1, 4, ["Ryon Knight"])

    def test_not_with_a_click_left_or_on_another_server(self):
        assert not self.start("HQ", 2)[0].can.use("Ryon Knight")
        assert not self.start("R&D", 1)[0].can.use("Ryon Knight")


class TestTestGround:
    def test_derezzes_a_card_for_each_advancement(self):
        walls = ["Enigma", "Palisade", "Tithe"]
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Test Ground")]}, ice={"HQ": [rezzed(w) for w in walls]}
            )
        )
        corp.advance("Test Ground", 2)
        corp.use("Test Ground")
        assert not corp.can.choose("Tithe")
        corp.choose("Enigma", "Tithe")
        assert [corp.card(w).rezzed for w in walls] == [False, True, False]
        assert corp.archives == ["Test Ground"]


class TestDefectiveBrainchips:
    CHIPS = "Defective Brainchips"

    def test_adds_to_each_turns_first_core_damage_from_either_side(self):
        sting, zap, chip = operation(net(1)), operation(core(1)), resource(free(core(1)))
        corp, runner = corp_turn(
            Corp(hand=[self.CHIPS, sting, zap, zap], clicks=4), grip(8, rig=[chip])
        )
        for each in (self.CHIPS, sting, zap):
            corp.play(each)
        assert (len(runner.hand), runner.hand_size) == (5, 3)
        corp.play(zap)
        assert runner.hand_size == 2
        corp.end_turn()
        runner.use(chip)
        assert runner.hand_size == 0

    def test_counts_damage_from_before_it_was_played(self):
        zap = operation(core(1))
        corp, runner = corp_turn(Corp(hand=[self.CHIPS, zap, zap]), grip(5))
        for each in (zap, self.CHIPS, zap):
            corp.play(each)
        assert runner.hand_size == 3


class TestRonaldFive:
    def test_each_trash_of_a_corp_card_costs_a_click_its_own_too(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Ronald Five")]}, hand=["PAD Campaign"]),
            Runner(credits=7, clicks=5),
        )
        runner.run("HQ")
        runner.trash()
        assert runner.clicks == 3
        runner.run("Server 1")
        runner.trash()
        assert runner.clicks == 1

    def test_not_the_runners_own_cards_or_the_corps_trashes(self):
        junk = resource(paid(Trash(THIS), Gain(1)))
        _, runner = meet(
            "Lab Dog", Corp(roots={"Server 1": [rezzed("Ronald Five")]}), Runner(rig=[junk])
        )
        runner.use(junk)
        runner.finish_run()
        assert runner.clicks == 3


class TestEnforcer10:
    ENFORCER = "Enforcer 1.0"

    def test_takes_an_agenda_to_rez(self):
        corp, runner = runner_turn(Corp(ice={"HQ": [self.ENFORCER]}))
        runner.run("HQ")
        assert not corp.can.rez(self.ENFORCER)
        corp, runner = runner_turn(Corp(ice={"HQ": [self.ENFORCER]}, score_area=worth(1)))
        runner.run("HQ")
        corp.rez(self.ENFORCER)
        assert (corp.points, corp.credits) == (0, 4)

    def test_takes_a_program_a_brain_cell_the_console_and_every_virtual_resource(self):
        rig = ["Corroder", "Desperado", "Dyson Mem Chip", "Xanadu", "Ice Carver", "Kati Jones"]
        _, runner = meet(self.ENFORCER, grip(1, rig=rig))
        runner.finish_run()
        assert (runner.rig, runner.hand_size) == (["Dyson Mem Chip", "Kati Jones"], 4)

    def test_a_click_breaks_one_subroutine(self):
        _, runner = meet(self.ENFORCER)
        runner.use(self.ENFORCER)
        runner.choose("core damage")
        assert (runner.clicks, gets_in(runner)) == (2, True)


class TestCyberneticsCourt:
    def test_raises_the_corps_hand_size(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("Cybernetics Court")]}))
        assert (corp.hand_size, runner.hand_size) == (9, 5)
