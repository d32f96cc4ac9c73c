"""The examples in CR 10."""

from rezzed.cards.vocabulary import (
    Stat,
    facts,
    named,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import (
    core,
    corp_turn,
    free,
    happened,
    on,
    program,
    resource,
    runner_turn,
)
from tests.table.props import CORP, handle, pick
from tests.tables import table_at


def test_10_1_5_example_1_a_cards_own_name_means_that_copy():
    corp, runner = meet("Kitsune", Corp(ice={"HQ": [rezzed("Kitsune")]}, hand=["Tithe"]))
    corp.choose("Tithe")
    runner.finish_run()
    assert (corp.ice("R&D"), corp.ice("HQ")) == ([], ["Kitsune"])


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


def test_10_2_2b_example_1_the_runner_cannot_tell_which_known_card_was_installed():
    deck = ["Snare!", "Braintrust", "Tithe", "Ping", "Enigma"]
    corp, runner = runner_turn(Corp(deck=deck), Runner(hand=["Indexing"]))
    runner.play("Indexing")
    runner.accept()
    runner.choose("Braintrust", "Snare!", *deck[2:])
    runner.end_turn()
    corp.draw()
    corp.install("Snare!", "new")
    assert corp.card("Snare!").known_to == {"corp"}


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


def test_10_3_1b_example_2_a_current_is_trashed_at_the_checkpoint_after_a_steal():
    corp, runner = corp_turn(Corp(hand=["Targeted Marketing", "Offworld Office"]))
    corp.play("Targeted Marketing")
    corp.choose("Sure Gamble")
    corp.end_turn()
    assert corp.archives == []
    runner.run("HQ")
    runner.steal()
    assert corp.archives == ["Targeted Marketing"]


def test_10_3_1e_example_1_a_card_is_trashed_off_ice_that_turns_out_unable_to_host():
    corp, runner = runner_turn(Corp(credits=9, ice={"R&D": ["Tithonium"]}), Runner(hand=["Chisel"]))
    runner.install("Chisel", on="Tithonium")
    runner.run("R&D")
    assert runner.card("Chisel").host == "Tithonium"
    corp.rez("Tithonium")
    assert (runner.heap, runner.encountering) == (["Chisel"], None)


def test_10_3_1e_example_2_no_more_programs_are_trashed_than_memory_needs():
    small, large, weightless = program(), program(memory=2), program(memory=0)
    for lost in ([small, small], [large]):
        corp, runner = corp_turn(
            Corp(hand=["Bad Times"]), Runner(tags=1, rig=[small, small, large, weightless])
        )
        corp.play("Bad Times")
        assert weightless not in runner.choices
        for each in lost:
            runner.choose(each)
        assert (runner.prompt, runner.heap) == (None, lost)


def test_10_3_6_example_1_jesminder_cannot_prevent_tags_after_the_run():
    _, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("AMAZE Amusements"), "Hostile Takeover"]}),
        Runner(identity="Jesminder Sareen"),
    )
    run_through(runner, "Server 1")
    assert runner.tags == 2


def test_10_4_1_example_1_damage_that_the_runner_suffers_is_not_done_by_the_corp():
    corp, runner = runner_turn(
        Corp(
            identity="Argus Security",
            score_area=["The Cleaners"],
            deck=["Hostile Takeover", "Hedge Fund"],
            hand=["Punitive Counterstrike"],
        ),
        grip(5),
    )
    runner.run("R&D")
    runner.steal()
    runner.choose("meat")
    assert len(runner.hand) == 3
    runner.end_turn()
    corp.play("Punitive Counterstrike")
    trace(corp, runner)
    assert len(runner.hand) == 1


def test_10_4_3_example_1_all_the_damage_is_suffered_before_a_trashed_card_can_draw():
    def boom(prevented):
        corp, runner = corp_turn(
            Corp(hand=["BOOM!"]),
            Runner(
                tags=2,
                hand=["I've Had Worse", *["Diesel"] * 3],
                rig=[card("Plascrete Carapace", power=4)],
            ),
        )
        corp.play("BOOM!")
        for _ in range(prevented):
            runner.use("Plascrete Carapace")
        runner.choose("Let it happen")
        return corp, runner

    corp, runner = boom(prevented=2)
    assert (corp.won, happened(runner, facts.Drew)) == ("flatline", [])

    corp, runner = boom(prevented=3)
    assert (corp.won, len(runner.heap), runner.hand) == (None, 4, ["Sure Gamble"] * 3)
    *trashed, drew = happened(runner, facts.Trashed, facts.Drew)[:5]
    assert (len({each.batch for each in trashed}), type(drew)) == (1, facts.Drew)


def test_10_4_3a_example_1_chosen_and_random_cards_are_trashed_together():
    corp, runner = runner_turn(
        Corp(identity="Chronos Protocol", hand=["Snare!"]),
        Runner(hand=["Corroder"] + ["Sure Gamble"] * 4),
    )
    runner.run("HQ")
    corp.accept()
    corp.accept()
    corp.choose("Corroder")
    assert sorted(runner.heap) == ["Corroder", "Sure Gamble", "Sure Gamble"]
    assert len({each.batch for each in happened(corp, facts.Trashed)}) == 1


def test_10_8_5_example_1_both_of_a_traces_conditional_abilities_resolve():
    corp, runner = meet("Gemini", grip(3))
    runner.leave_encounter()
    trace(corp, runner, 3)
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [1, 1]


def test_10_9_2_example_1_a_card_is_not_empty_before_it_is_loaded():
    corp, runner = runner_turn(Runner(hand=["Crowdfunding"]))
    runner.install("Crowdfunding")
    assert (runner.card("Crowdfunding").counters("credit"), runner.hand) == (3, [])
    for _ in range(3):
        next_turn(corp, runner)
    assert (runner.heap, runner.hand) == (["Crowdfunding"], ["Sure Gamble"])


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


def test_10_13_2_example_1_dividends_use_the_requirement_as_it_was():
    root = [card("Project Ingatan", advancement=3), rezzed("SanSan City Grid")]
    corp, _ = corp_turn(Corp(roots={"Server 1": root}))
    corp.score("Project Ingatan")
    assert corp.card("Project Ingatan").counters("agenda") == 1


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


def test_10_14_3_example_2_a_runner_who_cannot_spend_bids_nothing():
    corp, runner = meet("RSVP", Corp(deck=["The Future Perfect"] * 2))
    corp.choose(1)
    assert [(each.corp, each.runner) for each in happened(runner, facts.BidsRevealed)] == [(1, 0)]
