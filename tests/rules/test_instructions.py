"""The examples in CR 9.11 and 9.12."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    Gain,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import END, meet, trace
from tests.engine.props import (
    corp_turn,
    gains,
    happened,
    log,
    on,
    resource,
    runner_turn,
)


def test_9_11_2a_example_1_an_install_has_one_checkpoint_which_follows_its_cost():
    seen = []

    @on(facts.Trashed)
    async def look(self, event):
        """Notes the credits and the rig."""
        seen.append((self.runner.credits, len(self.cards(INSTALLED))))

    _, runner = runner_turn(Runner(rig=[resource(look), "Cleaver"], hand=["Corroder"]))
    runner.install("Corroder", trash=["Cleaver"])
    assert seen == [(3, 1)]


def test_9_11_2a_example_2_no_checkpoint_interrupts_another():
    watcher = resource(on(facts.Trashed)(Gain(1)))
    corp, runner = runner_turn(
        Corp(identity="Skorpios Defense Systems"),
        Runner(rig=[watcher, "Leprechaun", card("Unity", on="Leprechaun")], hand=["Corroder"]),
    )
    runner.install("Corroder", trash=["Leprechaun"])
    corp.choose()
    assert corp.choices == ["Unity"]  # Its host is gone, so the checkpoint is trashing it.
    assert gains(runner) == []
    corp.choose()
    assert (gains(runner), runner.heap) == ([1, 1], ["Leprechaun", "Unity"])


def test_9_11_4b_example_1_each_install_is_an_instruction_of_its_own():
    corp, _ = corp_turn(
        Corp(
            identity="Haas-Bioroid: Engineering the Future",
            credits=1,
            hand=["Shipment from MirrorMorph", "Tithe", "Ping", "Enigma"],
        )
    )
    corp.play("Shipment from MirrorMorph")
    corp.choose("Tithe")
    corp.choose("HQ")
    assert (corp.credits, corp.choices) == (1, ["Enigma", "Ping"])
    corp.choose("Ping")
    corp.choose("HQ")
    corp.choose()  # To trash no ice first.
    corp.choose()
    assert (corp.ice("HQ"), corp.credits, corp.hand) == (["Ping", "Tithe"], 0, ["Enigma"])


def test_9_11_4c_example_1_the_target_is_chosen_first_and_gains_the_subtypes_after():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Palisade"), rezzed("Tithe")]}), Runner(hand=["Tinkering"])
    )
    runner.play("Tinkering")
    assert corp.card("Palisade").subtypes == {"barrier"}
    runner.choose("Palisade")
    assert corp.card("Palisade").subtypes == {"barrier", "code gate", "sentry"}


def test_9_11_4d_example_1_a_search_triggers_abilities_while_its_find_is_set_aside():
    _, runner = runner_turn(
        Corp(score_area=["Personality Profiles"]),
        Runner(rig=["Djinn"], hand=["Diesel"], deck=["Datasucker"]),
    )
    runner.use("Djinn")
    runner.choose("Datasucker")
    assert (runner.hand, runner.heap) == (["Datasucker"], ["Diesel"])
    steps = [
        word for line in log(runner) for word in ("shuffles", "trashes", "adds") if word in line
    ]
    assert steps == ["shuffles", "trashes", "adds"]


def test_9_11_4e_example_1_the_target_is_chosen_after_looking_and_may_be_declined():
    corp, runner = meet("Architect", Corp(deck=["Tithe", "Enigma", "Hedge Fund"]))
    runner.leave_encounter()
    assert corp.choices == ["Enigma", "Tithe"]
    corp.choose()
    assert (corp.prompt, corp.deck) == (None, ["Tithe", "Enigma", "Hedge Fund"])


def test_9_11_4g_example_1_the_chosen_effect_is_an_instruction_of_its_own():
    _, runner = meet("Data Raven", Runner(rig=["New Angeles City Hall"]))
    runner.choose("tag")
    runner.use("New Angeles City Hall")
    assert (runner.tags, runner.encountering) == (0, "Data Raven")


READY = {"Server 1": [card("Hostile Takeover", advancement=2)]}


def test_9_12_1c_example_1_the_active_player_chooses_and_the_corp_still_looks():
    chronos = Corp(identity="Chronos Protocol", hand=["Neurospike"], roots=READY)
    ribs = Runner(rig=["Titanium Ribs"], hand=["Unity", "Cleaver"])
    corp, runner = meet("Tithe", chronos, ribs)
    corp.accept()
    runner.choose("Unity")
    assert (runner.heap, runner.card("Cleaver").known_to) == (["Unity"], {"corp", "runner"})

    corp, runner = corp_turn(chronos, ribs)
    corp.score("Hostile Takeover")
    corp.play("Neurospike")
    corp.accept()
    corp.choose("Cleaver")
    assert (runner.heap, runner.prompt) == (["Cleaver"], None)


def test_9_12_1e_example_1_an_effect_that_depends_on_no_other_is_applied_first():
    corp, runner = runner_turn(
        Corp(
            ice={"HQ": [rezzed("Mother Goddess")], "R&D": [rezzed("Ansel 1.0")]},
            roots={"Server 1": [rezzed("Warden Fatuma")]},
        ),
        Runner(hand=["Hush"]),
    )
    goddess, ansel = corp.card("Mother Goddess"), corp.card("Ansel 1.0")
    granted, *printed = ansel.subroutines
    assert ("bioroid" in goddess.subtypes, goddess.subroutines) == (True, [granted, END])
    runner.install("Hush", on=goddess)
    assert (goddess.subtypes, goddess.subroutines) == ({"mythic"}, [END])
    assert ("loses [click]" in granted, ansel.subroutines) == (True, [granted, *printed])


def test_9_12_1e_example_2_in_a_loop_of_blanking_the_hosted_card_wins():
    _, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Magnet")], "R&D": ["Tithe"]}),
        Runner(rig=[card("Hush", on="Magnet")]),
    )
    runner.use("Hush")
    assert runner.card("Hush").host == "Tithe"


def test_9_12_2a_example_1_cards_trashed_together_are_two_cards_but_one_occasion():
    root = [rezzed("Warroid Tracker"), rezzed("Hostile Infrastructure")]
    corp, runner = runner_turn(
        Corp(credits=0, roots={"Server 1": root}),
        Runner(credits=4, hand=["Singularity", *["Sure Gamble"] * 3]),
    )
    runner.play("Singularity")
    runner.finish_run()
    first, second, *_ = happened(runner, facts.Trashed)
    assert (len(corp.archives), first.batch) == (2, second.batch)
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [1, 1]
    assert len(happened(runner, facts.TraceBegins)) == 1


def test_9_12_2b_example_1_a_card_for_each_click_is_one_draw():
    deck = ["Carmen", "Cleaver", "Leech", "Unity", "Mayfly"]
    _, runner = runner_turn(Runner(rig=["The Class Act"], hand=["Ritual"], deck=deck))
    runner.play("Ritual")
    assert runner.choices == deck[:4]
    runner.choose("Cleaver")
    assert (runner.hand, runner.deck) == (["Carmen", "Leech", "Unity"], ["Mayfly", "Cleaver"])
    assert len(happened(runner, facts.Drew)) == 1


def test_9_12_2d_example_1_all_of_no_subroutines_are_broken():
    corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Troll")]}), Runner(hand=["Forked"]))
    runner.play("Forked")
    runner.choose("HQ")
    runner.go_on()
    trace(corp, runner, 0, 2)
    assert corp.archives == ["Troll"]


def test_9_12_2e_example_1_x_is_zero_once_its_card_is_in_archives():
    corp, runner = runner_turn(
        Corp(
            ice={"Server 1": [rezzed("Surveyor"), "Tithe"]},
            roots={"Server 1": [rezzed("ZATO City Grid")]},
        )
    )
    runner.run("Server 1")
    corp.choose("tag")
    corp.accept()
    corp.choose(0)
    assert [trace.base for trace in happened(corp, facts.TraceBegins)] == [0]
    assert (corp.archives, runner.tags) == (["Surveyor"], 0)


def test_9_12_2b_example_2_damage_plus_more_for_each_counter_is_one_instance():
    roots = {
        "Server 1": [card("Urtica Cipher", advancement=3)],
        "Server 2": [rezzed("Prāna Condenser")],
    }
    corp, runner = runner_turn(Corp(roots=roots), grip(5))
    runner.run("Server 1")
    corp.accept()
    assert (corp.prompt, corp.credits) == (None, 8)
    assert [damage.amount for damage in happened(runner, facts.DamageDone)] == [4]


def test_9_12_2b_example_3_gains_that_come_with_a_derez_each_are_not_added_up():
    corp, _ = corp_turn(
        Corp(
            hand=["realloc()"],
            ice={"HQ": [rezzed("Palisade"), rezzed("Tithe")]},
            roots={"Server 1": [rezzed("NASX")]},
        )
    )
    corp.play("realloc()")
    assert (sorted(gains(corp)), len(happened(corp, facts.Derezzed))) == ([1, 3], 2)
    corp.choose(2)
    corp.choose(2)
    assert (corp.prompt, power(corp, "NASX"), corp.credits) == (None, 4, 5)


def test_9_12_2e_example_2_x_is_zero_once_its_definition_is_lost():
    corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Surveyor")]}), Runner(hand=["Hush"]))
    assert corp.card("Surveyor").strength == 2
    runner.install("Hush", on="Surveyor")
    assert corp.card("Surveyor").strength == 0


def test_9_12_3a_example_1_any_way_to_trash_will_do_but_one_must_be_used():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["Mumbad Virtual Tour"]}),
        Runner(rig=[card("Imp", virus=1), card("Scrubber", credit=2)], credits=4),
    )
    runner.run("Server 1")
    assert (runner.can.leave(), runner.can.use("Imp"), runner.can.trash()) == (False, True, True)


def test_9_12_3b_example_1_having_to_pay_a_trash_cost_does_not_compel_imp():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["PAD Campaign"]}),
        Runner(rig=[card("Imp", virus=1), "Neutralize All Threats"], credits=3),
    )
    runner.run("Server 1")
    assert (runner.can.leave(), runner.can.use("Imp")) == (True, True)


def test_9_12_3c_example_1_must_choose_what_can_be_done():
    _, runner = meet("Fairchild 2.0", grip(1, credits=3))
    runner.finish_run()
    assert runner.credits == 1


def test_9_12_3d_example_1_avoiding_the_tag_does_not_end_the_run():
    _, runner = meet("Data Raven", Runner(rig=["Decoy"]))
    runner.choose("tag")
    runner.use("Decoy")
    assert (runner.tags, runner.encountering) == (0, "Data Raven")


def test_9_12_3e_example_1_declining_an_additional_cost_escapes_a_demand_but_not_a_choice():
    for outage in (False, True):
        corp, runner = corp_turn(Corp(hand=["Service Outage"]), Runner(rig=["Always Be Running"]))
        if outage:
            corp.play("Service Outage")
        corp.end_turn()
        assert (runner.can.run("HQ"), runner.can.draw()) == (True, outage)

    def echo(*answers):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Archer"]}, score_area=["Hostile Takeover"]),
            Runner(rig=["False Echo"]),
        )
        runner.run("R&D")
        runner.accept()
        for answer in answers:
            corp.choose(answer)
        assert corp.prompt is None
        return corp.card("Archer").rezzed, corp.hand, corp.credits, corp.points

    assert echo("rez", "yes") == (True, [], 1, 0)
    assert echo("rez", "no") == echo("HQ") == (False, ["Archer"], 5, 1)


def test_9_12_5d_example_1_a_persisting_ability_does_not_see_a_second_run():
    _, runner = runner_turn(
        Corp(roots={"HQ": [rezzed("AMAZE Amusements")]}, hand=["Offworld Office"] * 2),
        Runner(rig=["Doppelgänger"]),
    )
    runner.run("HQ")
    runner.choose("AMAZE Amusements")
    runner.trash()
    runner.steal()
    runner.accept()
    runner.choose("HQ")
    runner.steal()
    runner.finish_run()
    assert (runner.points, runner.tags) == (4, 2)
