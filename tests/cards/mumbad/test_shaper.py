from rezzed.cards.vocabulary import Tag
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, power, runner_turn_begins, worth
from tests.cards.runs import END, gets_in, meet, run_through, trace
from tests.engine.props import agenda, corp_turn, ice, operation, runner_turn


class TestJesminderSareen:
    def test_prevents_one_tag_the_first_time_in_each_run(self):
        _, runner = meet(ice(Tag(2), Tag(1)), Runner(identity="Jesminder Sareen"))
        runner.finish_run()
        assert runner.tags == 2
        run_through(runner, "R&D")
        assert runner.tags == 4

    def test_not_outside_a_run(self):
        corp, runner = corp_turn(
            Corp(hand=[tag := operation(Tag(1))]), Runner(identity="Jesminder Sareen")
        )
        corp.play(tag)
        assert runner.tags == 1

    def test_prevents_john_masanoris_tag(self):
        _, runner = meet("Ice Wall", Runner(identity="Jesminder Sareen", rig=["John Masanori"]))
        runner.finish_run()
        assert runner.tags == 0

    def test_a_first_tag_that_another_card_prevents_uses_her_up(self):
        corp, runner = meet(
            "Data Raven",
            Corp(ice={"R&D": [rezzed("Data Raven")]}),
            Runner(identity="Jesminder Sareen", rig=["New Angeles City Hall"]),
        )
        runner.choose("tag")
        runner.use("New Angeles City Hall")
        runner.leave_encounter()
        trace(corp, runner)
        runner.choose("tag")
        runner.choose("pass")
        assert runner.tags == 1


class TestMaya:
    def test_adds_memory(self):
        _, runner = runner_turn(Runner(rig=["Maya"]))
        assert runner.memory_limit == 6

    def test_may_bury_an_accessed_card_for_a_tag_once_a_turn(self):
        corp, runner = runner_turn(Corp(deck=["Enigma", "Guard", "Tithe"]), Runner(rig=["Maya"]))
        for answer in ("no", "yes"):
            runner.run("R&D")
            runner.leave()
            runner.choose(answer)
        run_through(runner, "R&D")
        assert (corp.deck, runner.tags) == (["Guard", "Tithe", "Enigma"], 1)

    def test_not_in_hq_or_once_the_card_has_left(self):
        _, runner = runner_turn(
            Corp(hand=["Enigma"], deck=["Hostile Takeover"]), Runner(rig=["Maya"])
        )
        run_through(runner, "HQ", "R&D")
        assert (runner.points, runner.prompt) == (1, None)


class TestPanchatantra:
    def test_gives_a_subtype_for_the_run_once_a_turn(self):
        _, runner = meet("Ice Wall", Runner(rig=["Panchatantra", "Deus X"]))
        assert runner.can.decline()
        runner.accept()
        assert "virus" in runner.choices
        assert not {"barrier", "code gate", "sentry"} & set(runner.choices)
        runner.choose("AP")
        runner.use("Deus X", "break")
        runner.go_on()
        assert len(runner.card("Ice Wall").subtypes) == 2
        runner.finish_run()
        assert len(runner.card("Ice Wall").subtypes) == 1
        runner.run("R&D")
        assert not runner.can.accept()


class TestArtistColony:
    def test_forfeits_to_install_from_the_stack(self):
        deck = ["Corroder", "Decoy", "Akamatsu Mem Chip", "Sure Gamble"]
        _, runner = runner_turn(Runner(rig=["Artist Colony"], score_area=worth(1), deck=deck))
        runner.use("Artist Colony")
        assert runner.choices == sorted(deck[:3])
        runner.choose("Corroder")
        assert (runner.rig, runner.credits, runner.points, runner.clicks) == (
            ["Artist Colony", "Corroder"],
            3,
            0,
            4,
        )
        assert not runner.can.use("Artist Colony")


class TestNetChip:
    def test_hosts_one_program_no_larger_than_the_number_of_copies(self):
        _, runner = runner_turn(Runner(rig=["NetChip"], hand=["Magnum Opus", "Corroder", "Mimic"]))
        assert not runner.can.install("Magnum Opus", on="NetChip")
        runner.install("Corroder", on="NetChip")
        assert runner.unused_memory == 4

    def test_the_program_is_trashed_when_a_copy_goes(self):
        _, runner = runner_turn(
            Runner(rig=["NetChip"] * 3, hand=["NetChip", "Endless Hunger", "Independent Thinking"])
        )
        spare = runner.card("NetChip", "hand")
        runner.install("NetChip")
        runner.install("Endless Hunger", on=runner.card("NetChip"))
        runner.play("Independent Thinking")
        runner.choose(spare)
        assert runner.rig == ["NetChip"] * 3

    def test_blanked_it_keeps_its_program_which_then_takes_memory(self):
        corp, runner = corp_turn(
            Runner(rig=["Dr. Lovegood", "NetChip", card("Cache", on="NetChip")])
        )
        corp.end_turn()
        runner.choose("NetChip")
        assert (runner.card("Cache").host, runner.unused_memory) == ("NetChip", 3)


class TestSadyojata:
    def test_breaks_ice_with_three_subtypes(self):
        _, runner = meet("Viktor 1.0", Runner(rig=["Sadyojata"]))
        runner.use("Sadyojata", "boost")
        runner.use("Sadyojata", "break")
        runner.choose(END)
        assert (len(runner.unbroken), runner.credits) == (1, 3)

    def test_a_subtype_gained_twice_counts_once(self):
        _, runner = meet("NEXT Bronze", Runner(identity="Rielle “Kit” Peddler", rig=["Sadyojata"]))
        assert not runner.can.use("Sadyojata", "break")

    def test_swaps_for_a_deva_in_the_grip(self):
        _, runner = runner_turn(Runner(rig=["Sadyojata"], hand=["Aghora"]))
        runner.use("Sadyojata", "reincarnate")
        runner.choose("Aghora")
        assert (runner.rig, runner.hand, runner.credits) == (["Aghora"], ["Sadyojata"], 3)


class TestBrahman:
    def test_breaks_two_and_then_a_non_virus_program_goes_on_the_stack(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Brahman", "Mimic", "Datasucker"]))
        runner.use("Brahman", "boost")
        runner.use("Brahman", "break")
        assert (runner.unbroken, runner.credits) == ([], 2)
        runner.go_on()
        assert runner.choices == ["Brahman", "Mimic"]
        runner.choose("Mimic")
        assert runner.deck[0] == "Mimic"

    def test_not_if_it_broke_nothing(self):
        _, runner = meet("Ice Wall", Runner(rig=["Brahman", "Corroder"]))
        runner.use("Corroder", "break")
        runner.finish_run()
        assert len(runner.rig) == 2

    def test_can_save_faerie(self):
        _, runner = meet("Tithe", Runner(rig=["Brahman", "Faerie"]))
        runner.use("Faerie", "break")
        runner.choose("net damage")
        runner.use("Brahman", "break")
        runner.choose("Brahman")
        runner.choose("Faerie")
        assert (runner.deck[0], runner.heap) == ("Faerie", [])


class TestPatron:
    def at_dawn(self, rig=("Patron",), **rest):
        return runner_turn_begins(Corp(hand=["Tithe"]), Runner(rig=rig, **rest))

    def aimed_at_hq(self, **rest):
        corp, runner = self.at_dawn(**rest)
        runner.accept()
        runner.choose("HQ")
        return corp, runner

    def test_only_the_first_success_on_that_server_draws_in_place_of_the_breach(self):
        _, runner = self.aimed_at_hq()
        for server, cards, accesses in (("R&D", 0, 1), ("HQ", 2, 1), ("HQ", 2, 2)):
            runner.run(server)
            runner.finish_run()
            assert (len(runner.hand), len(runner.accessed)) == (cards, accesses)

    def test_an_empty_stack_still_costs_the_breach(self):
        _, runner = self.aimed_at_hq(deck=[])
        runner.run("HQ")
        runner.finish_run()
        assert (runner.hand, runner.accessed) == ([], [])

    def test_declined_it_forgets_last_turns_server(self):
        corp, runner = self.aimed_at_hq()
        runner.end_turn()
        corp.end_turn()
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert (runner.hand, len(runner.accessed)) == ([], 1)

    def test_on_the_same_server_as_security_testing_only_one_pays(self):
        _, runner = self.aimed_at_hq(rig=["Patron", "Security Testing"])
        runner.accept()
        runner.choose("HQ")
        runner.run("HQ")
        runner.choose("Patron")
        runner.finish_run()
        runner.run("HQ")
        runner.finish_run()
        assert (len(runner.hand), runner.credits, runner.accessed) == (2, 5, ["Tithe"])


class TestOutOfTheAshes:
    def test_makes_a_run(self):
        _, runner = runner_turn(Runner(hand=["Out of the Ashes"]))
        runner.play("Out of the Ashes")
        runner.choose("R&D")
        assert gets_in(runner)

    def test_each_copy_in_the_heap_gives_a_free_run(self):
        ashes = "Out of the Ashes"
        corp, runner = corp_turn(
            Runner(identity="Ken “Express” Tenma", heap=[ashes] * 2, hand=[ashes])
        )
        corp.end_turn()
        for _ in range(2):
            assert runner.can.decline()
            runner.accept()
            runner.choose("R&D")
            assert gets_in(runner)
        assert (runner.removed, runner.clicks, runner.credits) == ([ashes] * 2, 4, 5)
        assert runner.prompt is None


class TestLiberatedChela:
    def used(self, scored):
        stolen = [*worth(5), nothing := agenda(points=0)]
        corp, runner = runner_turn(
            Corp(score_area=scored), Runner(rig=["Liberated Chela"], score_area=stolen, clicks=5)
        )
        runner.use("Liberated Chela")
        runner.choose(nothing)
        return corp, runner

    def test_is_worth_two_if_the_corp_does_not_forfeit(self):
        corp, runner = self.used(worth(1))
        corp.decline()
        assert (runner.points, runner.won, runner.clicks) == (7, "agenda_points", 0)
        assert self.used([])[1].won

    def test_the_corp_can_forfeit_before_it_wins_the_game(self):
        corp, runner = self.used(worth(1))
        corp.accept()
        assert (corp.points, runner.points, runner.won) == (0, 5, None)
        assert "Liberated Chela" in runner.removed

    def test_needs_five_clicks(self):
        _, runner = runner_turn(Runner(rig=["Liberated Chela"], score_area=worth(1)))
        assert not runner.can.use("Liberated Chela")


class TestTempleOfTheLiberatedMind:
    temple = "Temple of the Liberated Mind"

    def test_stores_clicks_and_gives_back_one_a_turn(self):
        _, runner = runner_turn(Runner(rig=[self.temple]))
        runner.use(self.temple, "meditate")
        runner.use(self.temple, "meditate")
        runner.use(self.temple, "awaken")
        assert (runner.clicks, power(runner, self.temple)) == (3, 1)
        assert not runner.can.use(self.temple, "awaken")

    def test_not_in_the_corps_turn(self):
        rig = [card(self.temple, power=1), "Sports Hopper"]
        corp, runner = corp_turn(Runner(rig=rig))
        corp.take_credit()
        assert runner.can.use("Sports Hopper")
        assert not runner.can.use(self.temple, "awaken")

    def test_can_follow_the_last_click(self):
        temple = "Temple of the Liberated Mind"
        _, runner = runner_turn(Runner(rig=[temple], clicks=1))
        runner.use(temple, "meditate")
        runner.use(temple, "awaken")
        runner.take_credit()
        assert runner.credits == 6


class TestThePriceOfFreedom:
    def test_needs_a_connection(self):
        _, runner = runner_turn(Runner(hand=["The Price of Freedom"], rig=["All-nighter"]))
        assert not runner.can.play("The Price of Freedom")

    def test_no_advancing_for_one_turn_but_counters_can_be_placed(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Ice Wall")]}, hand=["Shipment from Kaguya"]),
            Runner(hand=["The Price of Freedom"], rig=["Decoy"]),
        )
        runner.play("The Price of Freedom")
        assert (runner.heap, runner.removed) == (["Decoy"], ["The Price of Freedom"])
        runner.end_turn()
        assert not corp.can.advance("Ice Wall")
        corp.play("Shipment from Kaguya")
        corp.choose("Ice Wall")
        assert corp.card("Ice Wall").counters("advancement") == 1
        next_turn(corp, runner)
        assert corp.can.advance("Ice Wall")


class TestAnkusa:
    def test_sends_a_barrier_that_it_fully_breaks_to_hq(self):
        corp, runner = meet("Ice Wall", Runner(rig=["Ankusa"]))
        runner.use("Ankusa", "boost")
        runner.use("Ankusa", "break")
        assert (corp.hand, runner.credits) == (["Ice Wall"], 2)

    def test_not_if_it_had_help(self):
        corp, runner = meet("Border Control", Runner(rig=["Ankusa", "Gbahali"]))
        runner.use("Gbahali")
        runner.use("Ankusa", "boost")
        runner.use("Ankusa", "break")
        assert (runner.unbroken, corp.hand) == ([], [])

    def test_comes_before_paper_wall_in_the_runners_turn(self):
        corp, runner = meet("Paper Wall", Runner(rig=["Ankusa"]))
        runner.use("Ankusa", "boost")
        runner.use("Ankusa", "break")
        assert (corp.hand, corp.archives) == (["Paper Wall"], [])

    def test_comes_after_paper_wall_in_the_corps_turn(self):
        offer = "An Offer You Can't Refuse"
        corp, runner = corp_turn(
            Corp(hand=[offer], ice={"R&D": [rezzed("Paper Wall")]}), Runner(rig=["Ankusa"])
        )
        corp.play(offer)
        corp.choose("R&D")
        runner.accept()
        runner.encounter("Paper Wall")
        runner.use("Ankusa", "boost")
        runner.use("Ankusa", "break_barrier")
        assert "Paper Wall" in corp.archives
        assert corp.hand == []
