from datetime import timedelta

import pytest

from rezzed.server.connections import TURNED_AWAY
from rezzed.store import users
from rezzed.store.schema import now

pytestmark = pytest.mark.on_both_databases


def recorded(admin):
    acts = reversed(admin.get("/admin/acts"))
    return [(act["deed"], act["about"] and act["about"]["name"], act["note"]) for act in acts]


def test_a_broadcast_reaches_every_game_the_lobby_and_latecomers(admin, sit, client):
    _, *at_the_table = sit()
    (in_the_lobby := client().open()).receive()
    admin.ok("POST", "/admin/broadcast", {"text": "Restart at <b>noon</b>"})
    for each in (*at_the_table, in_the_lobby, client().open()):
        assert each.next()["text"] == "Restart at <b>noon</b>"
    assert recorded(admin) == [("broadcast", None, "Restart at <b>noon</b>")]
    assert admin.get("/admin/acts")[0]["by"]["name"] == "Admin"


def test_stopping_new_games_lets_those_under_way_go_on(admin, sit, client):
    _, corp, _, _ = sit()
    waiting, late = client().create().json()["id"], client().guest().open()
    admin.ok("PUT", "/admin/new-games", {"on": False})
    late.send(type="seek", format="casual")
    refusals = [late.create().json()["detail"], late.join(waiting).json()["detail"]]
    assert all("stopped new games" in each for each in [*refusals, late.next()["message"]])
    assert corp.answer("credit")["type"] == "update"

    admin.ok("PUT", "/admin/new-games", {"on": True})
    assert late.join(waiting).json()["status"] == "live"
    assert [deed for deed, *_ in recorded(admin)] == ["stop_new_games", "allow_new_games"]


def test_a_reported_line_is_deleted_and_the_report_closed(admin, client):
    pest, kit = client().guest("Pest"), client().guest("Kit")
    line = pest.ok("POST", "/chat/general", {"text": "Spam"})["id"]
    kit.ok("POST", "/reports", {"line": line, "reason": "Again"})
    kit.open().receive()
    admin.ok("DELETE", f"/admin/chat/{line}")
    assert (kit.next(), kit.get("/chat/general")) == ({"type": "deleted", "line": line}, [])

    (report,) = admin.get("/admin/reports")
    assert (report["by"]["name"], report["quote"], report["reason"]) == ("Kit", "Spam", "Again")
    admin.ok("POST", path := f"/admin/reports/{report['id']}/close", {"note": "Deleted"})
    assert (admin.get("/admin/reports"), admin.refusal("POST", path, {})[:3]) == ([], "404")
    assert recorded(admin) == [
        ("delete_message", "Pest", "In #general"),
        ("close_report", "Pest", "Deleted"),
    ]


def test_deleting_an_account_does_not_remove_an_open_report_about_it(server, admin, client):
    pest = client().guest()
    line = pest.ok("POST", "/chat/general", {"text": "Abuse"})["id"]
    admin.ok("POST", "/reports", {"line": line, "reason": "Rude"})
    pest.ok("POST", "/me/delete", {})
    (report,) = admin.get("/admin/reports")
    assert report["quote"] == "Abuse"
    admin.ok("POST", f"/admin/reports/{report['id']}/close", {})
    assert "Abuse" not in str(server.rows())


def test_a_muted_player_plays_but_does_not_talk_until_it_runs_out(admin, sit, monkeypatch):
    id, corp, _, _ = sit()
    admin.ok("PUT", f"/admin/people/{corp.id}/sanctions/mute", {"reason": "Spam", "hours": 1})
    for path, body in [
        ("/chat/general", {"text": "Hi"}),
        (f"/games/{id}/chat", {"text": "Hi"}),
        ("/games", {"side": "corp", "title": "Hi"}),
    ]:
        assert "You are muted until" in corp.refusal("POST", path, body)
    for change in ({"name": "Buy gold"}, {"pronouns": "buy/gold"}):
        assert "You are muted" in corp.refusal("PATCH", "/me", change)
    assert corp.answer("credit")["type"] == "update"
    monkeypatch.setattr(users, "now", lambda: now() + timedelta(hours=1))
    assert corp.ok("POST", "/chat/general", {"text": "Hi"})["text"] == "Hi"


def test_a_ban_closes_every_socket_and_loses_no_game(admin, sit, client):
    id, corp, _, _ = sit()
    waiting, other_tab = corp.create().json()["id"], client()
    other_tab.http.cookies = corp.http.cookies
    other_tab.open().receive()
    admin.ok("PUT", path := f"/admin/people/{corp.id}/sanctions/ban", {"reason": "Spam"})
    for each in (corp, other_tab):
        assert each.next()["message"] == "You are banned. Reason: Spam"
        assert each.closing_code() == TURNED_AWAY
    assert admin.refusal("GET", f"/games/{waiting}").startswith("404")

    admin.ok("DELETE", path)
    assert "prompt" in corp.open(id).next()["view"]
    assert recorded(admin) == [("ban", "corp", "Spam"), ("unban", "corp", "")]


def test_one_admin_cannot_take_or_shut_anothers_account(server, admin, client):
    server.database.run(users.change, id := client("Other").id, is_admin=True)
    assert "command line" in admin.refusal("PUT", f"/admin/people/{id}/sanctions/ban", {})
    assert "command line" in admin.refusal("POST", f"/admin/people/{id}/reset-link")


def test_finding_people_by_part_of_a_name(admin, client):
    for name in ("100% Kit", "Kitten"):
        client().guest(name)
    found = [admin.get(f"/admin/people?name={part}") for part in ("KIT", "%25", "_")]
    assert [[each["person"]["name"] for each in some] for some in found] == [
        ["Kitten", "100% Kit"],
        ["100% Kit"],
        [],
    ]
