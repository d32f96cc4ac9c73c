import pytest

from rezzed.engine.terms import Side
from rezzed.table.messages import Order
from rezzed.testing import Corp, Runner, card, rezzed
from tests.table.props import ARCHIVES, CORP, HQ, RND, RUNNER, asked, log, pick
from tests.tables import table_at


def stops(table):
    """Pass until someone has an action, and list who was asked what on the way."""
    seen = []
    while (prompt := asked(table)[1]).topic != "action":
        way_on = next(each for each in prompt.choices if each.id in ("pass", "continue"))
        seen.append((asked(table)[0], prompt.topic, way_on.label))
        pick(table, way_on.id)
    return seen


def run(table, server):
    pick(table, "run", server=server)
    return stops(table)


JACK_OUT, ACCESS = (RUNNER, "jack_out", "Continue"), (RUNNER, "access", "Continue")


def test_the_corp_can_spend_its_credits_before_they_are_siphoned():
    corp = Corp(roots={"Server 1": ["PAD Campaign"]}, hand=["Tithe"])
    table = table_at(corp, Runner(hand=["Account Siphon"]), turn="runner")
    assert run(table.fork(), HQ) == [JACK_OUT, ACCESS]
    pick(table, "play")
    assert (asked(table)[0], asked(table)[1].window) == (CORP, "before_server")


@pytest.mark.parametrize("credits", [0, 20])
def test_unrezzed_ice_stops_for_the_corp_even_a_broke_one(credits):
    table = table_at(Corp(credits=credits, ice={"R&D": ["Pharos"]}), turn="runner")
    assert run(table, RND) == [(CORP, "priority", "Don’t rez"), JACK_OUT, ACCESS]


def test_rezzed_ice_stops_only_for_the_runner():
    table = table_at(Corp(ice={"R&D": [rezzed("Whitespace")]}), Runner(credits=20), turn="runner")
    assert run(table, RND) == [(RUNNER, "priority", "Fire unbroken subs"), JACK_OUT, ACCESS]


@pytest.mark.parametrize("title", ["Offworld Office", "Nico Campaign", "Manegarm Skunkworks"])
def test_any_facedown_card_in_the_root_stops_for_the_corp_at_the_door(title):
    table = table_at(Corp(credits=0, roots={"Server 1": [title]}), turn="runner")
    assert run(table.fork(), RND) == [JACK_OUT, ACCESS]
    assert run(table, 1)[:2] == [JACK_OUT, (CORP, "priority", "No further action")]


@pytest.mark.parametrize(
    ("corp", "expected"),
    [
        (Corp(ice={"HQ": ["Pharos"]}, roots={"Server 1": [rezzed("Nico Campaign", credit=9)]}), []),
        (Corp(roots={"Server 1": ["Offworld Office"]}), [(CORP, "priority", "Start turn")]),
    ],
)
def test_start_turn_is_asked_only_with_a_facedown_card_in_a_root(corp, expected):
    table = table_at(corp, Runner(clicks=1), turn="runner")
    pick(table, "credit")
    assert stops(table) == expected


@pytest.mark.parametrize(("advanced", "expected"), [(0, []), (1, [(CORP, "priority", "End turn")])])
def test_end_turn_is_asked_only_with_an_advanced_card(advanced, expected):
    table = table_at(
        Corp(clicks=1, roots={"Server 1": [card("Urtica Cipher", advancement=advanced)]})
    )
    pick(table, "credit")
    assert stops(table) == expected


def test_scoring_and_rezzing_are_offered_along_with_the_actions():
    roots = {"Server 1": [card("Offworld Office", advancement=4)], "Server 2": ["Nico Campaign"]}
    table = table_at(Corp(roots=roots))
    pick(table, "rez")
    pick(table, "score")
    view = table.view(CORP)
    assert (view.corp.points, view.corp.clicks, view.prompt.topic) == (2, 3, "action")


def test_a_faceup_card_that_matters_gets_one_beat():
    table = table_at(Corp(roots={"Server 1": [rezzed("Spin Doctor")]}), turn="runner")
    assert run(table.fork(), HQ) == [JACK_OUT]
    pick(table, "run", server=RND)
    pick(table, "continue")
    assert (asked(table)[0], asked(table)[1].beat) == (CORP, 3)
    table.resume()
    assert asked(table)[1].topic == "access"
    assert table.resume() == {}


def test_wait_turns_a_beat_into_a_stop_and_tells_the_opponent_nothing():
    table = table_at(Corp(roots={"Server 1": [rezzed("Spin Doctor")]}), turn="runner")
    pick(table, "run", server=1)
    pick(table, "continue")
    assert list(table.submit(Side.CORP, Order(wait=True))) == [CORP]
    assert (table.resume(), asked(table)[0]) == ({}, CORP)


def test_wait_gets_the_next_window_only_and_acting_in_it_withdraws_the_opponents_action():
    table = table_at(Corp(roots={"Server 1": ["Spin Doctor"]}), turn="runner")
    table.submit(Side.CORP, Order(wait=True))
    pick(table, "credit")
    assert (asked(table)[0], log(table, CORP)) == (CORP, [])
    pick(table, "rez")
    pick(table, "pass")
    assert (table.view(RUNNER).runner.clicks, table.view(RUNNER).runner.credits) == (4, 5)
    pick(table, "credit")
    pick(table, "credit")
    assert table.view(RUNNER).runner.credits == 7


@pytest.mark.parametrize("hand", [["Hedge Fund"], ["Pharos"]])
def test_a_choice_among_hidden_cards_is_asked_even_with_nothing_to_choose(hand):
    table = table_at(Corp(hand=hand, ice={"HQ": [rezzed("Brân 1.0")]}), turn="runner")
    pick(table, "run", server=HQ)
    pick(table, "pass")
    assert (asked(table)[0], len(asked(table)[1].choices)) == (CORP, hand.count("Pharos"))


@pytest.mark.parametrize(("full_control", "topic"), [(False, "action"), (True, "trash_first")])
def test_routine_questions_are_asked_only_under_full_control(full_control, topic):
    table = table_at(runner=Runner(hand=["Mayfly"], rig=["Cleaver"]), turn="runner")
    table.submit(Side.RUNNER, Order(full_control=full_control))
    pick(table, "install")
    assert asked(table)[1].topic == topic


def test_archives_stops_only_at_cards_that_matter():
    table = table_at(
        Corp(archives=["Tithe", "Offworld Office", "Hedge Fund", "Sprint"]), turn="runner"
    )
    assert run(table, ARCHIVES) == [JACK_OUT, (RUNNER, "access", "Steal")]


def test_the_corp_can_rez_for_free_after_scoring_with_the_last_click():
    roots = {"Server 1": [card("Offworld Office", advancement=3), "Hype Machine"]}
    table = table_at(Corp(roots=roots, clicks=1, credits=1))
    pick(table, "advance", "offworld_office")
    pick(table, "score")
    pick(table, "rez", "hype_machine")
    assert any(line.startswith("Corp rezzes hype_machine") for line in log(table, CORP))


@pytest.mark.parametrize(("in_hq", "extra"), [("Offworld Office", 1), ("Hedge Fund", 0)])
def test_a_turn_with_a_steal_ends_with_a_chance_to_rez(in_hq, extra):
    corp = Corp(hand=[in_hq], roots={"Server 1": ["Hype Machine"]})
    table = table_at(corp, Runner(clicks=1), turn="runner")
    assert [seat for seat, *_ in run(table, HQ)] == [RUNNER, RUNNER, *[CORP] * (1 + extra)]


@pytest.mark.parametrize("title", ["Mercia B4LL4RD", "Urtica Cipher"])
def test_the_corp_can_rez_what_its_last_click_put_in_a_root(title):
    table = table_at(Corp(hand=[title], clicks=1))
    pick(table, "install", server=0)
    assert stops(table) == [(CORP, "priority", "End turn")]


def test_there_is_no_such_stop_after_an_earlier_click_or_for_ice():
    table = table_at(Corp(hand=["Mercia B4LL4RD", "Palisade"], clicks=2))
    pick(table, "install", "mercia_b4ll4rd", server=0)
    pick(table, "install", "palisade", server=HQ)
    assert stops(table) == []


@pytest.mark.parametrize(
    ("kind", "id", "is_asked"),
    [("play", "maintenance_access", True), ("use", "sneakdoor_beta", True), ("run", None, False)],
)
def test_a_run_that_may_turn_to_hq_stops_for_a_facedown_card_there(kind, id, is_asked):
    runner = Runner(hand=["Maintenance Access"], rig=["Sneakdoor Beta"])
    table = table_at(Corp(roots={"HQ": ["Manegarm Skunkworks"]}), runner, turn="runner")
    pick(table, kind, id, server=None if id else ARCHIVES)
    if id is None:
        pick(table, "continue")
    assert (asked(table)[0] is CORP) == is_asked


@pytest.mark.parametrize("title", ["Spin Doctor", "Urtica Cipher"])
@pytest.mark.parametrize(("faceup", "is_asked"), [(False, True), (True, False)])
def test_a_facedown_remote_card_may_answer_a_run_on_archives(title, faceup, is_asked):
    corp = Corp(roots={"Server 1": [title]}, archives=[card("Hedge Fund", faceup=faceup)])
    table = table_at(corp, turn="runner")
    pick(table, "run", server=ARCHIVES)
    pick(table, "continue")
    assert (asked(table)[0] is CORP) == is_asked


def test_spin_doctor_gets_a_beat_before_a_draw_from_an_empty_rnd():
    corp = Corp(roots={"Server 1": [rezzed("Spin Doctor")]}, archives=["Tithe"], deck=[])
    table = table_at(corp, Runner(clicks=1), turn="runner")
    pick(table, "credit")
    assert (asked(table)[0], table.pause is not None) == (CORP, True)


def test_rezzing_what_the_last_click_installed_leaves_time_to_rez_another():
    table = table_at(Corp(hand=["Spin Doctor"], roots={"Server 1": ["PAD Campaign"]}, clicks=1))
    pick(table, "install", server=0)
    pick(table, "rez", "spin_doctor")
    assert (asked(table)[0], asked(table)[1].window) == (CORP, "after_actions")


@pytest.mark.parametrize("doctor", ["Spin Doctor", rezzed("Spin Doctor")])
def test_pinhole_threading_gives_the_corp_its_window_for_every_root(doctor):
    corp = Corp(roots={"Server 1": [doctor]}, archives=["Tithe"])
    table = table_at(corp, Runner(hand=["Pinhole Threading"]), turn="runner")
    pick(table, "play")
    pick(table, "server", server=HQ)
    assert asked(table)[0] is CORP


@pytest.mark.parametrize("title", ["Simulchip", "Gachapon"])
def test_a_card_that_installs_gets_a_beat_before_the_runners_turn(title):
    table = table_at(Corp(clicks=1), Runner(rig=[title, "Leech"], heap=["Fermenter"]))
    pick(table, "credit")
    assert (asked(table)[0], table.view(RUNNER).active) == (RUNNER, "corp")


@pytest.mark.parametrize("tags", [0, 1])
def test_a_tagged_runner_gives_a_facedown_asset_its_chance_in_any_run(tags):
    table = table_at(Corp(roots={"Server 1": ["B-1001"]}), Runner(tags=tags), turn="runner")
    pick(table, "run", server=HQ)
    pick(table, "continue")
    assert (asked(table)[0] is CORP) == bool(tags)


@pytest.mark.parametrize(
    ("agenda", "operation", "runner"),
    [
        ("Freedom of Information", "Hedge Fund", Runner(tags=4)),
        ("Blood in the Water", "Hypoxia", Runner(hand=["Sure Gamble"], tags=1)),
    ],
)
def test_an_agenda_that_needs_no_advancing_can_be_scored_after_the_last_click(
    agenda, operation, runner
):
    table = table_at(Corp(hand=[operation], clicks=1, roots={"Server 1": [agenda]}), runner)
    pick(table, "play")
    view = table.view(CORP)
    assert view.cards[view.servers[-1].root[0]].changes.advancement_requirement == 0
    pick(table, "score")
    assert table.view(CORP).corp.points == 2


def test_archives_does_not_stop_at_an_ambush_that_works_only_when_installed():
    table = table_at(Corp(archives=["Chekist Scion", "Byte!"]), turn="runner")
    pick(table, "run", server=ARCHIVES)
    pick(table, "continue")
    assert asked(table)[1].topic == "action"


def test_nobody_is_stopped_in_an_encounter_whose_ice_is_gone():
    runner = Runner(rig=[card("Datasucker", virus=1), card("Parasite", on="Ice Wall")])
    table = table_at(Corp(ice={"Archives": [rezzed("Ice Wall")]}), runner, turn="runner")
    pick(table, "run", server=ARCHIVES)
    pick(table, "use", card="datasucker")
    assert stops(table) == [JACK_OUT]
