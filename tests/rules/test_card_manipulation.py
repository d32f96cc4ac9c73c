"""The examples in CR 8."""

from itertools import permutations

import msgspec

from rezzed.cards.vocabulary import (
    THIS,
    Act,
    AdditionalCost,
    Forfeit,
    Sub,
    Trash,
    facts,
)
from rezzed.engine.terms import Side
from rezzed.table.messages import Answer
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import power, worth
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    asset,
    corp_turn,
    free,
    happened,
    ice,
    log,
    runner_turn,
)
from tests.table.props import CORP, RND, RUNNER, asked, pick
from tests.tables import table_at


def test_8_2_2_example_1_harbinger_is_still_trashed():
    _, runner = runner_turn(Runner(rig=["Harbinger", "Wasteland"], hand=["Independent Thinking"]))
    runner.play("Independent Thinking")
    runner.choose("Harbinger")
    assert (runner.credits, runner.card("Harbinger").installed) == (5, True)


def test_8_2_2a_example_1_a_prevented_trash_is_not_the_first_of_the_turn():
    _, runner = meet("Rototurret", Runner(rig=["Cleaver", "Sacrificial Construct", "District 99"]))
    runner.use("Sacrificial Construct")
    runner.finish_run()
    assert (runner.heap, power(runner, "District 99")) == (["Sacrificial Construct"], 0)
    runner.run("R&D")
    runner.accept()
    assert (runner.card("Cleaver").zone, power(runner, "District 99")) == ("discard", 1)


def test_8_3_3b_example_1_the_runner_is_not_told_where_in_rnd_each_card_was():
    top = ["tithe", "ping", "palisade", "whitespace", "pharos"]

    def sent_to_the_runner(trashed, taken):
        table = table_at(
            Corp(hand=["Cultivate"], deck=["Hedge Fund", *top]),
            Runner(clicks=1, hand=["Jailbreak"]),
            turn="runner",
        )
        pick(table, "play")
        pick(table, "server", server=RND)
        for kind in ("pass", "pass"):
            pick(table, kind)
        assert [each.id for each in table.view(RUNNER).corp.seen_in_deck] == ["tithe"]
        sent = [
            pick(table, "play", "cultivate"),
            pick(table, "card", trashed),
            pick(table, "card", taken),
        ]
        prompt = asked(table)[1]
        sent.append(table.submit(Side.CORP, Answer(prompt.number, [c.id for c in prompt.choices])))
        corp = table.view(CORP).corp
        assert (corp.hand_count, corp.discard_count, corp.deck_count) == (2, 2, 3)
        return [msgspec.json.encode(updates.get(RUNNER)) for updates in sent]

    first, *others = (sent_to_the_runner(*picks) for picks in permutations(top[:3], 2))
    assert others == [first] * 5


def test_8_4_3b_example_1_a_card_swapped_into_a_draw_counts_as_drawn():
    corp, runner = runner_turn(
        Corp(
            roots={"Server 1": [rezzed("Daily Business Show")], "Server 2": [rezzed("Raman Rai")]},
            deck=["Wraparound", "Enigma", "Hedge Fund"],
            archives=["Tollbooth"],
        )
    )
    runner.end_turn()
    corp.choose("Raman Rai")
    corp.accept()
    corp.choose("Enigma")
    corp.choose("Tollbooth")
    assert corp.choices == ["Tollbooth", "Wraparound"]
    corp.choose("Tollbooth")
    assert (corp.hand, corp.archives) == (["Wraparound"], ["Enigma"])
    assert corp.deck == ["Hedge Fund", "Tollbooth"]


def test_8_5_5_example_1_the_first_of_three_installs_can_host_the_second():
    _, runner = runner_turn(
        Runner(credits=9, hand=["Mass Install", "Dhegdheer", "Corroder", "Cleaver"])
    )
    runner.play("Mass Install")
    runner.choose("Dhegdheer")
    assert (runner.rig, runner.credits) == (["Dhegdheer"], 6)
    runner.choose("Corroder")
    runner.choose("Dhegdheer")
    assert (runner.card("Corroder").host, runner.credits) == ("Dhegdheer", 5)
    runner.choose("Cleaver")
    runner.choose("Install")
    assert (runner.rig, runner.credits) == (["Dhegdheer", "Corroder", "Cleaver"], 2)


def test_8_5_13a_example_1_sharing_a_root_reveals_neither_card():
    corp, _ = corp_turn(Corp(hand=["Anoetic Void"], roots={"Server 1": ["Offworld Office"]}))
    corp.install("Anoetic Void", "Server 1")
    assert corp.root("Server 1") == ["Offworld Office", "Anoetic Void"]
    assert [corp.card(title).known_to for title in corp.root("Server 1")] == [{"corp"}] * 2


def test_8_5_13b_example_1_a_card_beside_a_region_is_not_revealed():
    corp, _ = corp_turn(Corp(hand=["Anoetic Void"], roots={"HQ": [rezzed("Crisium Grid")]}))
    corp.install("Anoetic Void", "HQ")
    assert corp.root("HQ") == ["Crisium Grid", "Anoetic Void"]
    assert corp.card("Anoetic Void").known_to == {"corp"}


def test_8_5_13c_example_1_a_searched_card_that_is_left_unrezzed_is_revealed():
    doomed = ice(cost=5, scrap=free(Trash(THIS)))
    corp, _ = corp_turn(
        Corp(
            identity="Ob Superheavy Logistics",
            deck=["Archer", "Tithe"],
            ice={"HQ": [rezzed(doomed)]},
            score_area=["Hostile Takeover"],
        )
    )
    corp.use(doomed)
    corp.accept()
    corp.choose("Archer")
    corp.choose("R&D")
    corp.decline()
    archer = corp.card("Archer")
    assert (archer.server, archer.rezzed, archer.known_to) == ("R&D", False, {"corp", "runner"})


def test_8_5_13d_example_1_an_agenda_that_was_to_be_installed_and_rezzed_is_revealed():
    corp, _ = corp_turn(
        Corp(hand=["Trust Operation"], archives=["Offworld Office"]), Runner(tags=1)
    )
    corp.play("Trust Operation")
    corp.choose("Offworld Office")
    corp.choose("new")
    agenda = corp.card("Offworld Office")
    assert (agenda.installed, agenda.faceup, agenda.known_to) == (True, False, {"corp", "runner"})
    assert len(happened(corp, facts.Revealed)) == 1


def test_8_5_13a_example_2_ice_that_a_subroutine_installs_is_not_revealed():
    corp, _ = meet("Brân 1.0", Corp(hand=["Tithe"]))
    corp.choose("Tithe")
    corp.choose()
    assert (corp.card("Tithe").installed, corp.card("Tithe").known_to) == (True, {"corp"})


def test_8_5_13d_example_2_if_able_allows_no_card_that_stays_unrezzed():
    billboard = asset(AdditionalCost(Act.REZ, Forfeit()), subtypes=(Sub.ADVERTISEMENT,))
    corp, _ = corp_turn(
        Corp(hand=["Ad Blitz", "Adonis Campaign", billboard], score_area=worth(1), credits=3)
    )
    corp.play("Ad Blitz")
    corp.choose(1)
    assert corp.choices == [billboard]
    corp.choose(billboard)
    corp.choose("new")
    assert (corp.card(billboard).rezzed, corp.score_area) == (True, [])


def test_8_5_14_example_1_nothing_is_installed_inward_from_ice_in_archives():
    corp, runner = runner_turn(
        Corp(hand=["Tithe"], archives=["Brân 1.0"], roots={"R&D": [rezzed("Nanisivik Grid")]})
    )
    runner.run("R&D")
    corp.choose("Brân 1.0")
    corp.choose("install")
    assert corp.choices == []
    corp.choose()
    assert (gets_in(runner), corp.hand) == (True, ["Tithe"])
    assert happened(corp, facts.Installed) == []


def test_8_6_3_example_1_the_first_operation_pays_for_the_second():
    corp, _ = corp_turn(
        Corp(hand=["Subcontract", "Hedge Fund", "Restructure"], credits=6), Runner(tags=1)
    )
    corp.play("Subcontract")
    corp.choose("Hedge Fund")
    corp.choose("Restructure")
    assert (corp.credits, corp.hand) == (15, [])


def _test_run_for(title):
    _, runner = runner_turn(Runner(hand=["Test Run"], deck=[title]))
    runner.play("Test Run")
    runner.choose(title)
    return runner


def test_8_6_4_example_1_test_run_is_trashed_before_its_delayed_ability():
    runner = _test_run_for("Corroder")
    assert (runner.heap, runner.rig) == (["Test Run"], ["Corroder"])
    runner.end_turn()
    assert runner.deck == ["Corroder"]


def test_8_6_6a_example_1_an_event_that_removes_itself_is_not_trashed():
    _, runner = runner_turn(Runner(hand=["Ashen Epilogue"]))
    runner.play("Ashen Epilogue")
    assert (runner.card("Ashen Epilogue").zone, runner.heap) == ("removed", [])
    assert happened(runner, facts.Trashed) == []


def test_8_7_2b_example_1_a_search_finds_only_what_can_be_installed():
    deck = ["Sure Gamble", "Femme Fatale", "Corroder"]
    _, runner = runner_turn(Runner(rig=["Artist Colony"], score_area=worth(1), deck=deck))
    runner.use("Artist Colony")
    assert runner.choices == ["Corroder"]


def test_8_7_2b_example_2_a_search_counts_on_a_discount_only_if_it_can_be_had():
    def search(*hand):
        rig = ["Self-modifying Code", "Patchwork"]
        _, runner = runner_turn(Runner(credits=2, rig=rig, hand=hand, deck=["Imp", "Cleaver"]))
        runner.use("Self-modifying Code")
        return runner

    runner = search("Diesel")
    assert (runner.credits, runner.choices) == (0, ["Imp"])
    runner.choose("Imp")
    assert (runner.rig, runner.heap) == (["Patchwork", "Imp"], ["Self-modifying Code", "Diesel"])

    runner = search()
    assert (runner.choices, runner.rig, runner.card("Imp").zone) == ([], ["Patchwork"], "deck")


def test_8_7_2b_example_3_a_search_may_find_ice_that_can_be_installed_but_not_rezzed():
    corp, runner = runner_turn(
        Corp(
            credits=0,
            deck=["Pharos", "Hedge Fund"],
            roots={"Server 1": ["Offworld Office", rezzed("Tucana")]},
        )
    )
    runner.run("Server 1")
    runner.choose("Offworld Office")
    runner.steal()
    corp.accept()
    corp.choose("Pharos")
    corp.choose("HQ")
    pharos = corp.card("Pharos")
    assert (pharos.server, pharos.rezzed, pharos.known_to) == ("HQ", False, {"corp", "runner"})


def test_8_7_3_example_1_the_shuffle_comes_before_the_install_and_its_triggers():
    corp, runner = runner_turn(
        Corp(
            identity="Near-Earth Hub",
            roots={"Server 1": [rezzed("Tech Startup")]},
            deck=["Ronin", "Tithe", "Ping"],
        )
    )
    runner.end_turn()
    corp.accept()
    corp.choose("Ronin")
    corp.choose("new")
    steps = [
        word for line in log(corp) for word in ("shuffles", "installs", "draws") if word in line
    ]
    assert steps == ["shuffles", "installs", "draws", "draws"]


def test_8_8_2_example_1_a_swap_cannot_put_an_agenda_beside_an_asset():
    roots = {
        "Server 1": ["Offworld Office"],
        "Server 2": ["PAD Campaign", "Crisium Grid"],
        "Server 3": ["Anoetic Void"],
    }
    corp, _ = meet("Metamorph", Corp(roots=roots))
    corp.choose("Offworld Office")
    assert corp.choices == ["Anoetic Void", "PAD Campaign"]

    corp, _ = meet("Metamorph", Corp(roots=roots))
    corp.choose("Crisium Grid")
    assert (corp.can.choose("Offworld Office"), corp.can.choose("Anoetic Void")) == (False, True)


def test_8_8_3a_example_1_a_hosted_card_goes_with_its_swapped_host():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Thimblerig")]}),
        Runner(rig=[card("Botulus", on="Palisade", virus=2)]),
    )
    runner.end_turn()
    corp.choose("Palisade")
    botulus = runner.card("Botulus")
    assert (corp.ice("R&D"), botulus.host) == (["Palisade"], "Palisade")
    assert botulus.counters("virus") == 2


def test_8_8_4b_example_1_a_swap_into_play_is_an_install_that_is_answered_at_once():
    corp, runner = runner_turn(
        Corp(
            identity="A Teia",
            hand=["Palisade", "Nico Campaign"],
            ice={"Server 1": [rezzed("Tatu-Bola")]},
        ),
        Runner(rig=["Cleaver"]),
    )
    runner.run("Server 1")
    runner.use("Cleaver", "break")
    corp.choose("Palisade")
    assert (corp.ice("Server 1"), corp.credits) == (["Palisade"], 5)
    corp.choose("Nico Campaign")
    corp.choose("new")
    assert (corp.root("Server 2"), corp.hand, corp.credits) == (["Nico Campaign"], ["Tatu-Bola"], 9)
