import pytest

from rezzed.decks.built_in import BUILT_IN
from rezzed.server.connections import RENEW
from rezzed.store import users
from tests.decks.lists import as_text
from tests.server.client import PASSWORD

pytestmark = pytest.mark.on_both_databases
LIST = as_text(BUILT_IN["boosted_corp"])


def belongings(person):
    games = [game["id"] for game in person.get("/me/games")["unfinished"]]
    return games, [deck["name"] for deck in person.get("/me/decks")]


def guest_with_things(client):
    guest = client()
    id = guest.create(opponent="bot").json()["id"]
    guest.ok("POST", "/me/decks", {"text": LIST, "name": "Mine"})
    return guest, ([id], ["Mine"])


def test_a_guest_who_registers_keeps_games_and_decks_on_any_device(client):
    guest, things = guest_with_things(client)
    old_cookies = dict(guest.http.cookies)
    guest.register("Kit")
    assert belongings(client().log_in("kit")) == things
    (other := client()).http.cookies.update(old_cookies)
    assert other.get("/me") is None


def test_a_guest_who_logs_in_brings_them_along(client):
    client("Kit")
    guest, things = guest_with_things(client)
    guest.log_in("Kit")
    assert belongings(guest) == things
    assert guest.open(things[0][0]).receive()["game"]["corp"]["person"]["name"] == "Kit"


def test_nothing_is_left_behind_with_the_guest(server, client):
    kit, guest, other, pest = client("Kit"), client().guest(), client(), client().guest()
    over, locked = other.create().json()["id"], other.create(password="secret").json()["id"]
    guest.join(over)
    guest.open(over).concede()
    rematch = other.ok("POST", f"/games/{over}/rematch")["id"]
    for person in (kit, guest):
        person.ok("POST", f"/games/{locked}/watch", {"password": "secret"})
        person.ok("PUT", f"/me/blocks/{pest.id}")
        pest.ok("PUT", f"/me/blocks/{person.id}")
    guest.ok("PUT", f"/me/blocks/{kit.id}")
    guest.ok("PUT", f"/me/blocks/{client().guest('Bore').id}")
    guest.ok("POST", "/chat/general", {"text": "Hi"})
    was = guest.id

    export = guest.log_in("Kit").get("/me/export")
    assert [each["text"] for each in export["chat"]] == ["Hi"]
    assert len(export["blocked"]) == 2
    assert guest.ok("POST", f"/games/{over}/rematch")["id"] == rematch
    assert [name for name, rows in server.rows().items() if was in str(rows)] == ["users"]


def test_logging_in_as_the_opponent_does_not_give_both_seats(client):
    kit, guest = client("Kit"), client()
    id = kit.create().json()["id"]
    guest.join(id)
    game = guest.log_in("Kit").get(f"/games/{id}")
    assert (game["you"], game["runner"]["person"]["name"]) == ("corp", "Deleted player")


def test_names_that_look_alike_are_one_name(client):
    client("Zoë Q")
    for name in ("zoe q", "ZoëQ", "Ｚoe\u200b Q"):
        body = {"name": name, "password": PASSWORD}
        assert "belongs to a registered" in client().refusal("POST", "/register", body)
    assert client().refusal("POST", "/guests", {"name": "ZOE Q"}).startswith("409")
    assert client("Kit").refusal("PATCH", "/me", {"name": "zoeq"}).startswith("409")


def test_bad_details_are_refused_with_the_cause(client):
    stranger = client()
    for changes, saying in [
        ({"name": " \n "}, "1 to 30 characters"),
        ({"name": "\u200b\u202e"}, "1 to 30 characters"),
        ({"name": "x" * 31}, "1 to 30 characters"),
        ({"password": "short"}, "8 to 200 characters"),
        ({"email": "kit@example.invalid\nBcc: x@example.invalid"}, "e-mail address"),
        ({"admin": True}, "unknown field"),
    ]:
        body = {"name": "Kit", "password": PASSWORD} | changes
        assert saying in stranger.refusal("POST", "/register", body)
    assert stranger.get("/me") is None


def test_a_password_is_stored_as_argon2_and_a_wrong_one_tells_nothing(server, client):
    kit = client("Kit")
    assert server.database.run(users.get, kit.id).password_hash.startswith("$argon2id$")
    tries = [{"name": "Kit", "password": "wrong"}, {"name": "Nobody\0", "password": PASSWORD}]
    refusals = {client().refusal("POST", "/login", each) for each in tries}
    assert refusals == {"403 That name and password don’t match."}


def test_logging_out_ends_that_session_and_its_sockets_only(client):
    here, there = client("Kit"), client().log_in("Kit")
    cookies = dict(here.http.cookies)
    here.open().receive()
    here.ok("POST", "/logout")
    assert here.closing_code() == RENEW
    here.http.cookies.update(cookies)
    assert (here.get("/me"), there.get("/me")["person"]["name"]) == (None, "Kit")


def test_changing_the_password_logs_other_devices_out(client):
    here, there = client("Kit"), client().log_in("Kit")
    change = {"password": "wrong", "new_password": "a new pässword"}
    assert here.refusal("PUT", "/me/password", change) == "403 That isn’t your password."
    here.ok("PUT", "/me/password", change | {"password": PASSWORD})
    assert (here.get("/me")["person"]["name"], there.get("/me")) == ("Kit", None)
    assert there.refusal("POST", "/login", {"name": "Kit", "password": PASSWORD})
    assert there.log_in("Kit", "a new pa\u0308ssword").id == here.id


def test_changing_the_email_needs_the_password(client):
    kit, change = client("Kit"), {"email": "Kit@Example.invalid", "password": PASSWORD}
    assert kit.refusal("PUT", "/me/email", change | {"password": "wrong"}).startswith("403")
    assert kit.ok("PUT", "/me/email", change)["email"] == "kit@example.invalid"
    assert kit.ok("PUT", "/me/email", change | {"email": ""})["email"] is None


def test_the_opponent_sees_a_new_name_and_pronouns_but_no_email(client):
    kit, runner = client("Kit", email="kit@example.invalid"), client()
    id = kit.create().json()["id"]
    runner.join(id)
    runner.open(id).next()
    kit.ok("PATCH", "/me", {"name": "Kat", "pronouns": "they/them"})
    person = runner.until("presence")["game"]["corp"]["person"]
    assert person == {"id": kit.id, "name": "Kat", "pronouns": "they/them"}
    assert client().log_in("Kat").id == kit.id


def test_a_game_starts_with_the_players_settings(client):
    kit = client("Kit")
    kit.ok("PATCH", "/me", {"settings": {"full_control": True}})
    view = kit.open(kit.create(opponent="bot").json()["id"]).next()["view"]
    assert view["orders"]["full_control"] is True


def test_saved_decks_are_their_owners_alone(client):
    kit, other = client().guest(), client().guest()
    id = kit.ok("POST", "/me/decks", {"text": LIST, "name": "Mine"})["id"]
    assert "no such deck" in other.create(deck={"saved": id}).json()["detail"]
    assert other.refusal("DELETE", f"/me/decks/{id}").startswith("404")
    game = kit.create(deck={"saved": id}).json()["id"]
    kit.ok("DELETE", f"/me/decks/{id}")
    assert (kit.get("/me/decks"), kit.get(f"/games/{game}")["corp"]["deck"]) == ([], "Mine")


def test_wins_and_losses_by_side_identity_and_deck(client):
    kit, other = client().guest(), client().guest()
    mine = {"saved": kit.ok("POST", "/me/decks", {"text": LIST, "name": "Mine"})["id"]}
    for side, deck, loser in [
        ("corp", mine, other),
        ("corp", mine, kit),
        ("corp", {"built_in": "starter_corp"}, other),
        ("runner", {"built_in": "starter_runner"}, kit),
    ]:
        id = kit.create(side, deck=deck).json()["id"]
        other.join(id, "runner" if side == "corp" else "corp")
        loser.open(id).concede()
    kit.open(kit.create(opponent="bot").json()["id"]).concede()
    other.join(kit.create().json()["id"])  # Unfinished.

    def tallies(against, by):
        found = kit.get("/me/record")[f"against_{against}"][f"by_{by}"]
        return {each[by]: (each["wins"], each["losses"]) for each in found}

    corp, runner = BUILT_IN["starter_corp"], BUILT_IN["starter_runner"]
    assert tallies("people", "side") == {"corp": (2, 1), "runner": (0, 1)}
    assert tallies("people", "identity") == {corp.identity: (2, 1), runner.identity: (0, 1)}
    assert tallies("people", "deck") == {"Mine": (1, 1), corp.name: (1, 0), runner.name: (0, 1)}
    assert tallies("bots", "side") == {"corp": (0, 1)}


def with_a_history(client):
    kit, other = client("Kit", email="kit@example.invalid"), client().guest("Other")
    id = kit.create(title="Kit’s game", deck={"text": LIST}).json()["id"]
    other.join(id)
    kit.ok("POST", "/me/decks", {"text": LIST, "name": "Kit’s deck"})
    kit.ok("POST", "/chat/general", {"text": "Kit was here"})
    kit.ok("POST", f"/games/{id}/chat", {"text": "Good luck"})
    kit.ok("POST", "/reports", {"person": other.id, "reason": "Rude"})
    kit.ok("PUT", f"/me/blocks/{other.id}")
    return kit, other, id


def test_an_export_has_all_that_is_theirs_and_no_secret(client):
    kit, _, id = with_a_history(client)
    export = kit.get("/me/export")
    assert export["account"]["email"] == "kit@example.invalid"
    assert [each["deck"]["name"] for each in export["decks"]] == ["Kit’s deck"]
    (played,) = export["games"]
    assert (played["game"]["id"], played["deck"]["cards"]) == (id, BUILT_IN["boosted_corp"].cards)
    assert [each["text"] for each in export["chat"]] == ["Kit was here", "Good luck"]
    assert (export["blocked"][0]["name"], export["reports"][0]["reason"]) == ("Other", "Rude")
    assert "argon2" not in str(export)
    assert "sure_gamble" not in str(export)


def test_deleting_erases_them_and_leaves_the_opponent_their_win(server, client):
    kit, other, id = with_a_history(client)
    waiting = kit.create().json()["id"]
    assert kit.refusal("POST", "/me/delete", {"password": "wrong"}).startswith("403")
    kit.ok("POST", "/me/delete", {"password": PASSWORD})

    (game,) = other.get("/me/games")["finished"]
    assert (game["id"], game["result"]["winner"]) == (id, "runner")
    assert game["corp"]["person"]["name"] == "Deleted player"
    assert other.refusal("GET", f"/games/{waiting}").startswith("404")
    assert kit.get("/me") is None
    assert "Other" in (everything := str(server.rows()))
    assert [
        word for word in ("Kit’s", "'Kit", "kit@", "argon2", "luck") if word in everything
    ] == []
    assert client("Kit").id != kit.id
