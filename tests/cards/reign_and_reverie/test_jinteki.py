from rezzed.table.marks import Marks
from rezzed.table.sight import VIEWER
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import gets_in, meet, run_into, run_through
from tests.engine.props import corp_turn, log, referee_of, runner_turn


def marked_for(player):
    """The ids of the cards that their board marks as chosen."""
    game = referee_of(player).game
    return [game.cards[ref.index].id for ref in Marks(game, VIEWER[player.side]).chosen_by]


class TestSaraswatiMnemonics:
    def exploring(self, title):
        corp, runner = corp_turn(Corp(identity="Saraswati Mnemonics", hand=[title, "Ping"]))
        corp.use("Saraswati Mnemonics")
        assert corp.choices == [title]
        corp.choose(title)
        assert not corp.can.choose("HQ")
        corp.choose("new")
        assert (corp.card(title).counters("advancement"), corp.credits, corp.clicks) == (1, 4, 2)
        return corp, runner

    def test_the_card_cannot_be_scored_until_the_next_turn(self):
        corp, runner = self.exploring("Project Beale")
        corp.advance("Project Beale", 2)
        assert not corp.can.score("Project Beale")
        next_turn(corp, runner)
        assert corp.can.score("Project Beale")

    def test_nor_rezzed_even_in_the_runners_turn(self):
        corp, runner = self.exploring("Crisium Grid")
        corp.end_turn()
        assert not corp.can.rez("Crisium Grid")
        runner.end_turn()
        assert corp.can.rez("Crisium Grid")


class TestJumon:
    def test_two_counters_in_a_remote_root_as_the_corps_turn_ends(self):
        corp, runner = corp_turn(
            Corp(
                score_area=["Jumon"],
                ice={"Server 1": ["Ice Wall"]},
                roots={
                    "HQ": ["Crisium Grid"],
                    "Server 1": ["PAD Campaign"],
                    "Server 2": ["Snare!"],
                },
            )
        )
        corp.end_turn()
        assert corp.choices == ["PAD Campaign", "Snare!"]
        corp.choose("Snare!")
        runner.end_turn()
        assert (corp.prompt, corp.card("Snare!").counters("advancement")) == (None, 2)


class TestApiSKeeperIsobel:
    def test_may_sell_an_advancement_counter_while_there_is_one(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed("API-S Keeper Isobel")]},
                ice={"HQ": [card("Ice Wall", advancement=1)]},
            )
        )
        runner.end_turn()
        assert corp.can.decline()
        corp.accept()
        next_turn(corp, runner)
        assert (corp.credits, corp.card("Ice Wall").counters("advancement"), corp.prompt) == (
            8,
            0,
            None,
        )


class TestNeurostasis:
    def test_shuffles_away_a_card_for_each_counter(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["Neurostasis"]}), Runner(rig=["Mimic", "Decoy", "Clone Chip"])
        )
        corp.advance("Neurostasis", 2)
        corp.end_turn()
        runner.run("Server 1")
        runner.go_on()
        assert corp.can.decline()
        corp.accept()
        corp.choose("Mimic", "Decoy")
        assert (runner.rig, len(runner.deck), corp.credits) == (["Clone Chip"], 12, 0)


class TestOtoroshi:
    def lured(self):
        roots = {"Server 1": ["Project Junebug"], "HQ": ["Crisium Grid"]}
        corp, runner = meet("Otoroshi", Corp(roots=roots, ice={"Server 1": ["Ice Wall"]}), grip(6))
        runner.leave_encounter()
        assert corp.choices == ["Project Junebug"]
        return corp, runner

    def test_the_runner_accesses_the_card_with_its_new_counters(self):
        corp, runner = self.lured()
        corp.choose("Project Junebug")
        corp.choose(3)
        assert "Junebug" not in " ".join([*log(runner), runner.prompt])
        runner.decline()
        corp.accept()
        assert (runner.hand, runner.running) == ([], "R&D")

    def test_or_pays_even_if_no_counter_was_placed(self):
        corp, runner = self.lured()
        corp.choose("Project Junebug")
        corp.choose(0)
        runner.accept()
        assert (runner.credits, runner.accessed) == (2, [])

    def test_the_corp_may_pick_no_card(self):
        corp, runner = self.lured()
        corp.choose()
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]

    def test_the_board_marks_the_card_until_the_runner_has_answered(self):
        corp, runner = self.lured()
        corp.choose("Project Junebug")
        corp.choose(0)
        assert marked_for(runner) == ["project_junebug"]
        runner.accept()
        assert marked_for(runner) == []

    def test_zahya_counts_the_access_though_the_run_fails(self):
        corp, runner = meet(
            "Otoroshi", Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(identity="Zahya Sadeghi")
        )
        corp.choose("PAD Campaign")
        corp.choose(0)
        runner.decline()
        runner.leave()
        runner.jack_out()
        runner.accept()
        assert runner.credits == 6


class TestThimblerig:
    def test_ends_the_run_and_may_move_as_the_corps_turn_begins(self):
        corp, runner = meet("Thimblerig", Corp(ice={"HQ": ["Ping"]}))
        assert not gets_in(runner)
        runner.end_turn()
        assert (corp.choices, corp.can.choose()) == (["Ping"], True)
        corp.choose("Ping")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Thimblerig"], ["Ping"])

    def test_passing_it_can_put_it_in_the_runners_way_again(self):
        corp, runner = meet(
            "Thimblerig", Corp(ice={"R&D": ["Ping"]}), Runner(rig=["Gordian Blade"])
        )
        runner.use("Gordian Blade", "break")
        corp.choose("Ping")
        assert (gets_in(runner), corp.ice("R&D")) == (False, ["Ping", "Thimblerig"])

    def test_not_when_inversificator_swaps_it_into_the_passed_position(self):
        corp, runner = meet(
            "Quandary", Corp(ice={"HQ": [rezzed("Thimblerig")]}), Runner(rig=["Inversificator"])
        )
        runner.use("Inversificator", "break")
        runner.choose("Thimblerig")
        assert (gets_in(runner), corp.ice("R&D")) == (True, ["Thimblerig"])

    def test_kakugo_is_not_passed_by_taking_its_place(self):
        corp, runner = meet(
            "Thimblerig", Corp(ice={"HQ": [rezzed("Kakugo")]}), grip(1, rig=["Gordian Blade"])
        )
        runner.use("Gordian Blade", "break")
        corp.choose("Kakugo")
        assert (gets_in(runner), len(runner.hand)) == (True, 1)


class TestHangeki:
    def wronged(self, **board):
        corp, runner = runner_turn(
            Corp(hand=["Hangeki"], deck=["PAD Campaign", "Ping"], **board), grip(3)
        )
        runner.run("R&D")
        runner.trash()
        runner.end_turn()
        return corp, runner

    def test_the_runner_may_access_the_card(self):
        corp, runner = self.wronged(roots={"Server 1": ["Project Beale"]}, ice={"HQ": ["Tithe"]})
        corp.play("Hangeki")
        corp.choose("Project Beale")
        assert "Beale" not in " ".join(log(runner))
        runner.choose("Access that card")
        runner.steal()
        assert (runner.points, corp.removed) == (2, ["Hangeki"])

    def test_or_takes_hangeki_and_the_card_can_be_ice(self):
        corp, runner = self.wronged(ice={"HQ": ["Tithe"]})
        corp.play("Hangeki")
        runner.choose("agenda")
        assert (runner.points, runner.accessed, corp.removed) == (-1, [], [])

    def test_needs_an_installed_card(self):
        corp, _ = self.wronged()
        assert not corp.can.play("Hangeki")

    def test_a_steal_or_trashing_the_runners_own_card_is_not_enough(self):
        corp, runner = runner_turn(
            Corp(hand=["Hangeki"], deck=["Project Beale", "Ping"], ice={"HQ": ["Tithe"]}),
            Runner(rig=["Fall Guy"]),
        )
        run_through(runner, "R&D")
        runner.use("Fall Guy", "cash_out")
        runner.end_turn()
        assert not corp.can.play("Hangeki")

    def test_the_board_marks_which_card_of_a_root_it_is(self):
        corp, runner = self.wronged(roots={"Server 1": ["Project Beale", "Crisium Grid"]})
        corp.play("Hangeki")
        corp.choose("Crisium Grid")
        assert marked_for(runner) == ["crisium_grid"]


class TestDaruma:
    def at_the_door(self):
        roots = {
            "Server 1": [rezzed("Daruma"), card("Project Beale", advancement=2)],
            "Server 2": [card("Project Junebug", advancement=1)],
            "HQ": ["Crisium Grid"],
        }
        corp, runner = run_into(
            "Server 1", Corp(roots=roots, hand=["PAD Campaign", "Ping", "Hedge Fund"])
        )
        assert corp.can.decline()
        corp.accept()
        corp.choose("Project Beale")
        # An agenda can't go to the root of HQ, in the upgrade's place.
        assert corp.choices == ["PAD Campaign", "Project Junebug"]
        return corp, runner

    def test_swaps_with_a_card_in_another_root_and_the_runner_may_jack_out(self):
        corp, runner = self.at_the_door()
        corp.choose("Project Junebug")
        assert (corp.root("Server 1"), corp.root("Server 2")) == (
            ["Project Junebug"],
            ["Project Beale"],
        )
        assert (corp.card("Project Beale").counters("advancement"), corp.archives) == (
            2,
            ["Daruma"],
        )
        assert "Project" not in " ".join(log(runner))
        runner.accept()
        assert (runner.running, runner.accessed) == (None, [])

    def test_or_with_one_in_hq_which_is_then_accessed(self):
        corp, runner = self.at_the_door()
        corp.choose("PAD Campaign")
        runner.decline()
        runner.finish_run()
        assert (runner.accessed, "Project Beale" in corp.hand) == (["PAD Campaign"], True)

    def test_no_jacking_out_without_a_swap(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Daruma"), "PAD Campaign"]}))
        runner.run("Server 1")
        corp.accept()
        corp.choose()
        runner.go_on()
        assert runner.accessing == "PAD Campaign"

    def test_can_swap_in_what_ob_installs_as_it_is_trashed(self):
        corp, runner = runner_turn(
            Corp(
                identity="Ob Superheavy Logistics",
                roots={"Server 1": [rezzed("Daruma"), "Project Beale"]},
                deck=["Snare!", "Ping"],
            )
        )
        runner.run("Server 1")
        corp.accept()
        corp.accept()
        corp.choose("Snare!")
        corp.choose("new")
        corp.choose("Project Beale")
        assert (corp.root("Server 1"), corp.root("Server 2")) == (["Snare!"], ["Project Beale"])
