import pytest

from rezzed.server import limits

pytestmark = pytest.mark.on_both_databases
TEXTS = [
    "Null",
    "undefined",
    "<img src=x onerror=alert(1)> &amp;",
    "'); DROP TABLE messages; -- %s :name",
    "👩‍👩‍👧 🎲",
    "שלום مرحبا",
    "\\u0000 [credit] {0}",
]


def say(person, text, where="/chat/general"):
    return person.guest().ok("POST", where, {"text": text})


def words(lines):
    return [line["text"] for line in lines]


def test_any_text_comes_back_as_written_and_outlasts_a_restart(server, client):
    reader, speaker = client().open(), client().guest("null")
    reader.receive()
    for text in TEXTS:
        say(speaker, text)
        (line,) = reader.next()["lines"]
        assert (line["text"], line["by"]["name"], line["channel"]) == (text, "null", "general")
    server.restart()
    assert words(client().get("/chat/general")) == TEXTS
    assert client().get("/chat/rules") == []


def test_a_line_is_one_line_of_limited_length(client):
    kit = client().guest()
    assert say(kit, "a\0b\r\nc\x1b[2J")["text"] == "a b c [2J"
    assert say(kit, "🎲" * 500)["text"] == "🎲" * 500
    for text in ("x" * 501, " ", "\u200b"):
        refusal = kit.refusal("POST", "/chat/general", {"text": text})
        assert refusal == "400 A chat line has 1 to 500 characters."
    assert "no such channel" in kit.refusal("POST", "/chat/secret", {"text": "Hi"})


def test_history_comes_a_page_at_a_time(client, monkeypatch):
    monkeypatch.setattr(limits, "PAGE", 2)
    kit = client()
    for text in "abc":
        say(kit, text)
    latest = kit.get("/chat/general")
    assert (words(latest), words(kit.get(f"/chat/general?before={latest[0]['id']}"))) == (
        ["b", "c"],
        ["a"],
    )


def test_a_blocked_person_is_not_heard(client):
    kit, pest, other = client().guest(), client().guest(), client()
    say(pest, "Earlier")
    kit.ok("PUT", f"/me/blocks/{pest.id}")
    kit.open().receive()
    say(pest, "Later")
    say(other, "Hello")
    assert words(kit.next()["lines"]) == words(kit.get("/chat/general")) == ["Hello"]
    assert [each["id"] for each in kit.get("/me/blocks")] == [pest.id]
    kit.ok("DELETE", f"/me/blocks/{pest.id}")
    assert words(kit.get("/chat/general")) == ["Earlier", "Later", "Hello"]


def test_a_games_chat_reaches_everyone_there_and_is_kept_in_its_place(sit, client):
    id, corp, runner, spectator = sit()
    say(corp, "Before", f"/games/{id}/chat")
    assert [words(each.next()["lines"]) for each in (corp, runner, spectator)] == [["Before"]] * 3
    earlier = len(corp.log)
    corp.answer("credit")
    say(spectator, "After", f"/games/{id}/chat")
    lines = client().open(id).until("chat")["lines"]
    assert [(line.get("side"), line.get("after", 0)) for line in lines] == [
        ("corp", earlier),
        (None, len(corp.log)),
    ]


@pytest.mark.parametrize("spectators", ["allowed", "open_hands"])
def test_players_do_not_hear_spectators_who_are_muted_or_see_hands(sit, spectators):
    id, corp, runner, spectator = sit(terms={"spectators": spectators, "delay_seconds": 0})
    if spectators == "allowed":
        runner.ok("PUT", f"/games/{id}/mute", {"on": True})
    aside = say(spectator, "It’s a trap", f"/games/{id}/chat")
    say(runner, "Good luck", f"/games/{id}/chat")
    assert words(spectator.next()["lines"]) == ["It’s a trap"]
    assert words(corp.next()["lines"]) == ["Good luck"]
    assert words(corp.open(id).until("chat")["lines"]) == ["Good luck"]
    report = {"line": aside["id"], "reason": "To read it"}
    assert corp.refusal("POST", "/reports", report).startswith("404")
