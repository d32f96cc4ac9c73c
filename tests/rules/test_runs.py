"""The examples in CR 6 to 8."""

from itertools import permutations

import msgspec

from rezzed.cards.vocabulary import THIS, Trash, facts
from rezzed.engine.terms import Side
from rezzed.table.messages import Answer
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    free,
    happened,
    ice,
    runner_turn,
)
from tests.table.props import CORP, RND, RUNNER, asked, pick
from tests.tables import table_at


def test_6_1_2d_example_1_a_change_of_server_skips_the_new_servers_ice():
    _, runner = runner_turn(
        Corp(hand=["Tithe"], ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Sneakdoor Beta"])
    )
    runner.use("Sneakdoor Beta")
    runner.finish_run()
    assert (runner.accessed, happened(runner, facts.EncounterBegins)) == (["Tithe"], [])


def test_6_1_3e_example_1_a_pass_is_after_only_the_encounter_that_led_to_it():
    corp, runner = runner_turn(
        Corp(credits=9, ice={"Archives": [rezzed("Mirāju")], "HQ": ["Tithe"]}),
        Runner(rig=["Inversificator"]),
    )
    runner.run("Archives")
    runner.use("Inversificator", "break")
    runner.go_on()
    assert "jack" in runner.prompt.lower()
    runner.decline()
    corp.rez("Mirāju")
    runner.go_on()
    corp.decline()
    runner.finish_run()
    assert (len(happened(runner, facts.IcePassed)), corp.ice("Archives")) == (1, ["Mirāju"])


def test_6_1_4b_example_1_with_no_run_ending_the_run_ends_the_encounter():
    corp, runner = runner_turn(
        Corp(
            hand=["Ganked!"],
            deck=["Ganked!"] * 5,
            ice={"HQ": ["Loot Box"]},
            archives=["Send a Message"],
        ),
        Runner(rig=["Detente"]),
    )
    runner.run("HQ")
    runner.accept()
    runner.finish_run()
    runner.end_turn()
    corp.end_turn()
    runner.run("HQ")
    runner.accept()
    runner.finish_run()
    runner.run("Archives")
    runner.steal()
    corp.choose("Loot Box")  # It is rezzed only now that Detente has its two cards.
    runner.use("Detente")
    runner.accept()
    corp.accept()
    assert (runner.running, runner.encountering) == (None, "Loot Box")
    runner.decline()
    assert (runner.encountering, runner.hand, corp.ice("HQ")) == (None, [], ["Loot Box"])
    assert len(happened(runner, facts.SubroutineResolved)) == 1


def test_6_1_4c_example_1_with_no_run_or_encounter_ending_the_run_does_nothing():
    corp, _ = corp_turn(
        Corp(hand=["Unleash"], ice={"HQ": ["Lycian Multi-Munition"]}), Runner(tags=1)
    )
    corp.play("Unleash")
    corp.choose("Lycian Multi-Munition")
    corp.choose("Barrier")
    corp.accept()
    corp.choose("barrier")
    assert (corp.credits, corp.clicks, corp.archives) == (6, 2, ["Unleash"])
    assert happened(corp, facts.RunEnds, facts.RunUnsuccessful, facts.EncounterEnds) == []
    assert corp.can.take_credit()


def test_6_2_5d_example_1_the_runner_cannot_be_moved_during_a_breach():
    corp, runner = runner_turn(
        Corp(ice={"Server 1": [rezzed("Cell Portal")]}, roots={"Server 1": ["Ganked!"]}),
        Runner(rig=["Kongamato"]),
    )
    runner.run("Server 1")
    runner.use("Kongamato")
    corp.accept()
    runner.go_on()
    runner.decline()
    assert (runner.running, corp.card("Cell Portal").rezzed) == (None, False)
    assert len(happened(runner, facts.IceApproached)) == 1


def test_6_2_6a_example_1_new_outermost_ice_is_behind_the_runner_even_if_it_is_alone():
    corp, runner = runner_turn(Corp(hand=["Palisade"], ice={"R&D": ["Drafter", "Tithe"]}))
    runner.run("R&D")
    corp.rez("Drafter")
    corp.take_full_control()
    corp.choose("Palisade")
    corp.choose("R&D")
    corp.choose("Drafter", "Tithe")
    assert (corp.ice("R&D"), corp.can.rez("Palisade"), gets_in(runner)) == (
        ["Palisade"],
        False,
        True,
    )
    assert len(happened(runner, facts.IceApproached)) == 1


def test_6_2_6b_example_1_ice_installed_inward_has_to_be_approached():
    corp, runner = meet("Brân 1.0", Corp(hand=["Tithe"]))
    runner.take_full_control()
    for _ in range(2):
        runner.use("Brân 1.0")
        runner.choose("End the run.")
    corp.choose("Tithe")
    corp.choose()
    corp.rez("Tithe")
    runner.encounter("Tithe")
    assert corp.ice("R&D") == ["Brân 1.0", "Tithe"]


def test_6_2_7d_example_1_the_runner_goes_with_the_ice_that_they_are_encountering():
    corp, runner = runner_turn(
        Corp(
            ice={"Server 1": [rezzed("Bullfrog")], "Archives": [rezzed("Palisade")]},
            roots={"Server 1": ["Adonis Campaign"]},
        )
    )
    runner.run("Server 1")
    corp.choose(1)
    runner.choose(0)
    corp.choose("Archives")
    runner.encounter("Palisade")
    assert (runner.running, corp.ice("Archives")) == ("Archives", ["Bullfrog", "Palisade"])


def against_yagi_uda(*ice):
    corp, runner = runner_turn(
        Corp(hand=["Palisade"], ice={"R&D": ice}, score_area=[card("Project Yagi-Uda", agenda=1)]),
        Runner(credits=10),
    )
    runner.run("R&D")
    return corp, runner


def ice_that_was(kind, runner):
    return [fact.was.id for fact in happened(runner, kind)]


def test_6_2_7e_example_1_ice_swapped_in_as_the_run_begins_is_approached():
    corp, runner = against_yagi_uda("Tithe")
    corp.use("Project Yagi-Uda")
    corp.choose("Tithe")
    corp.choose("Palisade")
    runner.decline()  # To jack out.
    corp.rez("Palisade")
    runner.encounter("Palisade")
    assert ice_that_was(facts.IceApproached, runner) == ["palisade"]


def test_6_2_7e_example_2_ice_swapped_for_what_was_just_passed_is_never_met():
    corp, runner = against_yagi_uda(rezzed("Whitespace"), "Ping")
    runner.encounter("Whitespace")
    runner.leave_encounter()
    corp.use("Project Yagi-Uda")
    corp.choose("Whitespace")
    corp.choose("Palisade")
    runner.decline()  # To jack out.
    assert (corp.ice("R&D"), gets_in(runner)) == (["Palisade", "Ping"], True)
    for kind in (facts.IceApproached, facts.IcePassed):
        assert ice_that_was(kind, runner) == ["whitespace", "ping"]


def test_6_8_2c_example_1_after_the_run_is_ended_ice_can_move_but_is_not_encountered():
    corp, runner = runner_turn(
        Corp(ice={"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
    )
    runner.run("R&D")
    runner.decline()
    corp.accept()
    assert (corp.ice("R&D"), corp.card("Formicary").rezzed) == (["Formicary"], True)
    assert (runner.running, happened(runner, facts.EncounterBegins)) == (None, [])


def test_6_8_4a_example_1_a_run_that_reaches_the_server_is_never_unsuccessful():
    _, runner = runner_turn(Corp(roots={"R&D": [rezzed("Crisium Grid")]}))
    runner.run("R&D")
    assert gets_in(runner)
    assert happened(runner, facts.RunSuccessful, facts.RunUnsuccessful) == []


def test_7_3_1a_example_1_the_runner_can_follow_accessed_cards_for_the_whole_breach():
    in_order = ["Scatter Field", "Palisade", "Offworld Office"]

    def at_the_third_access(seed):
        corp, runner = runner_turn(
            Corp(identity="Poétrï Luxury Brands", hand=[*in_order, "Tithe"]),
            Runner(rig=["Docklands Pass"], hand=["Jailbreak"]),
            seed=seed,
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        for _ in range(2):
            if runner.can.leave():
                runner.leave()
        return corp, runner

    seed = next(n for n in range(200) if at_the_third_access(n)[1].accessed == in_order)
    for title, is_known in (("Scatter Field", True), ("Palisade", True), ("Tithe", False)):
        corp, runner = at_the_third_access(seed)
        runner.steal()
        corp.choose(title)
        corp.choose("R&D")
        assert (corp.ice("R&D"), "runner" in corp.card(title).known_to) == ([title], is_known)


def test_7_4_2a_example_1_candidates_return_when_a_limit_on_accesses_is_gone():
    _, runner = runner_turn(
        Corp(hand=["Tithe", "Ping"], roots={"HQ": [rezzed("Flagship")]}),
        Runner(rig=["Docklands Pass", "Cupellation"]),
    )
    runner.run("HQ")
    runner.choose("HQ")
    runner.leave()
    assert runner.accessing == "Flagship"
    runner.use("Cupellation")
    runner.finish_run()
    first, *rest = runner.accessed
    assert rest == ["Flagship", "Ping" if first == "Tithe" else "Tithe"]


def test_7_4_5_example_1_an_upgrade_trashed_from_archives_root_is_accessed_again():
    _, runner = runner_turn(Corp(roots={"Archives": ["Anoetic Void"]}))
    runner.run("Archives")
    runner.trash()
    runner.finish_run()
    assert runner.accessed == ["Anoetic Void", "Anoetic Void"]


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


def test_8_5_13a_example_1_sharing_a_root_reveals_neither_card():
    corp, _ = corp_turn(Corp(hand=["Anoetic Void"], roots={"Server 1": ["Offworld Office"]}))
    corp.install("Anoetic Void", "Server 1")
    assert corp.root("Server 1") == ["Offworld Office", "Anoetic Void"]
    assert [corp.card(title).known_to for title in corp.root("Server 1")] == [{"corp"}] * 2


def test_8_5_13a_example_2_ice_that_a_subroutine_installs_is_not_revealed():
    corp, _ = meet("Brân 1.0", Corp(hand=["Tithe"]))
    corp.choose("Tithe")
    corp.choose()
    assert (corp.card("Tithe").installed, corp.card("Tithe").known_to) == (True, {"corp"})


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


def test_8_6_6a_example_1_an_event_that_removes_itself_is_not_trashed():
    _, runner = runner_turn(Runner(hand=["Ashen Epilogue"]))
    runner.play("Ashen Epilogue")
    assert (runner.card("Ashen Epilogue").zone, runner.heap) == ("removed", [])
    assert happened(runner, facts.Trashed) == []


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
