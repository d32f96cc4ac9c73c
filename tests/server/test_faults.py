"""A card that raises, and `/bug`."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from rezzed.decks import catalog
from rezzed.server import limits
from rezzed.store import users
from rezzed.testing import Corp, Runner
from tests.cli.test_operating import rezzed
from tests.table.props import BROKEN_LIBRARY


@pytest.fixture(autouse=True)
def _with_broken_cards(monkeypatch):
    monkeypatch.setattr(catalog, "LIBRARY", BROKEN_LIBRARY)
    monkeypatch.setattr(catalog.SHIPPED, "library", BROKEN_LIBRARY)


def repro(server, source):
    result = rezzed("repro", "--json", "--database", server.database_url, "--", source)
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.on_both_databases
def test_the_game_goes_on_and_the_report_reaches_the_same_exception(server, sit):
    server.site.rooms.filing.repository = "example/rezzed"
    id, corp, runner, _ = sit(Corp(hand=["Faulty Memo"] * 2), library=BROKEN_LIBRARY)
    corp.answer("play")
    filed = corp.next()
    assert runner.until("filed") == filed
    assert "will be resolved by hand" in str(runner.log)
    assert "faulty" not in str([runner.view, runner.log, filed]).lower()
    link = urlsplit(filed["link"])
    assert (link.netloc, link.path) == ("github.com", "/example/rezzed/issues/new")
    assert f"rezzed repro -- {filed['id']}" in parse_qs(link.query)["body"][0]
    assert id not in link.query
    error = "KeyError: 'Faulty Memo'"
    assert repro(server, filed["id"]) == (1, {"error": error, "reported": error, "decision": None})

    server.restart()
    corp.open(id).until("sync")
    corp.answer("play")
    assert (corp.view["prompt"]["source"], corp.view["corp"]["credits"]) == ("faulty_memo", 4)
    corp.send(type="command", text="/credit 7")
    corp.next()
    corp.answer("continue")
    assert (corp.view["prompt"]["topic"], corp.view["corp"]["credits"]) == ("action", 7)
    corp.answer("play")
    assert corp.next()["type"] == "filed"  # It was excused only once.


def test_an_ability_that_raises_after_a_choice_goes_as_far_as_it_can(sit):
    _, corp, _, _ = sit(Corp(hand=["Faulty Poll"]), library=BROKEN_LIBRARY)
    corp.answer("play")
    corp.answer("2")
    corp.until("filed")
    assert (corp.view["prompt"]["text"], corp.view["corp"]["credits"]) == ("How many?", 5)
    corp.answer("2")
    corp.answer("continue")
    assert (corp.view["prompt"]["topic"], corp.view["corp"]["credits"]) == ("action", 7)
    assert corp.view["corp"]["discard_count"] == 1


def test_a_card_that_breaks_the_views_is_disabled(server, sit):
    _, _, runner, _ = sit(
        Corp(), Runner(hand=["Faulty Rig"]), turn="runner", library=BROKEN_LIBRARY
    )
    runner.answer("install")
    assert repro(server, runner.next()["id"])[1]["error"].startswith("ZeroDivisionError")
    runner.answer("install")
    (rig,) = runner.view["rig"]
    assert runner.view["cards"][rig]["changes"]["summary"] == "No abilities."


@pytest.mark.on_both_databases
def test_with_no_repository_a_report_goes_to_the_admins(server, sit, admin, tmp_path):
    _, corp, _, _ = sit(Corp(hand=["Hedge Fund"]))
    corp.send(type="command", text="/bug It <b>should</b>\0 be free")
    filed = corp.next()
    (bug,) = admin.get("/admin/bugs")
    assert filed == {"type": "filed", "id": bug["id"]}
    assert (bug["by"]["name"], bug["note"]) == ("corp", "It <b>should</b> be free")

    path = f"/admin/bugs/{bug['id']}"
    (file := tmp_path / "bundle.json").write_bytes(admin.http.post(f"{path}/bundle").content)
    asked = "The Corp is asked: Take an action."
    assert repro(server, file) == (0, {"error": None, "reported": None, "decision": asked})
    server.database.run(users.change, corp.id, is_admin=True)
    assert "You are playing" in corp.refusal("POST", f"{path}/bundle")
    admin.ok("DELETE", path)
    assert admin.get("/admin/bugs") == []
    assert [act["deed"] for act in admin.get("/admin/acts")] == ["close_bug", "open_bug"]


def test_reports_are_limited(sit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BUGS", 1)
    _, corp, _, _ = sit(Corp(hand=["Faulty Memo"]), library=BROKEN_LIBRARY)
    for _ in range(2):
        corp.send(type="command", text="/bug")
    assert "which is the limit" in corp.until("error")["message"]
    corp.answer("play")
    assert corp.next()["type"] == "filed"


@pytest.mark.parametrize(
    "data", ["", "{}", '{"format":1,"version":"","snapshot":"AA==","answers":[]}']
)
def test_a_file_that_is_no_bundle_is_refused(tmp_path, data):
    (file := tmp_path / "bundle.json").write_text(data)
    result = rezzed("repro", file)
    assert (result.exit_code, "isn’t a bundle" in result.output) == (2, True)
