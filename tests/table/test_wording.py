"""The log says what caused a thing, once, and a prompt says what is at stake."""

from rezzed.testing import Corp, Runner, card, rezzed
from tests.table.props import (
    ARCHIVES,
    CORP,
    RND,
    RUNNER,
    asked,
    encounter,
    go,
    let_time_pass,
    log,
    pick,
)
from tests.tables import table_at


def sources(table):
    return dict(
        zip(log(table, RUNNER), (line.source for line in table.sync(RUNNER).log), strict=True)
    )


def test_a_breach_outside_a_run_names_its_cause():
    corp = Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}, hand=["Ping"])
    table = table_at(corp, Runner(rig=["Gang Sign"]))
    pick(table, "score")
    let_time_pass(table)
    assert sources(table)["Runner breaches HQ."] == "gang_sign"


def test_a_forced_encounter_names_its_cause_and_its_cost_is_logged_once():
    corp = Corp(ice={"Server 1": [rezzed("Tithe")]}, roots={"Server 1": ["Ganked!"]})
    table = table_at(corp, Runner(hand=["Sure Gamble"] * 3), turn="runner")
    pick(table, "run", server=1)
    while asked(table)[1].topic != "choice":
        pick(table, "continue" if asked(table)[1].topic == "jack_out" else "pass")
    pick(table, "yes")
    assert sources(table)["Runner encounters tithe."] == "ganked"
    assert sum("trash" in line for line in log(table, CORP) if "net damage" not in line) == 1


def test_a_choice_is_logged_in_the_words_of_its_button():
    table = encounter("Data Raven")
    assert asked(table)[1].choices[0].label == "Take 1 tag"
    pick(table, "choice:0")
    assert "Runner chooses “take 1 tag”." in log(table, CORP)


def test_a_cost_with_a_choice_in_it_is_logged_as_it_was_paid():
    rig = ["Matryoshka", card("Matryoshka", on="Matryoshka")]
    table = encounter("Tithe", rig)
    pick(table, "use:break_any")
    pick(table, "2")
    assert [line for line in log(table, CORP) if "X" in line] == ["Runner pays 2[credit] as X."]


def test_a_psi_game_says_what_is_at_stake():
    table = table_at(Corp(roots={"Archives": [rezzed("Caprice Nisei")]}), turn="runner")
    pick(table, "run", server=ARCHIVES)
    assert asked(table)[1].text.endswith("If they differ: end the run.")


def test_a_trace_says_when_it_cannot_be_stopped():
    table = encounter("Data Raven", credits=2)
    pick(table, "choice:0")
    pick(table, "pass")
    pick(table, "0")
    assert "3[credit], which is more than you can spend" in asked(table)[1].text


def test_each_access_of_several_says_which_it_is():
    runner = Runner(hand=["The Maker’s Eye"])
    table = table_at(Corp(deck=["Hedge Fund"] * 5), runner, turn="runner")
    pick(table, "play")
    for number in (1, 2, 3):
        assert asked(table)[1].text == f"You are accessing this card ({number} of up to 3)."
        pick(table, "pass")


def test_a_breach_with_every_access_barred_says_so():
    table = table_at(Corp(ice={"R&D": [rezzed("Ice Wall")]}), Runner(rig=["Eater"]), turn="runner")
    go(table, RND)
    assert log(table, CORP)[-2] == "Runner can’t access any card in R&D."


def test_the_corp_is_not_asked_whether_to_rez_ice_that_can_t_be():
    table = table_at(Corp(ice={"R&D": ["Ice Wall"]}), Runner(rig=["DDoS"]), turn="runner")
    pick(table, "use", card="ddos")
    pick(table, "run", server=RND)
    assert asked(table)[1].choices[-1].label == "Continue: it can’t be rezzed"
