from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip, power
from tests.cards.runs import END, gets_in, meet, run_on, run_through, trace
from tests.engine.props import corp_turn, log, runner_turn


class TestLabyrinthineServers:
    def jacking_out(self, power=2):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Labyrinthine Servers", power=power)],
                ice={"R&D": ["Tithe", "Palisade"]},
            )
        )
        runner.run("R&D")
        runner.jack_out()
        return corp, runner

    def test_scored_it_has_two_counters(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card("Labyrinthine Servers", advancement=5)]}))
        corp.score("Labyrinthine Servers")
        assert corp.card("Labyrinthine Servers").counters("power") == 2

    def test_stolen_it_has_none(self):
        corp, runner = runner_turn(Corp(deck=["Labyrinthine Servers"]))
        runner.run("R&D")
        runner.steal()
        assert corp.card("Labyrinthine Servers").counters("power") == 0

    def test_one_counter_keeps_the_runner_in_for_that_whole_run(self):
        corp, runner = self.jacking_out()
        corp.use("Labyrinthine Servers")
        assert (runner.running, corp.prompt, runner.can.jack_out()) == ("R&D", None, False)
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]
        assert corp.card("Labyrinthine Servers").counters("power") == 1
        runner.run("R&D")
        assert runner.can.jack_out()

    def test_the_corp_may_let_them_go(self):
        corp, runner = self.jacking_out()
        corp.choose("Let it happen")
        runner.finish_run()
        assert (runner.accessed, corp.card("Labyrinthine Servers").counters("power")) == ([], 2)

    def test_needs_a_counter(self):
        corp, runner = self.jacking_out(power=0)
        assert (corp.prompt, runner.running) == (None, None)

    def test_is_no_use_against_ice_that_ends_the_run(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Labyrinthine Servers", power=2)], ice={"HQ": [rezzed("Palisade")]}
            )
        )
        runner.run("HQ")
        assert not corp.can.use("Labyrinthine Servers")

    def test_stops_a_jack_out_that_a_subroutine_offers(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Labyrinthine Servers", power=1)], ice={"HQ": [rezzed("Karunā")]}
            ),
            Runner(hand=["Cloak"] * 4),
        )
        runner.run("HQ")
        runner.accept()
        corp.use("Labyrinthine Servers")
        assert (runner.running, runner.hand) == ("HQ", [])


class TestTurtlebacks:
    def test_pays_for_each_new_server_and_no_other_install(self):
        corp, _ = scenario(Corp(roots={"Server 1": [rezzed("Turtlebacks")]}, hand=["Tithe"] * 3))
        corp.install("Tithe", "Server 1")
        assert corp.credits == 5
        corp.install("Tithe", "new")
        corp.install("Tithe", "new")
        assert corp.credits == 7

    def test_pays_nothing_unrezzed(self):
        corp, _ = scenario(Corp(roots={"Server 1": ["Turtlebacks"]}, hand=["Tithe"]))
        corp.install("Tithe", "new")
        assert corp.credits == 5


class TestLotusField:
    def test_cannot_be_weakened_and_ends_the_run(self):
        corp, runner = meet("Lotus Field", Runner(rig=["Ice Carver", card("Leech", virus=1)]))
        runner.use("Leech")
        assert (corp.card("Lotus Field").strength, gets_in(runner)) == (4, False)

    def test_can_be_strengthened(self):
        corp, _ = meet(
            "Lotus Field", Corp(score_area=["Encrypted Portals"]), Runner(rig=["Ice Carver"])
        )
        assert corp.card("Lotus Field").strength == 5


class TestMutate:
    def start(self, deck, middle):
        return corp_turn(
            Corp(hand=["Mutate"], ice={"HQ": ["Tithe", middle, "Palisade"]}, deck=deck)
        )[0]

    def test_the_first_ice_in_rnd_takes_the_place_of_the_trashed_one(self):
        corp = self.start(["Hedge Fund", "Archer", "Enigma"], rezzed("Ice Wall"))
        corp.play("Mutate")
        corp.choose()
        assert corp.ice("HQ") == ["Tithe", "Archer", "Palisade"]
        assert (corp.card("Archer").rezzed, corp.credits) == (True, 3)
        seen = " ".join(log(corp, RUNNER))
        assert ("Hedge Fund" in seen, "Enigma" in seen, "shuffles" in seen) == (True, False, True)

    def test_with_no_ice_in_rnd_nothing_replaces_it(self):
        corp = self.start(["Hedge Fund"] * 2, rezzed("Ice Wall"))
        corp.play("Mutate")
        assert (corp.ice("HQ"), len(corp.deck)) == (["Tithe", "Palisade"], 2)

    def test_other_ice_may_be_trashed_as_in_any_install(self):
        corp = self.start(["Archer"], rezzed("Ice Wall"))
        corp.play("Mutate")
        corp.choose("Tithe")
        assert corp.ice("HQ") == ["Archer", "Palisade"]

    def test_needs_rezzed_ice(self):
        assert not self.start(["Archer"], "Ice Wall").can.play("Mutate")

    def test_a_remote_that_had_only_that_ice_is_gone_and_gets_none(self):
        corp, _ = corp_turn(
            Corp(hand=["Mutate"], ice={"Server 1": [rezzed("Ice Wall")]}, deck=["Archer"])
        )
        corp.play("Mutate")
        assert (len(corp.servers), corp.deck) == (3, ["Archer"])

    def test_ice_on_awakening_center_had_no_position_to_fill(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Mutate", "Eli 1.0"],
                roots={"Server 1": [rezzed("Awakening Center"), rezzed("Eliza's Toybox")]},
                deck=["Archer"],
                clicks=5,
            )
        )
        corp.install("Eli 1.0", on="Awakening Center")
        corp.use("Eliza's Toybox")
        corp.choose("Eli 1.0")
        corp.play("Mutate")
        assert (corp.ice("Server 1"), corp.deck) == ([], ["Archer"])


class TestEncryptedPortals:
    def test_pays_for_rezzed_code_gates_and_strengthens_them(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Encrypted Portals", advancement=3)]},
                ice={"HQ": [rezzed("Enigma"), rezzed("Ice Wall"), "Lotus Field"]},
            )
        )
        corp.score("Encrypted Portals")
        assert (corp.credits, corp.card("Enigma").strength, corp.card("Ice Wall").strength) == (
            6,
            3,
            1,
        )


class TestCerebralStatic:
    def test_blanks_the_runners_identity_until_a_steal(self):
        corp, runner = corp_turn(
            Corp(hand=["Cerebral Static"], deck=["Offworld Office"]),
            Runner(identity="Chaos Theory"),
        )
        corp.play("Cerebral Static")
        corp.end_turn()
        assert runner.memory_limit == 4
        run_through(runner, "R&D")
        assert runner.memory_limit == 5


class TestKitsune:
    def start(self, *rig):
        return meet(
            "Kitsune",
            Corp(hand=["Tithe", "Enigma", "Enigma"], roots={"HQ": ["Crisium Grid"]}),
            Runner(rig=rig),
        )

    def test_the_chosen_card_is_accessed_but_not_the_root_and_then_it_is_trashed(self):
        corp, runner = self.start()
        corp.choose("Tithe")
        assert (runner.accessing, corp.archives) == ("Tithe", [])
        runner.finish_run()
        assert (runner.accessed, corp.archives) == (["Tithe", "Hedge Fund"], ["Kitsune"])

    def test_extra_accesses_follow_the_chosen_card(self):
        corp, runner = self.start("HQ Interface")
        corp.choose("Tithe")
        runner.finish_run()
        assert runner.accessed == ["Tithe", "Enigma", "Hedge Fund"]

    def test_declined_it_stays(self):
        corp, runner = self.start()
        corp.choose()
        runner.finish_run()
        assert (runner.accessed, corp.archives) == (["Hedge Fund"], [])

    def test_encountered_inside_a_breach_it_outlasts_that_one(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Tithe"],
                ice={"Server 1": [rezzed("Kitsune")]},
                roots={"Server 1": ["Ganked!"]},
            )
        )
        runner.run("Server 1")
        corp.choose()
        corp.accept()
        corp.choose("Tithe")
        assert (runner.accessing, corp.archives) == ("Tithe", ["Ganked!"])
        runner.finish_run()
        assert corp.archives == ["Ganked!", "Kitsune"]

    def test_with_hq_empty_there_is_no_breach_and_it_stays(self):
        corp, runner = meet("Kitsune", Corp(roots={"HQ": ["Crisium Grid"]}))
        runner.finish_run()
        assert (runner.accessed, corp.ice("R&D")) == (["Hedge Fund"], ["Kitsune"])

    def test_it_is_trashed_even_if_eater_allows_no_access(self):
        corp, runner = meet(
            "Quandary",
            Corp(hand=["Tithe"], ice={"R&D": [rezzed("Kitsune")]}),
            Runner(rig=["Eater"]),
        )
        runner.use("Eater", "break")
        corp.choose("Tithe")
        runner.finish_run()
        assert (runner.accessed, corp.archives) == ([], ["Kitsune"])


class TestPortAnsonGrid:
    def start(self, server, *rig):
        return run_on(server, Corp(roots={"HQ": [rezzed("Port Anson Grid")]}), Runner(rig=rig))[1]

    def test_jacking_out_here_costs_a_program(self):
        runner = self.start("HQ", "Corroder")
        runner.jack_out()
        runner.accept()
        assert (runner.running, runner.heap) == (None, ["Corroder"])

    def test_with_no_program_there_is_no_jacking_out_except_elsewhere(self):
        assert not self.start("HQ").can.jack_out()
        assert self.start("R&D").can.jack_out()


class TestAshigaru:
    def test_has_a_subroutine_for_each_card_in_hq(self):
        for size in (0, 3):
            _, runner = meet("Ashigaru", Corp(hand=["Hedge Fund"] * size))
            assert (runner.unbroken, gets_in(runner)) == ([END] * size, not size)


class TestMamba:
    def test_does_damage_and_gets_a_counter_on_unequal_bids(self):
        for bid in (0, 1):
            corp, runner = meet("Mamba", grip(3))
            corp.choose(0)
            runner.choose(bid)
            assert (len(runner.hand), power(corp, "Mamba")) == (2, bid)

    def test_a_counter_does_damage_in_any_run_and_only_then(self):
        corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Mamba", power=1)]}), grip(3))
        assert not corp.can.use("Mamba")
        runner.run("R&D")
        corp.use("Mamba")
        assert (len(runner.hand), power(corp, "Mamba")) == (2, 0)


class TestHostileInfrastructure:
    def start(self, **runner):
        return runner_turn(
            Corp(
                roots={"Server 1": [rezzed("Hostile Infrastructure")], "Server 2": ["PAD Campaign"]}
            ),
            Runner(credits=9, **runner),
        )

    def test_does_damage_for_each_trashed_card_including_itself(self):
        _, runner = self.start(hand=["Sure Gamble"] * 3)
        for server, left in (("Server 2", 2), ("Server 1", 1)):
            runner.run(server)
            runner.trash()
            assert len(runner.hand) == left

    def test_not_when_noise_has_the_corp_trash_a_card(self):
        corp, runner = self.start(identity="Noise", hand=["Imp", "Sure Gamble"])
        runner.install("Imp")
        assert (corp.archives, runner.hand) == (["Hedge Fund"], ["Sure Gamble"])

    def test_not_for_the_runners_own_cards(self):
        _, runner = self.start(rig=["Corroder"], hand=["Imp", "Sure Gamble"])
        runner.install("Imp", trash=["Corroder"])
        assert runner.hand == ["Sure Gamble"]


class TestGemini:
    def test_does_damage_for_success_and_for_strength_five(self):
        for raised, paid, lost in ((0, 2, 0), (2, 0, 1), (3, 5, 1), (3, 0, 2)):
            corp, runner = meet("Gemini", grip(3))
            runner.leave_encounter()
            trace(corp, runner, raised, paid)
            assert len(runner.heap) == lost


class TestIndustrialGenomics:
    def start(self, top):
        archives = ["Tithe", "Tithe", card("Enigma", faceup=True)]
        _, runner = run_on(
            "R&D",
            Corp(identity="Industrial Genomics", deck=[top], archives=archives),
            Runner(credits=9),
        )
        return runner

    def test_facedown_cards_in_archives_raise_trash_costs(self):
        runner = self.start("PAD Campaign")
        runner.trash()
        assert runner.credits == 3

    def test_gives_no_card_a_trash_cost(self):
        assert not self.start("Hedge Fund").can.trash()
