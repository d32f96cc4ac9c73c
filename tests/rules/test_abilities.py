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
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, run_through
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


def test_9_5_6c_example_1_an_ability_about_the_encountered_ice_needs_an_encounter():
    _, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=["Arruaceiras Crew"])
    )
    assert not runner.can.use("Arruaceiras Crew", "weaken")
    runner.run("Archives")
    assert not runner.can.use("Arruaceiras Crew", "weaken")
    runner.finish_run()
    runner.run("R&D")
    runner.use("Arruaceiras Crew", "weaken")  # At the first chance.
    assert (runner.encountering, runner.tags) == ("Palisade", 1)


def test_9_6_5b_example_1_a_card_rezzed_as_the_turn_begins_has_missed_that_trigger():
    corp, runner = runner_turn(
        Corp(
            identity="Ob Superheavy Logistics",
            deck=["Nico Campaign", "Hedge Fund", "Hedge Fund"],
            roots={"Server 1": [rezzed("Reaper Function")]},
        ),
        grip(3),
    )
    runner.end_turn()
    corp.accept()
    corp.accept()
    corp.choose("Nico Campaign")
    corp.choose("new")
    assert (len(runner.heap), corp.hand) == (2, ["Hedge Fund"])
    assert (corp.credits, corp.card("Nico Campaign").counters("credit")) == (5, 9)


def test_9_6_5b_example_2_a_card_installed_and_rezzed_does_not_see_its_own_install():
    corp, _ = corp_turn(
        Corp(
            deck=["Tranquility Home Grid", "Hedge Fund"],
            roots={"Server 1": [card("Architect Deployment Test", advancement=4)]},
        )
    )
    corp.score("Architect Deployment Test")
    corp.choose("Tranquility Home Grid")
    corp.choose("new")
    assert corp.card("Tranquility Home Grid").rezzed
    assert (corp.prompt, corp.credits, corp.hand) == (None, 5, [])


def test_9_6_6a_example_1_had_looks_at_the_card_before_it_was_advanced():
    corp, _ = corp_turn(
        Corp(identity="Weyland Consortium: Built to Last", roots={"Server 1": ["Offworld Office"]})
    )
    corp.advance("Offworld Office", times=2)
    assert gains(corp) == [2]


def test_9_6_13b_example_1_a_delayed_ability_with_a_duration_repeats_until_it_expires():
    corp, runner = runner_turn(Runner(hand=["In the Groove", "Leech", "Leech", "Leech"]))
    runner.play("In the Groove")
    for _ in range(2):
        runner.install("Leech")
        runner.choose("Gain")
    runner.end_turn()
    corp.end_turn()
    runner.install("Leech")
    assert (runner.prompt, runner.credits, runner.hand) == (None, 4, [])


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


def test_9_7_1_example_1_play_abilities_resolve_in_order_between_a_restriction_and_a_trigger():
    def after_running(server):
        corp, runner = runner_turn(
            Corp(credits=7, hand=["Oppo Research"], archives=["Send a Message"])
        )
        run_through(runner, server)
        runner.end_turn()
        return corp, runner

    corp, _ = after_running("R&D")
    assert not corp.can.play("Oppo Research")

    corp, runner = after_running("Archives")
    corp.play("Oppo Research")
    assert (runner.tags, corp.clicks, corp.card("Oppo Research").zone) == (2, 2, "play")
    corp.accept()
    assert (runner.tags, corp.credits, runner.is_active) == (4, 0, True)


def test_9_9_3d_example_1_a_would_draw_interrupt_is_relevant_though_it_changes_no_draw():
    _, runner = runner_turn(Runner(rig=["The Class Act"], deck=["Cleaver", "Unity", "Carmen"]))
    runner.draw()
    assert (runner.choices, runner.hand) == (["Cleaver", "Unity"], [])
    runner.choose("Cleaver")
    assert (runner.hand, runner.deck) == (["Unity"], ["Carmen", "Cleaver"])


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


def test_9_12_2b_example_1_a_card_for_each_click_is_one_draw():
    deck = ["Carmen", "Cleaver", "Leech", "Unity", "Mayfly"]
    _, runner = runner_turn(Runner(rig=["The Class Act"], hand=["Ritual"], deck=deck))
    runner.play("Ritual")
    assert runner.choices == deck[:4]
    runner.choose("Cleaver")
    assert (runner.hand, runner.deck) == (["Carmen", "Leech", "Unity"], ["Mayfly", "Cleaver"])
    assert len(happened(runner, facts.Drew)) == 1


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


def test_10_3_1j_example_1_the_runner_says_whether_a_new_card_in_the_root_is_a_candidate():
    for answer, later in (("yes", ["Nico Campaign"]), ("no", [])):
        corp, runner = runner_turn(
            Corp(
                hand=["Nico Campaign"],
                ice={"Server 1": [rezzed("Drafter")]},
                roots={"Server 1": ["Ganked!"]},
            )
        )
        runner.run("Server 1")
        corp.choose()  # To install nothing on the way in.
        corp.accept()
        corp.choose()  # To leave Ganked! in Archives.
        corp.choose("Nico Campaign")
        corp.choose("Server 1")
        assert runner.encountering == "Drafter"
        runner.choose(answer)
        runner.finish_run()
        assert runner.accessed == ["Ganked!", *later]


def test_10_11_5_example_1_a_run_before_the_server_was_the_mark_is_not_the_first_on_it():
    def marked(seed):
        _, runner = runner_turn(
            Corp(hand=["Hedge Fund"] * 3),
            Runner(hand=["Jailbreak", "Carpe Diem"], deck=["Virtuoso"]),
            seed=seed,
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        runner.install("Virtuoso")
        runner.play("Carpe Diem")
        return runner

    runner = next(each for each in map(marked, range(20)) if each.mark == "HQ")
    runner.accept()
    runner.finish_run()
    assert [run.accesses for run in happened(runner, facts.RunEnds)] == [2, 2]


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


def test_10_12_3b_example_2_hq_makes_up_what_rnd_lacks_for_a_sabotage():
    hand = ["Tithe", "Ping", "Palisade", "Whitespace", "Pharos"]
    corp, runner = runner_turn(
        Corp(hand=hand, deck=["Hedge Fund"] * 2), Runner(hand=["Chastushka"])
    )
    runner.play("Chastushka")
    assert [size for size in range(6) if corp.can.choose(*hand[:size])] == [2, 3, 4]
    corp.choose("Tithe", "Ping")
    assert (corp.hand, corp.deck, len(corp.archives)) == (hand[2:], [], 4)


def test_10_12_3b_example_3_a_sabotage_of_more_than_hq_and_rnd_hold_takes_it_all():
    corp, runner = runner_turn(
        Corp(hand=["Tithe", "Ping"], deck=["Hedge Fund"]), Runner(hand=["Chastushka"])
    )
    runner.play("Chastushka")
    runner.finish_run()
    assert (corp.hand, corp.deck, sorted(corp.archives)) == (
        [],
        [],
        ["Hedge Fund", "Ping", "Tithe"],
    )


def test_10_13_1_example_1_dividends_pay_for_each_spare_advancement():
    corp, _ = corp_turn(Corp(roots={"Server 1": [card("Embedded Reporting", advancement=5)]}))
    corp.score("Embedded Reporting")
    assert corp.card("Embedded Reporting", "score").counters("agenda") == 4


def test_10_14_3_example_1_a_bid_is_limited_to_what_can_be_spent_from_anywhere():
    corp, runner = runner_turn(
        Corp(roots={"R&D": [rezzed("Adrian Seis")]}),
        Runner(credits=0, rig=[card("Fencer Fueno", credit=1)]),
    )
    runner.run("R&D")
    corp.choose(0)
    assert [bid for bid in range(3) if runner.can.choose(bid)] == [0, 1]
    runner.choose(1)
    assert runner.card("Fencer Fueno").counters("credit") == 0
    assert [bids.runner for bids in happened(runner, facts.BidsRevealed)] == [1]
