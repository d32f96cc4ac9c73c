from rezzed.cards.vocabulary import PROGRAM, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import meet, run_through
from tests.engine.props import corp_turn, ice, runner_turn


def board():
    return Corp(
        ice={
            "HQ": ["Palisade", "Tithe", "Whitespace"],
            "R&D": ["Karunā", "Diviner"],
            "Server 1": ["Pharos"],
        },
        credits=20,
    )


def moves(title, on=None, rig=()):
    """The ice that its click ability offers."""
    _, runner = runner_turn(board(), Runner(rig=[*rig, card(title, on=on)]))
    runner.use(title, "move")
    return runner.choices


EVERY_ICE = ["Diviner", "Karunā", "Palisade", "Pharos", "Tithe", "Whitespace"]


class TestFrameJob:
    def test_trades_an_agenda_and_two_clicks_for_bad_publicity(self):
        corp, runner = runner_turn(
            Corp(score_area=["Hostile Takeover"]),
            Runner(hand=["Frame Job"], score_area=["Offworld Office"]),
        )
        runner.play("Frame Job")
        assert (runner.points, corp.points, corp.bad_publicity, runner.clicks) == (0, 1, 1, 2)

    def test_gives_none_without_an_agenda(self):
        corp, runner = runner_turn(Runner(hand=["Frame Job"]))
        runner.play("Frame Job")
        assert corp.bad_publicity == 0


class TestPawn:
    def test_goes_to_the_outermost_ice_of_a_central_even_beside_another_caissa(self):
        assert moves("Pawn", rig=[card("Rook", on="Palisade")]) == ["Karunā", "Palisade"]

    def test_keeps_other_caissa_off_its_ice(self):
        assert "Tithe" not in moves("Rook", rig=[card("Pawn", on="Tithe")])

    def test_moves_inward_on_any_successful_run(self):
        _, runner = runner_turn(
            board(), Runner(rig=[card("Pawn", on="Palisade"), card("Rook", on="Tithe")])
        )
        run_through(runner, "Archives")
        assert runner.card("Pawn").host == "Tithe"

    def test_stays_put_when_it_is_not_on_ice(self):
        _, runner = runner_turn(
            board(), Runner(rig=["Scheherazade", card("Pawn", on="Scheherazade")])
        )
        run_through(runner, "Archives")
        assert runner.rig == ["Scheherazade", "Pawn"]

    def test_is_promoted_for_free_at_the_end_but_not_to_itself(self):
        _, runner = runner_turn(
            board(),
            Runner(rig=[card("Pawn", on="Whitespace")], hand=["Rook", "Corroder"], heap=["Knight"]),
        )
        runner.run("Archives")
        runner.go_on()
        assert runner.choices == ["Knight", "Rook"]
        runner.choose("Knight")
        assert (runner.rig, runner.heap, runner.credits) == (["Knight"], ["Pawn"], 5)


class TestRook:
    def test_starts_anywhere_even_from_another_host(self):
        assert moves("Rook") == moves("Rook", "Scheherazade", ["Scheherazade"]) == EVERY_ICE

    def test_moves_along_its_server_or_its_row(self):
        assert moves("Rook", "Tithe") == ["Karunā", "Palisade", "Whitespace"]

    def test_taxes_all_of_its_server_and_no_other(self):
        corp, runner = runner_turn(board(), Runner(rig=[card("Rook", on="Tithe")]))
        runner.run("HQ")
        corp.rez("Palisade")
        assert corp.credits == 15
        runner.finish_run()
        runner.run("Server 1")
        corp.rez("Pharos")
        assert corp.credits == 8


class TestBishop:
    def test_starts_anywhere_even_from_another_host(self):
        assert moves("Bishop") == moves("Bishop", "Scheherazade", ["Scheherazade"]) == EVERY_ICE

    def test_moves_from_a_remote_to_a_central(self):
        assert moves("Bishop", "Pharos") == [each for each in EVERY_ICE if each != "Pharos"]

    def test_moves_from_a_central_to_a_remote_and_weakens_only_its_host(self):
        corp = Corp(
            ice={"HQ": [rezzed("Palisade")], "R&D": ["Tithe"], "Server 1": [rezzed("Pharos")]}
        )
        corp, runner = runner_turn(corp, Runner(rig=[card("Bishop", on="Palisade")]))
        assert (corp.card("Palisade").strength, corp.card("Pharos").strength) == (0, 5)
        runner.use("Bishop")
        assert (corp.card("Palisade").strength, corp.card("Pharos").strength) == (2, 3)


class TestScheherazade:
    def test_pays_for_each_program_installed_on_it_and_saves_no_memory(self):
        _, runner = runner_turn(Runner(rig=["Scheherazade"], hand=["Leech"] * 3))
        runner.install("Leech", on="Scheherazade")
        runner.install("Leech", on="Scheherazade")
        assert (runner.credits, runner.unused_memory) == (5, 2)
        runner.install("Leech")
        assert runner.credits == 4


class TestHardAtWork:
    def test_trades_a_click_for_two_credits(self):
        corp, runner = corp_turn(Runner(rig=["Hard at Work"]))
        corp.end_turn()
        assert (runner.credits, runner.clicks) == (7, 3)


class TestReinaRoja:
    def test_taxes_only_the_first_ice_of_the_turn(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": ["Palisade"], "R&D": ["Palisade"]},
                roots={"Server 1": ["PAD Campaign"]},
                credits=20,
            ),
            Runner(identity="Reina Roja"),
        )
        runner.run("HQ")
        corp.rez("PAD Campaign")
        corp.rez("Palisade")
        assert corp.credits == 14
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Palisade")
        assert corp.credits == 11


class TestDeepRed:
    def test_has_memory_for_caissa(self):
        _, runner = runner_turn(Runner(rig=["Deep Red", *["Leech"] * 4], hand=["Rook"]))
        runner.install("Rook")
        assert (len(runner.rig), runner.heap) == (6, [])

    def test_another_program_needs_ordinary_memory(self):
        _, runner = runner_turn(Runner(rig=["Deep Red", *["Leech"] * 4], hand=["Corroder"]))
        runner.install("Corroder")
        runner.choose("Leech")
        assert runner.heap == ["Leech"]

    def test_moves_a_new_caissa_without_a_click(self):
        _, runner = runner_turn(board(), Runner(rig=["Deep Red"], hand=["Rook", "Leech"]))
        runner.install("Rook")
        runner.accept()
        runner.choose("Tithe")
        assert (runner.card("Rook").host, runner.clicks) == ("Tithe", 3)
        runner.install("Leech")
        assert runner.prompt is None


class TestKnight:
    def test_starts_anywhere_even_from_another_host(self):
        assert moves("Knight") == moves("Knight", "Scheherazade", ["Scheherazade"]) == EVERY_ICE

    def test_cannot_move_to_a_neighbour(self):
        assert moves("Knight", "Tithe") == ["Diviner", "Karunā", "Pharos"]
        assert "Whitespace" in moves("Knight", "Palisade")

    def test_breaks_only_on_its_host(self):
        _, runner = meet(
            "Palisade",
            Corp(ice={"R&D": [rezzed("Tithe")]}),
            Runner(rig=[card("Knight", on="Palisade")]),
        )
        runner.use("Knight", "break_host")
        assert (runner.unbroken, runner.credits) == ([], 3)
        runner.encounter("Tithe")
        assert not runner.can.use("Knight", "break_host")


class TestKeyhole:
    def deck(self, *ice):
        return Corp(
            deck=["Offworld Office", "Tithe", "Palisade", *["Hedge Fund"] * 9], ice={"R&D": ice}
        )

    def test_trashes_one_of_three_faceup_and_shuffles(self):
        corp, runner = runner_turn(self.deck(), Runner(rig=["Keyhole"]))
        runner.use("Keyhole")
        runner.go_on()
        assert runner.choices == ["Offworld Office", "Palisade", "Tithe"]
        runner.choose("Offworld Office")
        assert (corp.archives, runner.accessed, runner.clicks) == (["Offworld Office"], [], 3)
        assert corp.card("Offworld Office").faceup
        assert corp.deck[:2] != ["Tithe", "Palisade"]

    def test_still_works_if_trashed_in_the_run(self):
        corp, runner = runner_turn(self.deck(rezzed(ice(Trash(PROGRAM)))), Runner(rig=["Keyhole"]))
        runner.use("Keyhole")
        runner.choose("Tithe")
        assert (corp.archives, runner.heap) == (["Tithe"], ["Keyhole"])

    def test_is_not_a_run_that_always_be_running_allows_first(self):
        _, runner = runner_turn(Runner(rig=["Keyhole", "Always Be Running"]))
        assert not runner.can.use("Keyhole")
        run_through(runner, "Archives")
        assert runner.can.use("Keyhole")


class TestActivistSupport:
    def test_gives_one_tag_and_one_bad_publicity_and_no_more(self):
        corp, runner = runner_turn(Runner(rig=["Activist Support"]))
        runner.end_turn()
        assert (runner.tags, corp.bad_publicity) == (1, 0)
        corp.end_turn()
        assert (runner.tags, corp.bad_publicity) == (1, 1)
        next_turn(corp, runner)
        assert (runner.tags, corp.bad_publicity) == (1, 1)


class TestQuestCompleted:
    def test_accesses_an_installed_card_after_all_three_centrals(self):
        corp = Corp(
            roots={"Server 1": ["Offworld Office"], "Server 2": ["PAD Campaign"]},
            ice={"Server 1": ["Tithe"]},
        )
        _, runner = runner_turn(corp, Runner(hand=["Quest Completed"], rig=["Corroder"]))
        run_through(runner, "HQ", "R&D")
        assert not runner.can.play("Quest Completed")
        run_through(runner, "Archives")
        runner.play("Quest Completed")
        assert runner.choices == ["Offworld Office", "PAD Campaign"]
        runner.choose("Offworld Office")
        runner.steal()
        assert runner.points == 2


class TestHemorrhage:
    def test_two_runs_make_the_corp_trash_a_card_of_its_choice(self):
        corp, runner = runner_turn(Corp(hand=["Tithe", "Palisade"]), Runner(rig=["Hemorrhage"]))
        run_through(runner, "Archives")
        assert not runner.can.use("Hemorrhage")
        run_through(runner, "Archives")
        runner.use("Hemorrhage")
        corp.choose("Tithe")
        assert (corp.archives, corp.card("Tithe").faceup, runner.clicks) == (["Tithe"], False, 1)


class TestTalliePerrault:
    def test_reports_gray_ops_and_black_ops_but_not_other_operations(self):
        corp, runner = corp_turn(
            Corp(hand=["Hedge Fund", "Retribution", "End of the Line"]),
            grip(5, rig=["Tallie Perrault", "Leech"], tags=1),
        )
        corp.play("Hedge Fund")
        corp.play("Retribution")
        runner.accept()
        assert (corp.bad_publicity, runner.tags) == (1, 2)
        corp.play("End of the Line")
        runner.decline()
        assert (corp.bad_publicity, runner.tags) == (1, 1)

    def test_ignores_one_that_was_never_played(self):
        corp, runner = runner_turn(
            Corp(hand=["Retribution"]), Runner(rig=["Tallie Perrault", card("Hemorrhage", virus=2)])
        )
        runner.use("Hemorrhage")
        assert (corp.archives, runner.prompt) == (["Retribution"], None)

    def test_draws_for_each_bad_publicity(self):
        _, runner = runner_turn(Corp(bad_publicity=3), Runner(rig=["Tallie Perrault"]))
        runner.use("Tallie Perrault")
        assert (len(runner.hand), runner.rig) == (3, [])


class TestSingularity:
    def test_trashes_a_remote_root_unaccessed(self):
        corp = Corp(
            roots={"Server 1": ["Offworld Office", "Crisium Grid"], "Server 2": ["PAD Campaign"]},
            ice={"Server 1": ["Tithe"]},
        )
        corp, runner = runner_turn(corp, Runner(hand=["Singularity"]))
        runner.play("Singularity")
        assert runner.choices == ["Server 1", "Server 2"]
        runner.choose("Server 1")
        runner.finish_run()
        assert sorted(corp.archives) == ["Crisium Grid", "Offworld Office"]
        assert (runner.accessed, runner.clicks) == ([], 2)


class TestQueensGambit:
    def test_pays_two_a_counter_and_bars_that_card_for_the_turn(self):
        roots = {
            "Server 1": ["Offworld Office", "Crisium Grid"],
            "Server 2": [rezzed("PAD Campaign")],
            "HQ": ["Anoetic Void"],
        }
        corp, runner = runner_turn(
            Corp(roots=roots, ice={"Server 2": ["Tithe"]}), Runner(hand=["Queen's Gambit"])
        )
        runner.play("Queen's Gambit")
        assert runner.choices == ["Crisium Grid", "Offworld Office"]
        runner.choose("Offworld Office")
        assert not runner.can.choose(4)
        runner.choose(2)
        assert (runner.credits, runner.clicks) == (9, 2)
        assert corp.card("Offworld Office").counters("advancement") == 2
        run_through(runner, "Server 1")
        assert runner.accessed == ["Crisium Grid"]
        next_turn(corp, runner)
        run_through(runner, "Server 1")
        assert runner.points == 2

    def test_quest_completed_cannot_reach_that_card(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["Offworld Office"]}),
            Runner(hand=["Queen's Gambit", "Quest Completed"], clicks=6),
        )
        runner.play("Queen's Gambit")
        runner.choose(0)
        run_through(runner, "HQ", "R&D", "Archives")
        runner.play("Quest Completed")
        assert "Offworld Office" not in runner.accessed


class TestDysonFractalGenerator:
    def test_pays_for_a_fracter_and_no_other_breaker(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(hand=["Dyson Fractal Generator"], rig=["Corroder", "Mayfly"], credits=1),
        )
        runner.install("Dyson Fractal Generator")
        runner.run("HQ")
        assert not runner.can.use("Mayfly", "boost")
        runner.use("Corroder", "break")
        assert runner.unbroken == []
