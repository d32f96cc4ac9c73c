from rezzed.cards.vocabulary import EndTheRun, RemoveTags, Sub
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import meet, run_on, run_through, trace
from tests.engine.props import asset, corp_turn, ice, operation, runner_turn


class TestBankroll:
    def test_saves_a_credit_per_successful_run_until_it_is_trashed(self):
        _, runner = runner_turn(Runner(rig=["Bankroll"]))
        for server in ("HQ", "Archives"):
            runner.run(server)
            runner.accept()
        assert runner.credits == 5
        runner.use("Bankroll")
        assert (runner.credits, runner.heap) == (7, ["Bankroll"])


class TestHotPursuit:
    def test_pays_nine_with_a_tag_if_the_run_on_hq_succeeds(self):
        for wall, outcome in (("Vanilla", (12, 1, ["Tithe"])), (rezzed("Vanilla"), (3, 0, []))):
            _, runner = runner_turn(
                Corp(hand=["Tithe"], ice={"HQ": [wall]}), Runner(hand=["Hot Pursuit"])
            )
            runner.play("Hot Pursuit")
            runner.finish_run()
            assert (runner.credits, runner.tags, runner.accessed) == outcome


class TestLizaTalkingThunder:
    def test_the_first_success_on_a_central_each_turn_draws_two_with_a_tag(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": [asset()]}), Runner(identity="Liza Talking Thunder")
        )
        run_through(runner, "Server 1")
        assert runner.hand == []
        run_through(runner, "HQ", "R&D")
        assert (len(runner.hand), runner.tags) == (2, 1)

    def test_draws_even_if_the_tag_is_avoided(self):
        _, runner = runner_turn(Runner(identity="Liza Talking Thunder", rig=["Decoy"]))
        runner.run("HQ")
        runner.use("Decoy")
        assert (len(runner.hand), runner.tags) == (2, 0)


class TestMissBones:
    def test_her_twelve_credits_trash_installed_cards_only(self):
        corp, runner = runner_turn(
            Corp(hand=[asset()], roots={"Server 1": [dear := asset(trash_cost=12)]}),
            Runner(hand=["Miss Bones"], credits=2),
        )
        runner.install("Miss Bones")
        runner.run("HQ")
        assert not runner.can.trash()
        runner.finish_run()
        runner.run("Server 1")
        runner.trash()
        assert (corp.archives, runner.heap) == ([dear], ["Miss Bones"])


class TestParagon:
    def succeeded(self):
        return run_on("HQ", Runner(rig=["Paragon"], deck=["Corroder", "Mimic"]))[1]

    def test_the_first_success_each_turn_pays_and_may_bury_the_top_card(self):
        for picks, deck in ((["Corroder"], ["Mimic", "Corroder"]), ([], ["Corroder", "Mimic"])):
            runner = self.succeeded()
            runner.accept()
            assert runner.card("Corroder").known_to == {"runner"}
            runner.choose(*picks)
            run_through(runner, "HQ")
            assert (runner.deck, runner.credits, runner.memory_limit) == (deck, 6, 5)

    def test_may_be_declined(self):
        runner = self.succeeded()
        runner.decline()
        assert (runner.credits, runner.card("Corroder").known_to) == (5, set())

    def test_asks_about_the_stack_by_name(self):
        runner = self.succeeded()
        runner.accept()
        assert runner.prompt.endswith("on the bottom of the stack.")


class TestTycoon:
    def test_pays_the_corp_two_after_an_encounter_in_which_it_broke_anything(self):
        wall = ice(EndTheRun(), EndTheRun(), strength=4, subtypes=(Sub.BARRIER,))
        corp, runner = meet(wall, Corp(ice={"R&D": [rezzed("Vanilla")]}), Runner(rig=["Tycoon"]))
        runner.use("Tycoon", "boost")
        runner.use("Tycoon", "break")
        assert (corp.credits, runner.credits) == (5, 2)
        runner.encounter("Vanilla")
        runner.use("Tycoon", "boost")
        runner.finish_run()
        assert corp.credits == 7


class TestThunderArtGallery:
    def test_the_first_tag_removed_each_turn_installs_a_card_for_one_less(self):
        _, runner = runner_turn(
            Runner(rig=["Thunder Art Gallery"], hand=["Corroder", "Cloak"], tags=2, credits=6)
        )
        runner.remove_tag()
        assert runner.can.choose()
        runner.choose("Corroder")
        runner.remove_tag()
        assert (runner.credits, runner.hand, runner.prompt) == (1, ["Cloak"], None)

    def test_so_does_one_avoided_in_time_to_meet_what_comes_with_it(self):
        corp, runner = runner_turn(
            Corp(deck=["Snare!"]),
            Runner(
                rig=["Thunder Art Gallery", "Forger"],
                hand=["Deus X", *["Sure Gamble"] * 2],
            ),
        )
        runner.run("R&D")
        corp.accept()
        runner.use("Forger")
        runner.choose("Deus X")
        runner.use("Deus X")
        runner.choose(3)
        assert (runner.tags, len(runner.hand)) == (0, 2)

    def test_not_one_that_the_corp_removes(self):
        corp, runner = corp_turn(
            Corp(hand=[pardon := operation(RemoveTags(1))]),
            Runner(rig=["Thunder Art Gallery"], hand=["Cloak"], tags=1),
        )
        corp.play(pardon)
        assert (runner.tags, runner.prompt) == (0, None)

    def test_citadel_sanctuary_s_removal_is_yours(self):
        corp, runner = runner_turn(
            Runner(rig=["Thunder Art Gallery", "Citadel Sanctuary"], hand=["Cloak"], tags=1)
        )
        runner.end_turn()
        trace(corp, runner, 0, 1)
        runner.choose("Cloak")
        assert (runner.hand, runner.credits) == ([], 4)
