"""The examples in CR 9.9 to 9.12."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    Credits,
    DamageType,
    Gain,
    facts,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import gets_in, meet, trace
from tests.engine.props import (
    corp_turn,
    gains,
    happened,
    ice,
    log,
    net,
    on,
    resource,
    runner_turn,
)


def test_9_9_3d_example_1_a_would_draw_interrupt_is_relevant_though_it_changes_no_draw():
    _, runner = runner_turn(Runner(rig=["The Class Act"], deck=["Cleaver", "Unity", "Carmen"]))
    runner.draw()
    assert (runner.choices, runner.hand) == (["Cleaver", "Unity"], [])
    runner.choose("Cleaver")
    assert (runner.hand, runner.deck) == (["Unity"], ["Carmen", "Cleaver"])


def test_9_9_4c_example_1_an_interrupt_that_is_no_longer_relevant():
    _, runner = meet("Rototurret", Runner(rig=["Harbinger", "Sacrificial Construct"]))
    runner.use("Sacrificial Construct")
    runner.finish_run()
    assert runner.card("Harbinger").faceup


def test_9_9_5a_example_1_prevented_damage_was_still_the_first_time():
    corp, runner = meet(
        ice(net(1), net(1)),
        Corp(roots={"R&D": [rezzed("Tori Hanzō")]}),
        grip(3, rig=["Feedback Filter"], credits=3),
    )
    runner.use("Feedback Filter", "dampen")
    assert (corp.prompt, len(runner.hand), runner.hand_size) == (None, 2, 5)


def test_9_9_7b_example_1_wholly_prevented_damage_cannot_be_increased():
    _, runner = runner_turn(
        Corp(score_area=["The Cleaners"]),
        Runner(rig=["Chrome Parlor"], hand=["Net-Ready Eyes", "Diesel"]),
    )
    runner.install("Net-Ready Eyes")
    assert runner.hand == ["Diesel"]


def flare_with_the_cleaners():
    corp, runner = meet(
        "Flare",
        Corp(score_area=["The Cleaners"]),
        grip(4, rig=[card("Plascrete Carapace", power=4), "Desperado"]),
    )
    corp.choose(0)
    runner.choose(0)
    corp.choose("Desperado")
    return runner


def test_9_9_7e_example_1_an_increase_gives_no_chance_to_prevent():
    runner = flare_with_the_cleaners()
    assert (runner.prompt, runner.running) == (None, None)
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [3]


def test_9_9_7f_example_1_removing_no_damage_is_not_preventing_any():
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("Angelique Garza Correa")]}, score_area=["The Cleaners"]),
        grip(3, rig=[card("Plascrete Carapace", power=4), "Guru Davinder"]),
    )
    runner.run("Server 1")
    corp.accept()
    runner.use("Plascrete Carapace")
    runner.use("Plascrete Carapace")
    runner.finish_run()
    assert (len(runner.hand), runner.credits, runner.heap) == (3, 5, [])
    assert power(runner, "Plascrete Carapace") == 2


def test_9_9_9c_example_1_a_replacement_does_not_apply_to_its_own_result():
    _, runner = runner_turn(Corp(hand=["Project Vacheron"]))
    runner.run("HQ")
    runner.steal()
    assert runner.card("Project Vacheron").counters("agenda") == 4
    assert len(happened(runner, facts.Stolen)) == 1


def test_9_9_10_example_1_interrupts_then_answer_to_what_replaced_the_damage():
    def shield(kind):
        return resource(prevent_damage(Credits(1), 1, kind))

    for_net, for_core = shield(DamageType.NET), shield(DamageType.CORE)
    corp, runner = meet(
        ice(net(2)),
        Corp(roots={"R&D": [rezzed("Tori Hanzō")]}),
        Runner(rig=[for_net, for_core], hand=["Unity"] * 3),
    )
    runner.choose("Let it happen")
    corp.accept()
    assert (runner.can.use(for_net), runner.can.use(for_core)) == (False, True)
    runner.choose("Let it happen")
    assert (len(runner.hand), runner.hand_size) == (2, 4)


def with_security_testing(server, *sides):
    corp, runner = corp_turn(*sides)
    corp.end_turn()
    runner.accept()
    runner.choose(server)
    return corp, runner


def test_9_9_11a_example_1_of_two_replacements_for_a_breach_only_the_first_applies():
    def siphon():
        corp, runner = with_security_testing(
            "HQ", Corp(credits=3), Runner(rig=["Security Testing"], hand=["Account Siphon"])
        )
        runner.play("Account Siphon")
        return corp, runner

    corp, runner = siphon()
    runner.choose("Security Testing")
    assert (corp.credits, runner.credits, runner.tags, runner.running) == (3, 7, 0, None)

    corp, runner = siphon()
    runner.choose("Account Siphon")
    runner.accept()
    assert (corp.credits, runner.credits, runner.tags, runner.running) == (0, 11, 2, None)


def test_9_9_11a_example_2_security_testing_replaces_the_breach_before_or_after_showing_off():
    for first in ("Security Testing", "Showing Off"):
        corp, runner = corp_turn(Runner(rig=["Security Testing"], hand=["Showing Off"]))
        corp.end_turn()
        runner.accept()
        runner.choose("R&D")
        runner.play("Showing Off")
        runner.choose(first)
        assert (runner.credits, runner.accessed, runner.running) == (5, [], None)


def test_9_10_3a_example_1_a_chosen_subtype_expires_with_the_effect_that_uses_it():
    corp, runner = meet("Tithe", grip(3, rig=[card("Pelangi", virus=2)]))
    runner.use("Pelangi")
    runner.choose("barrier")
    assert corp.card("Tithe").subtypes == {"sentry", "AP", "barrier"}
    runner.leave_encounter()
    assert (runner.running, corp.card("Tithe").subtypes) == ("R&D", {"sentry", "AP"})
    runner.finish_run()
    runner.end_turn()
    corp.end_turn()
    runner.run("R&D")
    runner.use("Pelangi")
    runner.choose("code gate")
    assert corp.card("Tithe").subtypes == {"sentry", "AP", "code gate"}


def test_9_10_3b_example_1_a_choice_at_the_start_of_a_turn_is_for_that_turn():
    corp, runner = with_security_testing("R&D", Runner(rig=["Security Testing"]))
    runner.end_turn()
    corp.end_turn()
    runner.decline()
    runner.run("R&D")
    assert (gets_in(runner), runner.credits) == (True, 5)


def test_9_10_3c_example_1_a_choice_on_install_lasts_while_the_card_is_active():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(credits=10, hand=["Femme Fatale"])
    )
    runner.install("Femme Fatale")
    runner.end_turn()
    corp.end_turn()
    runner.run("R&D")
    runner.accept()
    assert gets_in(runner)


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


def test_9_12_1e_example_2_in_a_loop_of_blanking_the_hosted_card_wins():
    _, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Magnet")], "R&D": ["Tithe"]}),
        Runner(rig=[card("Hush", on="Magnet")]),
    )
    runner.use("Hush")
    assert runner.card("Hush").host == "Tithe"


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
