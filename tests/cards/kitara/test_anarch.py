from rezzed.cards.vocabulary import THIS, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, viruses
from tests.cards.runs import meet, run_on, run_through
from tests.engine.props import asset, corp_turn, free, log, runner_turn, upgrade


class TestByAnyMeans:
    def played(self, corp):
        corp, runner = runner_turn(corp, Runner(hand=["By Any Means"] * 3))
        runner.play("By Any Means")
        return corp, runner

    def test_trashes_each_card_accessed_this_turn_for_a_meat_damage(self):
        corp, runner = self.played(
            Corp(hand=["Hostile Takeover"], roots={"Archives": [shelf := upgrade()]})
        )
        assert not runner.can.play("By Any Means")
        run_through(runner, "HQ")
        assert (corp.archives, len(runner.hand), runner.points) == (["Hostile Takeover"], 1, 0)
        run_through(runner, "Archives")
        assert (corp.archives, runner.hand, runner.points) == ([shelf], [], 1)
        next_turn(corp, runner)
        run_through(runner, "R&D")
        assert (corp.archives, corp.won) == ([shelf], None)

    def test_an_ambush_is_gone_before_it_fires(self):
        corp, runner = self.played(
            Corp(roots={"Server 1": [card("Project Junebug", advancement=2)]})
        )
        run_through(runner, "Server 1")
        assert (corp.archives, len(runner.hand), corp.prompt) == (["Project Junebug"], 1, None)


class TestContaminate:
    def test_puts_three_on_a_runner_card_that_has_none(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Ice Wall"]}),
            Runner(hand=["Contaminate"], rig=[card("Imp", virus=1), "Medium", "Kati Jones"]),
        )
        runner.play("Contaminate")
        assert runner.choices == ["Kati Jones", "Medium"]
        runner.choose("Medium")
        assert viruses(runner, "Medium") == 3

    def test_hivemind_s_counters_count(self):
        _, runner = runner_turn(
            Runner(hand=["Contaminate"], rig=[card("Hivemind", virus=1), "Medium"])
        )
        runner.play("Contaminate")
        assert viruses(runner, "Medium") == 0


class TestCrypt:
    def test_three_runs_on_archives_buy_a_virus_from_the_stack(self):
        _, runner = runner_turn(Runner(rig=[card("Crypt", virus=2)], deck=["Corroder", "Medium"]))
        run_through(runner, "HQ")
        assert not runner.can.use("Crypt")
        runner.run("Archives")
        runner.accept()
        runner.use("Crypt")
        assert runner.choices == ["Medium"]
        runner.choose("Medium")
        assert (runner.rig, runner.credits, runner.clicks) == (["Medium"], 2, 1)


class TestExer:
    def test_an_extra_access_in_rnd_only_until_a_purge(self):
        corp, runner = runner_turn(Corp(hand=["Tithe"] * 2), Runner(rig=["eXer"]))
        run_through(runner, "R&D", "HQ")
        assert runner.accessed == ["Hedge Fund", "Hedge Fund", "Tithe"]
        runner.end_turn()
        corp.purge()
        assert runner.heap == ["eXer"]


class TestFridayChip:
    def test_gains_a_counter_for_each_corp_card_that_you_trash(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [asset(), rezzed(bomb := upgrade(free(Trash(THIS))))]}),
            Runner(rig=["Friday Chip", "Fall Guy"]),
        )
        runner.use("Fall Guy", "gain")
        corp.use(bomb)
        runner.run("Server 1")
        runner.trash()
        runner.accept()
        assert viruses(runner, "Friday Chip") == 1

    def test_may_move_one_to_a_virus_program_each_turn(self):
        corp, runner = corp_turn(Runner(rig=[card("Friday Chip", virus=2), "Medium", "Corroder"]))
        corp.end_turn()
        assert runner.choices == ["Medium"]
        assert runner.can.choose()
        runner.choose("Medium")
        assert (viruses(runner, "Friday Chip"), viruses(runner, "Medium")) == (1, 1)


class TestGlutCipher:
    def played(self, archives):
        corp, runner = runner_turn(
            Corp(
                archives=archives,
                hand=["Enigma"],
                roots={"Server 1": [rezzed("Hostile Infrastructure")]},
            ),
            Runner(hand=["Glut Cipher"]),
        )
        runner.play("Glut Cipher")
        runner.go_on()
        return corp, runner

    def test_the_corp_takes_five_back_and_itself_trashes_five_at_random(self):
        corp, runner = self.played(["Tithe"] * 5 + ["Hostile Takeover"])
        assert not corp.can.choose("Tithe")
        corp.choose("Hostile Takeover", *["Tithe"] * 4)
        assert (len(corp.hand), len(corp.archives), corp.won, runner.accessed) == (1, 6, None, [])
        assert sum("Corp trashes" in line for line in log(runner)) == 1

    def test_does_nothing_with_fewer_than_five(self):
        corp, runner = self.played(["Tithe"] * 4)
        assert (corp.hand, corp.archives, runner.accessed) == (["Enigma"], ["Tithe"] * 4, [])


class TestKnobkierie:
    def test_has_three_memory_for_viruses_alone(self):
        _, runner = runner_turn(
            Runner(rig=["Knobkierie", *["Cloak"] * 4], hand=["Medium", "Corroder"])
        )
        runner.install("Medium")
        assert runner.heap == []
        runner.install("Corroder")
        assert "you need 1[mu] more" in runner.prompt

    def test_feeds_a_virus_program_on_each_turn_s_first_success(self):
        _, runner = runner_turn(Runner(rig=["Knobkierie", "Imp", "Corroder"]))
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Imp"]
        runner.choose("Imp")
        run_through(runner, "HQ")
        assert viruses(runner, "Imp") == 1


class TestPlague:
    def test_may_gain_two_counters_for_each_success_on_the_chosen_server(self):
        _, runner = runner_turn(Runner(hand=["Plague"]))
        runner.install("Plague")
        runner.choose("HQ")
        run_through(runner, "Archives")
        for _ in range(2):
            runner.run("HQ")
            runner.accept()
        assert viruses(runner, "Plague") == 4


class TestTrypano:
    def test_goes_only_on_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Enigma"]}), Runner(hand=["Trypano"]))
        assert not runner.can.install("Trypano")
        assert runner.can.install("Trypano", on="Enigma")

    def test_the_fifth_counter_trashes_the_host(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": ["Enigma"]}), Runner(rig=[card("Trypano", on="Enigma", virus=3)])
        )
        corp.end_turn()
        runner.accept()
        assert corp.archives == []
        next_turn(corp, runner)
        runner.accept()
        assert (corp.archives, runner.heap) == (["Enigma"], ["Trypano"])


class TestZer0:
    def test_once_a_turn_a_net_damage_that_cannot_be_dodged_buys_a_credit_and_two_cards(self):
        _, runner = runner_turn(Runner(rig=["Zer0", "Net Shield"], hand=["Corroder"]))
        runner.use("Zer0")
        assert (runner.heap, len(runner.hand), runner.credits, runner.clicks) == (
            ["Corroder"],
            2,
            6,
            3,
        )
        assert not runner.can.use("Zer0")


class TestAcacia:
    def purged(self, *rig):
        corp, runner = corp_turn(
            Runner(rig=["Acacia", card("Imp", virus=2), card("Medium", virus=1), *rig])
        )
        corp.purge()
        return runner

    def test_may_go_for_a_credit_per_counter_purged(self):
        runner = self.purged()
        assert runner.can.decline()
        runner.accept()
        assert (runner.credits, runner.heap) == (8, ["Acacia"])

    def test_pays_even_if_saved(self):
        runner = self.purged("Sacrificial Construct")
        runner.accept()
        runner.use("Sacrificial Construct")
        assert (runner.credits, runner.heap) == (8, ["Sacrificial Construct"])


class TestFreedomKhumalo:
    def accessing(self, title, *rig):
        return run_on("R&D", Corp(deck=[title] * 3), Runner(identity="Freedom Khumalo", rig=rig))

    def test_trashes_a_card_for_its_cost_in_counters_from_any_cards(self):
        for title in ("Enigma", "Punitive Counterstrike"):
            corp, runner = self.accessing(title, card("Crypt", virus=2), card("Plague", virus=2))
            runner.use("Freedom Khumalo")
            runner.choose("Crypt", "Crypt", "Plague")
            assert (corp.archives, viruses(runner, "Plague")) == ([title], 1)

    def test_a_cost_of_nothing_needs_no_counters_but_is_once_a_turn(self):
        corp, runner = self.accessing("Beanstalk Royalties")
        runner.use("Freedom Khumalo")
        assert corp.archives == ["Beanstalk Royalties"]
        runner.run("R&D")
        assert not runner.can.use("Freedom Khumalo")

    def test_not_an_agenda_or_with_too_few(self):
        for title in ("Hostile Takeover", "Enigma"):
            _, runner = self.accessing(title, card("Crypt", virus=2))
            assert not runner.can.use("Freedom Khumalo")

    def test_not_with_the_corp_s_counters(self):
        _, runner = runner_turn(
            Corp(deck=["Tithe"], ice={"HQ": [rezzed("Sandstone", virus=2)]}),
            Runner(identity="Freedom Khumalo"),
        )
        runner.run("R&D")
        assert not runner.can.use("Freedom Khumalo")


class TestHippo:
    def broke(self, outer):
        corp, runner = meet(
            outer,
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(rig=["Hippo", "Corroder", "Gordian Blade"]),
        )
        runner.use("Corroder" if outer == "Vanilla" else "Gordian Blade", "break")
        return corp, runner

    def test_leaves_the_game_to_trash_the_outermost_ice(self):
        corp, runner = self.broke("Mirāju")
        runner.accept()
        assert (corp.archives, runner.removed, runner.running) == (["Mirāju"], ["Hippo"], "R&D")

    def test_only_the_first_time_each_turn(self):
        _, runner = self.broke("Vanilla")
        runner.decline()
        runner.jack_out()
        runner.run("R&D")
        runner.use("Corroder", "break")
        assert runner.prompt is None

    def test_not_inner_ice(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe", rezzed("Vanilla")]}), Runner(rig=["Hippo", "Corroder"])
        )
        runner.run("HQ")
        runner.use("Corroder", "break")
        assert runner.prompt is None


class TestMusaazi:
    def test_runs_on_any_of_your_virus_counters_and_gains_one_per_success(self):
        _, runner = meet("Guard", Runner(rig=["Musaazi", card("Crypt", virus=2)]))
        runner.use("Musaazi", "boost")
        runner.use("Musaazi", "break")
        assert (runner.card("Musaazi").strength, viruses(runner, "Crypt"), runner.credits) == (
            2,
            0,
            5,
        )
        runner.accept()
        assert viruses(runner, "Musaazi") == 1


class TestYusuf:
    def test_runs_on_any_of_your_virus_counters_and_gains_one_per_success(self):
        _, runner = meet("Bastion", Runner(rig=[card("Yusuf", virus=1), card("Crypt", virus=1)]))
        runner.use("Yusuf", "boost")
        runner.choose("Yusuf")
        runner.use("Yusuf", "break")
        assert (runner.card("Yusuf").strength, viruses(runner, "Crypt"), runner.credits) == (
            4,
            0,
            5,
        )
        runner.accept()
        assert viruses(runner, "Yusuf") == 1

    def test_not_on_the_corp_s(self):
        _, runner = meet(rezzed("Sandstone", virus=4), Runner(rig=["Yusuf"]))
        assert not runner.can.use("Yusuf")
