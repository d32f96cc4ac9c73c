from rezzed.cards.vocabulary import (
    RUNNER,
    THIS,
    Act,
    Asset,
    EndTheRun,
    Faction,
    Forbid,
    ForceEncounter,
    Gain,
    Ice,
    Purge,
    Resource,
    Sub,
    Subroutine,
    Tag,
    Trash,
    facts,
    paid,
    this,
    when,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.engine.props import runner_turn

CORP_STATS = {"faction": Faction.NEUTRAL_CORP, "printings": (), "cost": 0}
RUNNER_STATS = {"faction": Faction.NEUTRAL_RUNNER, "printings": (), "cost": 0}
LOUP = "René “Loup” Arcemont"


class Maze(Ice, title="Maze", subtypes=(Sub.CODE_GATE,), strength=4, **CORP_STATS):
    gain = Subroutine(Gain(1))
    tag = Subroutine(Tag(1))
    end = Subroutine(EndTheRun())


class Lurker(Ice, title="Lurker", strength=3, **CORP_STATS):
    pounce = when(facts.Accessed, this, phrase="On access")(ForceEncounter(THIS))
    tag = Subroutine(Tag(1))


class Fuse(Asset, title="Fuse", trash_cost=0, **CORP_STATS):
    blow = when(facts.Accessed, this, phrase="On access")(Trash(THIS))


class Antivirus(Asset, title="Antivirus", trash_cost=0, **CORP_STATS):
    purge = paid(Trash(THIS), Purge())


class Rumor(Resource, title="Rumor", subtypes=(Sub.VIRUS,), **RUNNER_STATS):
    pass


class Blindfold(Resource, title="Blindfold", **RUNNER_STATS):
    no_drawing = Forbid(Act.DRAW, by=RUNNER)


def encountering(ice, runner, cards=()):
    """The Runner has run HQ and met its only ice."""
    corp, runner = scenario(Corp(ice={"HQ": [rezzed(ice)]}), runner, turn="runner", cards=cards)
    runner.run("HQ")
    runner.encounter(ice)
    return corp, runner


class TestLoup:
    def test_pays_for_only_the_first_trash_on_access_of_each_turn(self):
        corp, runner = scenario(
            Corp(deck=["Regolith Mining License"] * 5),
            Runner(identity=LOUP, credits=10),
            turn="runner",
        )
        runner.run("R&D")
        runner.trash()
        assert (runner.credits, len(runner.hand)) == (8, 1)
        runner.run("R&D")
        runner.trash()
        assert (runner.credits, len(runner.hand)) == (5, 1)
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        runner.trash()
        assert (runner.credits, len(runner.hand)) == (3, 2)

    def test_trashing_a_card_that_is_not_being_accessed_neither_pays_nor_counts(self):
        _, runner = scenario(
            Corp(hand=["Regolith Mining License"]),
            Runner(identity=LOUP, rig=["Fermenter"]),
            turn="runner",
        )
        runner.use("Fermenter")
        assert (runner.credits, runner.hand) == (5, [])
        runner.run("HQ")
        runner.trash()
        assert (runner.credits, runner.hand) == (3, ["Sure Gamble"])

    def test_gives_nothing_when_the_corp_trashes_the_accessed_card(self):
        corp, runner = scenario(
            Corp(hand=["Fuse"]), Runner(identity=LOUP), turn="runner", cards=[Fuse]
        )
        runner.run("HQ")
        runner.finish_run()
        assert (corp.archives, runner.credits, runner.hand) == (["Fuse"], 5, [])

    def test_draws_only_after_carnivore_has_been_paid_for(self):
        _, runner = scenario(
            runner=Runner(identity=LOUP, rig=["Carnivore"], hand=["Leech", "Cleaver", "Buzzsaw"]),
            turn="runner",
        )
        runner.run("R&D")
        runner.use("Carnivore")
        assert runner.choices == ["Buzzsaw", "Cleaver", "Leech"]
        runner.choose("Leech", "Cleaver")
        assert (runner.credits, runner.hand) == (6, ["Buzzsaw", "Sure Gamble"])


class TestWildcatStrike:
    def test_the_corp_can_give_the_runner_credits(self):
        corp, runner = scenario(runner=Runner(hand=["Wildcat Strike"]), turn="runner")
        runner.play("Wildcat Strike")
        assert runner.prompt is None
        corp.choose("Gain")
        assert (runner.credits, runner.hand, corp.credits) == (9, [], 5)

    def test_the_corp_can_give_the_runner_cards(self):
        corp, runner = scenario(runner=Runner(hand=["Wildcat Strike"]), turn="runner")
        runner.play("Wildcat Strike")
        corp.choose("Draw")
        assert (runner.credits, len(runner.hand), corp.hand) == (3, 4, [])

    def test_the_corp_can_pick_the_cards_when_the_stack_is_empty(self):
        corp, runner = scenario(runner=Runner(hand=["Wildcat Strike"], deck=[]), turn="runner")
        runner.play("Wildcat Strike")
        corp.choose("Draw")
        assert (runner.credits, runner.hand) == (3, [])

    def test_the_corp_can_pick_the_cards_when_the_runner_cannot_draw(self):
        corp, runner = scenario(
            runner=Runner(hand=["Wildcat Strike"], rig=["Blindfold"]),
            turn="runner",
            cards=[Blindfold],
        )
        runner.play("Wildcat Strike")
        corp.choose("Draw")
        assert (runner.credits, runner.hand) == (3, [])


class TestCarnivore:
    def test_adds_memory_and_replaces_another_console(self):
        _, runner = scenario(runner=Runner(hand=["Carnivore"], rig=["Pennyshaver"]), turn="runner")
        runner.install("Carnivore")
        assert (runner.rig, runner.memory_limit) == (["Carnivore"], 5)

    def test_trashes_a_card_with_no_trash_cost_once_a_turn(self):
        corp, runner = scenario(runner=Runner(rig=["Carnivore"], hand=["Leech"] * 4), turn="runner")
        runner.run("R&D")
        runner.use("Carnivore")
        runner.choose("Leech", "Leech")
        assert (corp.archives, runner.heap, runner.credits) == (["Hedge Fund"], ["Leech"] * 2, 5)
        runner.run("R&D")
        assert not runner.can.use("Carnivore")
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        assert runner.can.use("Carnivore")

    def test_an_agenda_that_it_trashes_is_not_stolen(self):
        corp, runner = scenario(
            Corp(hand=["Offworld Office"]),
            Runner(rig=["Carnivore"], hand=["Leech"] * 2),
            turn="runner",
        )
        runner.run("HQ")
        runner.use("Carnivore")
        assert (corp.archives, runner.points, runner.running) == (["Offworld Office"], 0, None)

    def test_needs_two_cards_in_the_grip(self):
        _, runner = scenario(runner=Runner(rig=["Carnivore"], hand=["Leech"]), turn="runner")
        runner.run("R&D")
        assert not runner.can.use("Carnivore")

    def test_needs_an_access_to_a_card_that_is_not_in_archives_already(self):
        _, runner = scenario(
            Corp(archives=["Offworld Office"]),
            Runner(rig=["Carnivore"], hand=["Leech"] * 2),
            turn="runner",
        )
        assert not runner.can.use("Carnivore")
        runner.run("Archives")
        runner.go_on()
        assert runner.accessing == "Offworld Office"
        assert not runner.can.use("Carnivore")

    def test_cannot_be_used_after_the_last_subroutine_of_ansel(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Ansel 1.0")]}),
            Runner(rig=["Carnivore"], hand=["Leech"] * 2),
            turn="runner",
        )
        runner.run("R&D")
        for subroutine in ("Trash 1", "Install"):
            runner.use("Ansel 1.0")
            runner.choose(subroutine)
        runner.go_on()
        assert runner.accessing == "Hedge Fund"
        assert not runner.can.use("Carnivore")

    def test_the_card_that_loup_draws_cannot_help_to_pay(self):
        for hand, usable in ((["Leech"], False), (["Leech"] * 2, True)):
            _, runner = runner_turn(Runner(identity=LOUP, rig=["Carnivore"], hand=hand))
            runner.run("R&D")
            assert runner.can.use("Carnivore") is usable
        runner.use("Carnivore")
        assert (runner.heap, runner.hand) == (["Leech"] * 2, ["Sure Gamble"])


class TestBotulus:
    def test_goes_on_any_ice_and_nowhere_else_and_starts_with_a_counter(self):
        _, runner = scenario(
            Corp(ice={"HQ": ["Tithe"]}, roots={"Server 1": ["Regolith Mining License"]}),
            Runner(hand=["Botulus"]),
            turn="runner",
        )
        assert not runner.can.install("Botulus")
        assert not runner.can.install("Botulus", on="Regolith Mining License")
        runner.install("Botulus", on="Tithe")
        botulus = runner.card("Botulus")
        assert (botulus.host, botulus.counters("virus")) == ("Tithe", 1)

    def test_grows_as_the_runners_turn_begins_but_not_the_corps(self):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[card("Botulus", on="Tithe")])
        )
        corp.end_turn()
        assert runner.card("Botulus").counters("virus") == 1
        runner.end_turn()
        assert runner.card("Botulus").counters("virus") == 1

    def test_breaks_one_subroutine_a_counter_whatever_the_strength(self):
        _, runner = encountering("Pharos", Runner(rig=[card("Botulus", on="Pharos", virus=1)]))
        runner.use("Botulus")
        runner.choose("tag")
        assert (runner.unbroken, runner.credits) == (["End the run."] * 2, 5)
        assert not runner.can.use("Botulus")

    def test_cannot_break_other_ice(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Tithe")]}),
            Runner(rig=[card("Botulus", on="Tithe", virus=1)]),
            turn="runner",
        )
        runner.run("HQ")
        runner.encounter("Palisade")
        assert not runner.can.use("Botulus")

    def test_is_trashed_with_its_host(self):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Tithe"]}, hand=["Palisade"]),
            Runner(rig=[card("Botulus", on="Tithe")]),
        )
        corp.install("Palisade", "HQ", trash=["Tithe"])
        assert (runner.rig, runner.heap) == ([], ["Botulus"])

    def test_stays_with_its_counters_when_its_host_is_derezzed(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Tithe")]}),
            Runner(
                rig=[
                    card("Botulus", on="Tithe", virus=1),
                    card("Tranquilizer", on="Tithe", virus=2),
                ]
            ),
        )
        corp.end_turn()
        botulus = runner.card("Botulus")
        assert not corp.card("Tithe").rezzed
        assert (botulus.host, botulus.counters("virus")) == ("Tithe", 2)


class TestBuzzsaw:
    def test_pays_three_for_a_strength_and_one_for_two_subroutines(self):
        _, runner = encountering("Maze", Runner(rig=["Buzzsaw"]), [Maze])
        assert not runner.can.use("Buzzsaw", "break")
        runner.use("Buzzsaw", "boost")
        assert (runner.card("Buzzsaw").strength, runner.credits) == (4, 2)
        runner.use("Buzzsaw", "break")
        assert not runner.can.choose("gain", "tag", "end the run")
        assert runner.can.choose("tag")
        runner.choose("tag", "end the run")
        assert (runner.unbroken, runner.credits) == (["Gain 1[credit]."], 1)

    def test_cannot_break_a_barrier(self):
        _, runner = encountering("Palisade", Runner(rig=["Buzzsaw"]))
        assert not runner.can.use("Buzzsaw", "break")


class TestCleaver:
    def test_pays_two_for_a_strength_and_one_for_two_subroutines(self):
        _, runner = encountering("Pharos", Runner(rig=["Cleaver"], credits=6))
        runner.use("Cleaver", "boost")
        assert (runner.card("Cleaver").strength, runner.credits) == (4, 4)
        assert not runner.can.use("Cleaver", "break")
        runner.use("Cleaver", "boost")
        runner.use("Cleaver", "break")
        assert not runner.can.choose("tag", "end the run", "end the run")
        runner.choose("end the run", "end the run")
        assert (runner.unbroken, runner.credits) == (["Give the Runner 1 tag."], 1)

    def test_cannot_break_a_code_gate(self):
        _, runner = encountering("Whitespace", Runner(rig=["Cleaver"]))
        assert not runner.can.use("Cleaver", "break")


class TestFermenter:
    def test_grows_on_its_install_and_as_each_runner_turn_begins(self):
        corp, runner = scenario(runner=Runner(hand=["Fermenter", "Leech"]), turn="runner")
        runner.install("Fermenter")
        runner.install("Leech")
        runner.end_turn()
        assert runner.card("Fermenter").counters("virus") == 1
        corp.end_turn()
        assert runner.card("Fermenter").counters("virus") == 2

    def test_is_trashed_for_two_credits_for_each_of_its_own_counters(self):
        _, runner = scenario(
            runner=Runner(rig=[card("Fermenter", virus=4), card("Leech", virus=1)]), turn="runner"
        )
        runner.use("Fermenter")
        assert (runner.credits, runner.clicks, runner.heap) == (13, 3, ["Fermenter"])

    def test_the_corp_has_no_window_to_purge_once_it_is_used(self):
        corp, runner = scenario(
            Corp(roots={"Server 1": [rezzed("Antivirus")]}),
            Runner(rig=[card("Fermenter", virus=2)]),
            turn="runner",
            cards=[Antivirus],
        )
        runner.use("Fermenter")
        corp.use("Antivirus")
        assert runner.credits == 9


class TestLeech:
    def test_grows_with_every_successful_run_on_a_central(self):
        _, runner = scenario(runner=Runner(rig=["Leech"]), turn="runner")
        for server in ("HQ", "R&D", "Archives", "HQ"):
            runner.run(server)
            runner.finish_run()
        assert runner.card("Leech").counters("virus") == 4

    def test_gets_nothing_from_a_remote_or_a_failed_run(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")], "Server 1": ["Tithe"]}),
            Runner(rig=["Leech"]),
            turn="runner",
        )
        for server in ("HQ", "Server 1"):
            runner.run(server)
            runner.finish_run()
        assert runner.card("Leech").counters("virus") == 0

    def test_weakens_the_encountered_ice_by_one_a_counter_until_the_encounter_ends(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Tithe"), rezzed("Palisade")]}),
            Runner(rig=[card("Leech", virus=2)], hand=["Sure Gamble"]),  # To survive Tithe.
            turn="runner",
        )
        assert not runner.can.use("Leech")
        runner.run("HQ")
        runner.encounter("Tithe")
        runner.use("Leech")
        runner.use("Leech")
        assert (corp.card("Tithe").strength, corp.card("Palisade").strength) == (-1, 2)
        assert not runner.can.use("Leech")
        runner.leave_encounter()
        assert (runner.running, corp.card("Tithe").strength) == ("HQ", 1)

    def test_works_on_ice_that_is_encountered_from_hq(self):
        corp, runner = scenario(
            Corp(hand=["Lurker"]), Runner(rig=["Leech"]), turn="runner", cards=[Lurker]
        )
        runner.run("HQ")
        runner.encounter("Lurker")
        runner.use("Leech")
        assert corp.card("Lurker").strength == 2

    def test_works_on_an_archangel_that_is_being_accessed(self):
        for server, corp in (("HQ", Corp(hand=["Archangel"])), ("R&D", Corp(deck=["Archangel"]))):
            corp, runner = runner_turn(corp, Runner(rig=["Leech"]))
            runner.run(server)
            corp.accept()
            runner.use("Leech")
            assert corp.card("Archangel").strength == 5


class TestCookbook:
    def test_may_add_a_counter_to_each_virus_program_as_it_is_installed(self):
        _, runner = scenario(
            runner=Runner(rig=["Cookbook"], hand=["Leech", "Fermenter"]), turn="runner"
        )
        for title in ("Leech", "Fermenter"):
            runner.install(title)
            runner.accept()
        counters = [runner.card(each).counters("virus") for each in runner.rig]
        assert (runner.rig, counters) == (["Cookbook", "Leech", "Fermenter"], [0, 1, 2])

    def test_can_be_declined(self):
        _, runner = scenario(runner=Runner(rig=["Cookbook"], hand=["Leech"]), turn="runner")
        runner.install("Leech")
        runner.decline()
        assert runner.card("Leech").counters("virus") == 0

    def test_ignores_other_programs_and_other_viruses(self):
        _, runner = scenario(
            runner=Runner(rig=["Cookbook"], hand=["Cleaver", "Rumor"]), turn="runner", cards=[Rumor]
        )
        for title in ("Cleaver", "Rumor"):
            runner.install(title)
            assert (runner.prompt, runner.card(title).counters("virus")) == (None, 0)

    def test_asks_no_order_for_a_program_that_does_nothing_with_the_counter_yet(self):
        _, runner = runner_turn(
            Runner(identity="Topan", rig=["Cookbook"], hand=["Fermenter", "Sure Gamble"])
        )
        runner.use("Topan")
        runner.choose("Fermenter")
        runner.accept()
        assert (runner.heap, runner.card("Fermenter").counters("virus")) == (["Sure Gamble"], 2)
