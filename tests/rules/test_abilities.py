"""The examples in CR 9 and 10."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    Credits,
    DamageType,
    Gain,
    Stat,
    facts,
    named,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    core,
    corp_turn,
    free,
    gains,
    happened,
    ice,
    net,
    on,
    resource,
    runner_turn,
)
from tests.table.props import CORP, handle, pick
from tests.tables import table_at

READY = {"Server 1": [card("Hostile Takeover", advancement=2)]}


def test_9_1_2b_example_2_an_event_is_still_resolving_as_its_run_ends():
    _, runner = runner_turn(
        Corp(hand=["Tithe"]), Runner(identity="Zahya Sadeghi", hand=["Direct Access"])
    )
    runner.play("Direct Access")
    runner.choose("HQ")
    runner.leave()
    runner.decline()  # To shuffle the event back.
    assert (runner.prompt, runner.credits, runner.heap) == (None, 4, ["Direct Access"])


def test_9_1_8h_example_1_uninstalled_ice_has_its_subroutines_in_an_encounter():
    corp, runner = runner_turn(Corp(hand=["Archangel"]), Runner(credits=0, rig=["Cleaver"]))
    runner.run("HQ")
    corp.accept()
    corp.choose(0)
    assert (runner.rig, runner.hand) == ([], ["Cleaver"])


def test_9_2_8f_example_1_a_bypass_drops_the_ices_pending_ability():
    _, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Tollbooth")]}), Runner(credits=14, hand=["Femme Fatale"])
    )
    runner.install("Femme Fatale")
    runner.run("R&D")
    runner.accept()
    assert (gets_in(runner), runner.credits) == (True, 4)


def test_9_3_6g_example_1_declining_a_once_per_turn_ability_keeps_it():
    _, runner = runner_turn(Corp(hand=["Tithe"]), Runner(identity="Zahya Sadeghi"))
    for answer in ("no", "yes"):
        runner.run("HQ")
        runner.leave()
        runner.choose(answer)
    assert runner.credits == 6


def test_9_5_5_example_1_counters_still_count_after_the_cost_trashes_their_card():
    _, runner = runner_turn(Runner(credits=0, rig=[card("Fermenter", virus=4)]))
    runner.use("Fermenter")
    assert (runner.credits, runner.card("Fermenter").counters("virus")) == (8, 0)


def test_9_5_5_example_2_hosted_cards_outlast_their_host_until_its_ability_is_over():
    _, runner = runner_turn(Runner(hand=["Street Peddler"], deck=["Cleaver", "Unity", "Jailbreak"]))
    runner.install("Street Peddler")
    runner.use("Street Peddler")
    assert runner.heap == ["Street Peddler"]
    runner.choose("Unity")
    assert (runner.rig, runner.heap) == (["Unity"], ["Street Peddler", "Cleaver", "Jailbreak"])


def test_9_6_6a_example_1_had_looks_at_the_card_before_it_was_advanced():
    corp, _ = corp_turn(
        Corp(identity="Weyland Consortium: Built to Last", roots={"Server 1": ["Offworld Office"]})
    )
    corp.advance("Offworld Office", times=2)
    assert gains(corp) == [2]


def test_9_6_13d_example_1_with_no_run_nothing_waits_for_a_runs_end():
    corp, runner = corp_turn(
        Corp(hand=["Archangel"], roots=READY), Runner(credits=9, rig=["Gang Sign", "Mayfly"])
    )
    corp.score("Hostile Takeover")
    corp.accept()
    for _ in range(5):
        runner.use("Mayfly", "boost")
    runner.use("Mayfly", "break")
    runner.leave()
    corp.end_turn()
    runner.run("Archives")
    runner.finish_run()
    assert (len(happened(runner, facts.RunEnds)), runner.rig) == (1, ["Gang Sign", "Mayfly"])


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
    runner.choose(3)
    assert (corp.credits, runner.credits, runner.tags, runner.running) == (0, 11, 2, None)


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


def test_9_11_4c_example_1_the_target_is_chosen_first_and_gains_the_subtypes_after():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Palisade"), rezzed("Tithe")]}), Runner(hand=["Tinkering"])
    )
    runner.play("Tinkering")
    assert corp.card("Palisade").subtypes == {"barrier"}
    runner.choose("Palisade")
    assert corp.card("Palisade").subtypes == {"barrier", "code gate", "sentry"}


def test_9_11_4g_example_1_the_chosen_effect_is_an_instruction_of_its_own():
    _, runner = meet("Data Raven", Runner(rig=["New Angeles City Hall"]))
    runner.choose("tag")
    runner.use("New Angeles City Hall")
    assert (runner.tags, runner.encountering) == (0, "Data Raven")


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


def test_9_12_2e_example_2_x_is_zero_once_its_definition_is_lost():
    corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Surveyor")]}), Runner(hand=["Hush"]))
    assert corp.card("Surveyor").strength == 2
    runner.install("Hush", on="Surveyor")
    assert corp.card("Surveyor").strength == 0


def test_10_1_5_example_2_a_copy_is_any_card_of_that_name():
    _, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(hand=["Boomerang"], heap=["Boomerang"])
    )
    other = runner.card("Boomerang", "discard")
    runner.install("Boomerang")
    runner.run("R&D")
    runner.use("Boomerang")
    runner.leave()
    runner.accept()
    runner.choose(other)
    assert other.zone == "deck"


def test_10_1_6a_example_1_an_endless_loop_ends_and_the_run_goes_on():
    _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Wormhole")]}))
    assert gets_in(runner)


def test_10_2_3b_example_1_the_chosen_ice_is_open_information():
    table = table_at(
        Corp(ice={"HQ": ["Palisade"]}), Runner(credits=9, hand=["Femme Fatale"]), turn="runner"
    )
    pick(table, "install")
    for _ in range(3):
        pick(table, "credit")
    view = table.view(CORP)
    assert view.active == "corp"
    assert view.cards[handle(table, CORP, "palisade")].chosen_by == ["femme_fatale"]


def test_10_3_1b_example_1_boosts_expire_at_the_checkpoint_after_the_encounter():
    seen = []

    @on(facts.EncounterEnds)
    async def look(self, event):
        """Notes the breaker's strength."""
        seen.extend(self.stat(Stat.STRENGTH, each) for each in self.cards(named("Corroder")))

    _, runner = meet("Palisade", Runner(rig=["Corroder", resource(look)]))
    runner.use("Corroder", "boost")
    runner.leave_encounter()
    assert seen == [2]


def test_10_3_1b_example_2_a_current_is_trashed_at_the_checkpoint_after_a_steal():
    corp, runner = corp_turn(Corp(hand=["Targeted Marketing", "Offworld Office"]))
    corp.play("Targeted Marketing")
    corp.choose("Sure Gamble")
    corp.end_turn()
    assert corp.archives == []
    runner.run("HQ")
    runner.steal()
    assert corp.archives == ["Targeted Marketing"]


def test_10_12_3b_example_1_the_corp_splits_a_sabotage_as_it_likes():
    for from_hq in ([], ["Tithe"], ["Tithe", "Ping"]):
        shock = resource(free(core(1)))
        corp, runner = runner_turn(
            Corp(hand=["Tithe", "Ping"], deck=["Hedge Fund"] * 30),
            Runner(identity="Esâ Afontov", rig=[shock], hand=["Unity"]),
        )
        runner.use(shock)
        runner.accept()
        corp.choose(*from_hq)
        assert corp.archives == [*from_hq, "Hedge Fund", "Hedge Fund"][:2]
