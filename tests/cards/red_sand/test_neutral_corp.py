from rezzed.cards.vocabulary import ICE, Derez, Modifier, Stat
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import power
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import agenda, corp_turn, event, runner_turn


class TestConundrum:
    def test_is_three_stronger_against_an_installed_ai(self):
        for place, strength in (("rig", 7), ("hand", 4)):
            corp, _ = meet("Conundrum", Runner(**{place: ["Mayfly"]}))
            assert corp.card("Conundrum").strength == strength

    def test_the_runner_picks_a_program_to_trash_loses_a_click_and_is_stopped(self):
        _, runner = meet("Conundrum", Runner(rig=["Cleaver", "Corroder", "Kongamato"]))
        runner.go_on()
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Cleaver")
        assert (runner.heap, runner.clicks, gets_in(runner)) == (["Cleaver"], 2, False)


class TestKhondiPlaza:
    def test_has_a_credit_per_remote_for_rezzing_only_this_servers_ice(self):
        roots = {"Server 1": ["Khondi Plaza", "Henry Phillips"], "Server 2": ["PAD Campaign"]}
        walls = {"Server 1": ["Ice Wall"], "HQ": ["Ice Wall"]}
        corp, runner = corp_turn(Corp(roots=roots, ice=walls, credits=3, hand=["Ping"]))
        corp.rez("Khondi Plaza")
        plaza = corp.card("Khondi Plaza")
        assert (plaza.counters("credit"), corp.can.rez("Henry Phillips")) == (2, False)
        corp.install("Ping", "new")
        corp.end_turn()
        runner.run("HQ")
        assert not corp.can.rez("Ice Wall")
        runner.finish_run()
        runner.run("Server 1")
        corp.rez("Ice Wall")
        runner.finish_run()
        assert plaza.counters("credit") == 1
        runner.end_turn()
        assert plaza.counters("credit") == 3


class TestMassCommercialization:
    def test_pays_two_for_each_advanced_card_of_either_player(self):
        walls = {"HQ": [card("Ice Wall", advancement=3), "Pharos"]}
        corp, _ = corp_turn(
            Corp(hand=["Mass Commercialization"], ice=walls),
            Runner(rig=[card("Mayfly", advancement=1)]),
        )
        corp.play("Mass Commercialization")
        assert corp.credits == 9


class TestOwl:
    def test_the_corp_picks_a_program_for_the_top_of_the_stack(self):
        corp, runner = meet("Owl", Runner(rig=["Cleaver", "Corroder", "Kongamato"]))
        runner.go_on()
        assert corp.choices == ["Cleaver", "Corroder"]
        corp.choose("Corroder")
        assert (runner.deck[0], gets_in(runner)) == ("Corroder", True)


class TestRoverAlgorithm:
    def test_its_rezzed_host_grows_each_time_that_it_is_passed(self):
        walls = {"R&D": [rezzed("Owl"), "Pharos"]}
        corp, runner = corp_turn(Corp(hand=["Rover Algorithm"], ice=walls))
        corp.play("Rover Algorithm")
        assert (corp.card("Rover Algorithm").host, corp.card("Owl").strength) == ("Owl", 1)
        corp.end_turn()
        run_through(runner, "R&D", "R&D")
        assert (corp.card("Owl").strength, corp.card("Pharos").strength) == (3, 5)

    def test_counts_passes_while_the_host_is_derezzed(self):
        unplug = event(Derez(ICE))
        corp, runner = corp_turn(
            Corp(hand=["Rover Algorithm"], ice={"R&D": [rezzed("Owl")]}), Runner(hand=[unplug])
        )
        corp.play("Rover Algorithm")
        corp.end_turn()
        runner.play(unplug)
        run_through(runner, "R&D")
        assert power(corp, "Rover Algorithm") == 1


class TestSelfAdaptingCodeWall:
    def test_can_be_made_stronger_but_not_weaker(self):
        boost = agenda(Modifier(Stat.STRENGTH, 2, of=ICE))
        corp, runner = meet(
            "Self-Adapting Code Wall", Corp(score_area=[boost]), Runner(rig=["Ice Carver"])
        )
        assert (corp.card("Self-Adapting Code Wall").strength, gets_in(runner)) == (3, False)


class TestSignalJamming:
    def jammer_in(self, server):
        return runner_turn(
            Corp(
                roots={server: [rezzed("Signal Jamming")]},
                ice={"R&D": [rezzed("NEXT Opal"), rezzed("Palisade")]},
                hand=["Tithe"],
            ),
            Runner(heap=["Paperclip"], hand=["Mayfly"]),
        )

    def test_stops_both_players_installing_until_the_run_ends(self):
        corp, runner = self.jammer_in("R&D")
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use("Signal Jamming")
        runner.go_on()
        assert corp.choices == []
        corp.choose()
        runner.finish_run()
        assert (runner.rig, corp.archives) == ([], ["Signal Jamming"])
        assert runner.can.install("Mayfly")

    def test_stops_a_swap_that_would_install(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Signal Jamming")]}),
            Runner(rig=["Aghora"], hand=["Sadyojata"]),
        )
        runner.run("HQ")
        corp.use("Signal Jamming")
        runner.use("Aghora", "deva")
        runner.choose("Sadyojata")
        assert runner.rig == ["Aghora"]

    def test_works_only_in_a_run_on_its_server(self):
        corp, runner = self.jammer_in("HQ")
        assert not corp.can.use("Signal Jamming")
        runner.run("R&D")
        assert not corp.can.use("Signal Jamming")


class TestWhampoaReclamation:
    WHAMPOA = "Whampoa Reclamation"

    def using(self, **corp):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(self.WHAMPOA)]}, **corp))
        corp.use(self.WHAMPOA)
        return corp

    def test_once_a_turn_trades_a_card_of_hq_to_put_one_from_archives_under_rnd(self):
        corp = self.using(hand=["Tithe", "Ping"], archives=["Sprint"])
        corp.choose("Tithe")
        corp.choose("Sprint")
        assert (corp.archives, corp.deck[-1], corp.clicks) == (["Tithe"], "Sprint", 3)
        assert not corp.can.use(self.WHAMPOA)

    def test_can_take_the_card_that_paid_for_it(self):
        corp = self.using(hand=["Tithe"])
        assert (corp.archives, corp.deck[-1]) == ([], "Tithe")
