"""A route for a whole run, and the plan that follows it."""

import msgspec
import pytest

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import (
    Boost,
    Break,
    Credits,
    Lose,
    Span,
    Sub,
    Zone,
    facts,
    interface,
    paid,
)
from rezzed.engine import movement
from rezzed.engine.decision import Refused
from rezzed.engine.library import Library
from rezzed.engine.terms import Side
from rezzed.table.messages import Fire, Go, Halt, Order, Quote, Secret
from rezzed.table.view import Stop
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import asset, on, program
from tests.table.props import (
    ARCHIVES,
    CORP,
    HQ,
    RND,
    RUNNER,
    asked,
    go,
    handle,
    let_time_pass,
    log,
    pick,
    quote,
)
from tests.tables import table_at

THREE = [rezzed("Eli 1.0"), rezzed("Diviner"), rezzed("Karunā")]
SUITE = ["Cleaver", "Unity", "Carmen"]


def rnd(ice, rig=SUITE, corp=None, **runner):
    runner = Runner(rig=rig, **{"credits": 12, "hand": ["Sure Gamble"] * 5} | runner)
    return table_at(Corp(ice={"R&D": ice}, **corp or {}), runner, turn="runner")


def credits(table):
    return table.view(RUNNER).runner.credits


def stopped(table):
    plan = table.view(RUNNER).plan
    return plan.text if plan and plan.stopped else None


def test_the_route_is_the_cheapest_and_only_the_runner_hears_of_it():
    table = rnd(THREE)
    assert list(table.submit(Side.RUNNER, Quote(1, RND))) == [RUNNER]
    assert table.view(RUNNER).route.summary.replace("[credit]", "") == (
        "Cleaver 3, Unity 2, Carmen 4: 9, leaving 3."
    )


def test_it_reaches_the_access_with_no_answer_from_anyone_and_pauses_on_the_way():
    table = rnd(THREE)
    table.submit(Side.RUNNER, Go(quote(table, RND).number))
    pauses = 0
    while table.pause:
        assert table.view(RUNNER).prompt is table.view(CORP).prompt is table.view(CORP).plan is None
        table.resume()
        pauses += 1
    assert (asked(table)[1].topic, credits(table), pauses) == ("access", 3, 12)


def test_a_line_can_be_changed_to_another_way():
    table = rnd(THREE)
    route = go(table, RND, eli_1_0="Eli 1.0")
    assert route.summary.endswith("6[credit], 2[click], leaving 6[credit].")
    assert (credits(table), table.view(RUNNER).runner.clicks) == (6, 1)


def test_a_line_can_be_left_to_fire():
    table = rnd([rezzed("Tithe"), rezzed("Palisade")])
    go(table, RND, tithe="Let it fire")
    assert (asked(table)[1].topic, table.view(RUNNER).runner.hand_count) == ("access", 4)


@pytest.mark.parametrize(("answer", "then"), [("break", "access"), ("pass", "jack_out")])
def test_ask_me_stops_there_and_goes_on_if_nothing_fires(answer, then):
    table = rnd([rezzed("Tithe"), rezzed("Palisade")])
    go(table, RND, tithe="Ask me")
    pick(table, answer)
    let_time_pass(table)
    assert asked(table)[1].topic == then


def test_clicks_cards_and_counters_are_used_only_if_credits_fall_short():
    assert "Cleaver" in quote(rnd(THREE[:1], credits=3), RND).summary
    assert "Eli 1.0 (2[click])" in quote(rnd(THREE[:1], credits=2), RND).summary


def test_ice_that_cannot_be_broken_is_left_for_the_runner():
    table = rnd([rezzed("Palisade"), rezzed("Archer")], credits=5)
    first, second = go(table, RND).legs
    assert (first.note, second.approach, second.note) == ("", "ask", "You can’t break it all.")
    assert (asked(table)[1].window, credits(table)) == ("encounter", 4)


def test_tolls_bad_publicity_and_gained_subroutines_are_counted():
    table = rnd([rezzed("Tollbooth"), rezzed("Komainu")], corp={"bad_publicity": 2})
    assert go(table, RND).summary.replace("[credit]", "") == (
        "Unity 3, Carmen 5, tolls 3: 11, leaving 3."
    )
    assert (asked(table)[1].topic, credits(table)) == ("access", 3)


def test_a_loss_of_credits_is_counted_only_as_far_as_there_are_any():
    drain = asset(on(facts.RunBegins)(Lose(6, Side.RUNNER)))
    corp = Corp(roots={"Server 1": [rezzed(drain)]})
    table = table_at(
        corp, Runner(credits=3), turn="runner", library=Library([*LIBRARY.values(), drain.text])
    )
    assert go(table, HQ).summary.replace("[credit]", "") == "Tolls 3, leaving 0."
    assert (stopped(table), credits(table)) == (None, 0)


def test_a_breaker_is_not_trashed_from_under_those_that_it_hosts():
    rig = ["Baba Yaga", card("Revolver", on="Baba Yaga")]
    assert "Baba Yaga" not in quote(rnd([rezzed("Tithe")], rig), RND).summary


def test_a_toll_that_cannot_be_paid_is_pointed_out():
    (leg,) = quote(rnd([rezzed("Tollbooth")], credits=2), RND).legs
    assert leg.note == "You can’t pay its toll of 3[credit]."


@pytest.mark.parametrize("rig", [[], ["Cleaver"]])
def test_a_toll_for_breaking_is_not_counted_if_the_ice_cannot_be_broken(rig):
    table = rnd(["Palisade", rezzed("Gold Farmer")], rig, corp={"credits": 0}, credits=2)
    assert "oll" not in go(table, RND).summary
    pick(table, "pass")
    let_time_pass(table)
    assert (stopped(table), asked(table)[1].window) == (None, "encounter")


def test_a_toll_at_the_server_is_counted_and_kept_for():
    corp = {"roots": {"R&D": [rezzed("Manegarm Skunkworks")]}}
    table = rnd([rezzed("Pharos")], ["Cleaver", card("Leech", virus=2)], corp, credits=7, clicks=2)
    route = go(table, RND)
    assert route.legs[1].note == "Toll: 5[credit]. You will be asked about Manegarm Skunkworks."
    assert (asked(table)[1].source, credits(table)) == ("manegarm_skunkworks", 5)


@pytest.mark.parametrize(("held", "toll"), [(12, "5[credit]"), (4, "2[click]")])
def test_a_toll_is_counted_in_clicks_only_if_credits_fall_short(held, toll):
    corp = {"roots": {"R&D": [rezzed("Manegarm Skunkworks")]}}
    table = rnd([rezzed("Palisade")], SUITE, corp, credits=held)
    assert go(table, RND).legs[1].note.startswith(f"Toll: {toll}.")
    assert (stopped(table), asked(table)[1].source) == (None, "manegarm_skunkworks")


@pytest.mark.parametrize(
    ("ice", "terms", "warning"),
    [
        (["Palisade"], {}, None),
        (["Palisade", "Tollbooth"], {"credits": 3}, "This doesn’t get you past Tollbooth."),
        (["Tollbooth", "Palisade"], {"credits": 4}, "This doesn’t get you past Tollbooth."),
        (["Eli 1.0"], {}, "Letting Eli 1.0 fire would end the run."),
        (["Karunā"], {"hand": ["Jailbreak"] * 3}, "Letting Karunā fire would flatline you."),
        (["Karunā"], {"hand": ["Jailbreak"] * 4}, None),
    ],
)
def test_a_route_warns_if_it_will_not_get_the_runner_in(ice, terms, warning):
    table = rnd([rezzed(each) for each in ice], **terms)
    assert quote(table, RND, eli_1_0="Let it fire", karuna="Let it fire").warning == warning


def test_a_line_that_the_runner_chose_comes_before_those_they_did_not():
    table = rnd([rezzed("Eli 1.0"), rezzed("Karunā")], credits=4, clicks=1)
    first, second = quote(table, RND, karuna="Carmen").legs
    assert (first.note, second.approach[:5]) == ("You can’t afford to break it.", "break")


def test_it_stops_once_a_breaker_comes_back_from_the_heap():
    table = rnd([rezzed("Eli 1.0")], [], heap=["Paperclip"])
    go(table, RND)
    pick(table, "yes")
    assert (stopped(table), table.view(RUNNER).runner.clicks) == (
        "You have installed something.",
        3,
    )


def test_it_is_gone_with_the_run_even_on_the_last_click():
    table = rnd([rezzed("Palisade")], [], clicks=1)
    go(table, RND)
    pick(table, "pass")
    assert (table.view(RUNNER).active, table.view(RUNNER).plan) == ("corp", None)


def test_a_question_on_the_way_is_the_runners_and_the_plan_goes_on_after_it():
    table = rnd([rezzed("Funhouse"), rezzed("Palisade")])
    assert go(table, RND).legs[0].note == "You will be asked about Funhouse."
    pick(table, "yes")
    let_time_pass(table)
    assert (asked(table)[1].topic, table.view(RUNNER).runner.tags) == ("access", 1)


def test_stealth_credits_are_saved_for_the_ice_that_needs_them():
    rig = ["Cleaver", "Switchblade", card("Ghost Runner", credit=3)]
    table = rnd([rezzed("Eli 1.0"), rezzed("Archer")], rig, credits=2, clicks=1)
    assert go(table, RND).summary.endswith("5[credit], leaving 0[credit].")
    assert asked(table)[1].topic == "access"


def test_a_boost_that_lasts_is_paid_for_once():
    blade = program(
        interface(Credits(1), Break(1, Sub.CODE_GATE)),
        paid(Credits(1), Boost(1, Span.RUN)),
        strength=0,
    )
    corp, library = (
        Corp(ice={"R&D": [rezzed("Diviner")] * 2}),
        Library([*LIBRARY.values(), blade.text]),
    )
    table = table_at(corp, Runner(rig=[blade]), turn="runner", library=library)
    assert go(table, RND).summary.endswith("5[credit], leaving 0[credit].")
    assert asked(table)[1].topic == "access"


def test_the_route_says_where_miraju_sends_the_run():
    table = rnd([rezzed("Mirāju")])
    assert quote(table, RND).ends_at == "Archives"
    assert quote(table, RND, miraju="Let it fire").ends_at is None


def test_miraju_sends_it_nowhere_if_it_cannot_be_broken():
    assert quote(rnd([rezzed("Mirāju")], []), RND).ends_at is None


def test_ice_that_is_met_twice_can_be_met_in_two_ways():
    ice = {"Archives": [rezzed("Palisade"), rezzed("Mirāju")]}
    runner = Runner(rig=["Cleaver", "Unity", "Gbahali"], credits=2)
    table = table_at(Corp(ice=ice), runner, turn="runner")
    assert len(go(table, ARCHIVES).legs) == 4
    pick(table, "no")
    let_time_pass(table)
    assert (stopped(table), asked(table)[0], asked(table)[1].window) == (None, CORP, "approach")


def test_a_run_that_an_event_began_can_be_planned_from_where_it_is():
    table = rnd(THREE, hand=["Inside Job"])
    pick(table, "play")
    pick(table, "server", server=RND)
    assert len(go(table, RND).legs) == 2
    assert (asked(table)[1].topic, credits(table)) == ("access", 4)


def test_it_goes_past_ice_that_is_not_rezzed():
    table = rnd(["Pharos", rezzed("Palisade")])
    go(table, RND)
    pick(table, "pass")
    let_time_pass(table)
    assert asked(table)[1].topic == "access"


def test_it_stops_when_the_corp_rezzes_ice_and_the_rest_can_be_planned_again():
    table = rnd(["Whitespace", rezzed("Palisade")])
    go(table, RND)
    pick(table, "rez")
    let_time_pass(table)
    assert (stopped(table), asked(table)[1].window, credits(table)) == (
        "The Corp did something.",
        "encounter",
        12,
    )
    go(table, RND)
    assert (asked(table)[1].topic, credits(table), stopped(table)) == ("access", 9, None)


@pytest.mark.parametrize("how", ["rez", "order", "use", "fire"])
def test_it_stops_when_the_corp_does_anything_even_far_away(how):
    corp = Corp(
        ice={"R&D": [rezzed("Tithe"), rezzed("Palisade")], "HQ": [rezzed("Data Raven", power=1)]},
        roots={"Server 1": ["Nico Campaign"]},
    )
    table = table_at(corp, Runner(rig=SUITE, credits=12), turn="runner")
    table.submit(Side.RUNNER, Go(quote(table, RND).number))
    if how == "order":
        table.submit(Side.CORP, Secret(handle(table, CORP, "nico_campaign"), "rez", True))
    elif how == "fire":
        table.submit(Side.CORP, Fire(handle(table, CORP, "tithe"), "gain"))
    else:
        table.submit(Side.CORP, Order(stops={Stop.BEFORE_ICE: True}))
        let_time_pass(table)
        pick(table, how)
        pick(table, "pass")
    let_time_pass(table)
    assert (stopped(table), asked(table)[1].window) == ("The Corp did something.", "encounter")
    assert not any("cleaver" in line for line in log(table, RUNNER))


def test_it_stops_short_if_what_fired_has_changed_what_can_be_paid():
    table = rnd([rezzed("Whitespace"), rezzed("Pharos"), rezzed("Pharos")], credits=13)
    go(table, RND, whitespace="Let it fire")
    assert (stopped(table), asked(table)[1].topic, credits(table)) == (
        "The price changed.",
        "jack_out",
        10,
    )


def test_it_stops_rather_than_pay_a_price_that_has_risen():
    table = rnd([rezzed("Palisade"), rezzed("Komainu")], hand=["Sure Gamble"])
    table.submit(Side.RUNNER, Go(quote(table, RND).number))
    table.resume()
    game = table.referee.game
    movement.move(game, game.cards[game.runner.deck[0]], Zone.HAND)
    let_time_pass(table)
    assert (stopped(table), credits(table)) == ("The price changed.", 11)


def test_the_runner_can_stop_it():
    table = rnd(THREE)
    table.submit(Side.RUNNER, Go(quote(table, RND).number))
    table.resume()
    table.submit(Side.RUNNER, Halt())
    assert (table.pause, asked(table)[1].window, credits(table)) == (None, "encounter", 10)


def test_only_the_latest_route_can_be_taken_and_only_by_its_own_lines():
    table = rnd(THREE)
    old = quote(table, RND)
    with pytest.raises(Refused, match="not one of the ways"):
        table.submit(Side.RUNNER, Quote(1, RND, {old.legs[0].ice: "break c999"}))
    with pytest.raises(Refused, match="not one of the choices"):
        table.submit(Side.RUNNER, Quote(1, 7))
    new = quote(table, HQ)
    with pytest.raises(Refused, match="out of date"):
        table.submit(Side.RUNNER, Go(old.number))
    pick(table, "credit")
    with pytest.raises(Refused, match="out of date"):
        table.submit(Side.RUNNER, Go(new.number))


def test_a_route_does_not_depend_on_hidden_cards():
    def route(hand, ice):
        table = rnd([ice, rezzed("Galahad")], corp={"hand": hand})
        return msgspec.json.encode(table.submit(Side.RUNNER, Quote(1, RND))[RUNNER])

    assert route(["Merlin", "Lancelot"], "Tollbooth") == route(["Sprint", "Ping"], "Tithe")


def test_a_plan_goes_on_when_breaking_the_ice_trashes_it():
    table = table_at(
        Corp(hand=["Oversight AI"], clicks=1, ice={"R&D": ["Palisade"]}), Runner(rig=["Cleaver"])
    )
    pick(table, "play")
    pick(table, "card")
    go(table, RND)
    assert (asked(table)[1].topic, table.view(RUNNER).corp.discard_count) == ("access", 2)


def test_a_plan_counts_the_copies_that_a_breaker_turns_over():
    table = table_at(
        Corp(ice={"R&D": [rezzed("Palisade"), rezzed("Tithe")]}),
        Runner(credits=9, rig=["Matryoshka"], hand=["Matryoshka"] * 2),
        turn="runner",
    )
    pick(table, "use:nest")
    pick(table, "card")
    assert [leg.approach for leg in quote(table, RND).legs][1] == "ask"
    pick(table, "use:nest")
    pick(table, "card")
    assert "turn 2 cards facedown" in go(table, RND).summary
    assert (asked(table)[1].topic, table.view(RUNNER).runner.credits) == ("access", 6)


def test_ice_that_is_gone_as_its_encounter_begins_does_not_stop_the_plan():
    ice = {"R&D": [rezzed("Palisade"), "Tour Guide"]}
    table = table_at(Corp(ice=ice, hand=["Oversight AI"], clicks=1), Runner(rig=["Cleaver"]))
    pick(table, "play")
    while asked(table)[0] is CORP:
        pick(table, asked(table)[1].choices[-1].id)
    go(table, RND)
    assert (asked(table)[1].topic, stopped(table)) == ("access", None)
    assert any("trashes tour_guide" in line for line in log(table, RUNNER))


def test_a_bypass_is_named_in_the_warning_and_the_plan_goes_on_after_it():
    ice = {"R&D": [rezzed("Eli 1.0"), rezzed("Diviner")]}
    runner = Runner(rig=["Unity"], hand=["Femme Fatale"], credits=20, clicks=2)
    table = table_at(Corp(ice=ice), runner, turn="runner")
    pick(table, "install", card="femme_fatale")
    pick(table, "card", card="eli_1_0")
    route = go(table, RND)
    assert route.warning == (
        "This doesn’t get you past Eli 1.0 without Femme Fatale, which isn’t priced."
    )
    pick(table, "yes")
    let_time_pass(table)
    assert (asked(table)[1].topic, stopped(table)) == ("access", None)


@pytest.mark.parametrize(
    ("ice", "warning"),
    [
        ("Palisade", "This doesn’t get you past Palisade."),
        ("Paywall", "Paywall would fire."),
        ("Bathynomus", "Bathynomus would fire, and flatline you."),
    ],
)
def test_ice_that_cannot_be_broken_is_said_to_stop_you_only_if_it_plainly_does(ice, warning):
    assert quote(rnd([rezzed(ice)], rig=[], hand=[]), RND).warning == warning


def test_a_route_warns_of_a_tag_that_comes_with_passing_the_ice():
    runner = Runner(rig=["Carmen"], hand=["Sure Gamble"] * 4)
    table = table_at(Corp(ice={"HQ": [rezzed("Phoneutria")]}), runner, turn="runner")
    route = quote(table, HQ)
    assert (route.legs[0].note, route.needs_care) == ("Breaking it may not spare you 1 tag.", True)


def test_a_plan_does_not_answer_for_another_cards_break():
    table = rnd([rezzed("Ichi 1.0")], ["Ninja", "e3 Feedback Implants"], clicks=1)
    go(table, RND)
    pick(table, "yes")
    assert log(table, RUNNER).count("Runner breaks “Trash 1 installed program.”") == 2


@pytest.mark.parametrize(("viruses", "planned"), [(0, 1), (1, 2), (2, 3)])
def test_a_breaker_that_wears_out_is_planned_for_only_while_it_lasts(viruses, planned):
    table = rnd([rezzed("Ice Wall")] * 3, [card("Crypsis", virus=viruses)])
    route = quote(table, RND)
    assert (route.summary.count("Crypsis"), bool(route.warning)) == (planned, planned < 3)


@pytest.mark.parametrize(("others", "planned"), [([], 1), (["Magnum Opus"], 2)])
def test_a_breaker_that_may_go_in_place_of_another_lasts_while_there_are_others(others, planned):
    route = quote(rnd([rezzed("Ice Wall")] * 3, ["Brahman", *others]), RND)
    assert route.summary.count("Brahman") == planned


@pytest.mark.parametrize("cards", [1, 2])
def test_abilities_that_take_the_same_cards_cannot_both_have_the_last(cards):
    route = quote(rnd([rezzed("Bastion")], ["Faust"], hand=["Sure Gamble"] * cards), RND)
    assert ("Faust" in route.summary) == (cards == 2)


@pytest.mark.parametrize(("power", "viruses", "spent"), [(4, 2, 0), (2, 3, 2), (5, 3, None)])
def test_ice_is_weakened_to_the_very_strength_that_a_breaker_needs(power, viruses, spent):
    rig = [card("Atman", power=power), card("Datasucker", virus=viruses)]
    table = rnd([rezzed("Eli 1.0")], rig, clicks=1)
    if spent is None:
        assert quote(table, RND).warning == "This doesn’t get you past Eli 1.0."
        return
    go(table, RND)
    view = table.view(RUNNER)
    left = view.cards[handle(table, RUNNER, "datasucker")].counters["virus"]
    assert (view.prompt.topic, view.runner.credits, left) == ("access", 10, viruses - spent + 1)


@pytest.mark.parametrize(
    ("breaker", "note"),
    [
        ("Eater", "Eater: for the rest of this run, no card can be accessed."),
        ("Faerie", "Faerie: after the encounter, trash this card."),
    ],
)
def test_a_breaker_s_drawback_is_spelled_out(breaker, note):
    assert quote(rnd([rezzed("Neural Katana")], [breaker]), RND).legs[0].note == note
