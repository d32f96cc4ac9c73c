import json
import os
import socket
import subprocess
from datetime import date

import pytest
from typer.testing import CliRunner

from rezzed.cards import LIBRARY
from rezzed.cli import app
from rezzed.decks.built_in import BUILT_IN
from rezzed.engine.effects.players import Gain
from tests.cli.serving import REZZED, check_it_serves
from tests.decks.lists import as_text

TWO_GAMES = ["selfplay", "--games", "2", "--seed", "1"]


def rezzed(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args])


def test_cards_list():
    cards = {card["id"]: card for card in json.loads(rezzed("cards", "list", "--json").stdout)}
    assert set(cards) == set(LIBRARY)
    hedge_fund = cards["hedge_fund"]
    assert (hedge_fund["automated"], hedge_fund["cost"], hedge_fund["summary"]) == (
        True,
        5,
        "Gain 9[credit].",
    )
    assert "strength" not in hedge_fund
    assert "Gain 9[credit]." in rezzed("cards", "list").stdout


def test_selfplay_uses_the_starter_decks():
    result = rezzed(*TWO_GAMES, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"], report["finished"], report["errors"]) == (0, 2, 2, 0)
    starters = BUILT_IN["starter_corp"], BUILT_IN["starter_runner"]
    assert set(report["cards_used"]) <= {id for d in starters for id in (d.identity, *d.cards)}
    assert report["digest"] in rezzed(*TWO_GAMES).stdout


@pytest.mark.slow
def test_a_seed_gives_the_same_digest_in_any_process():
    def digest(hash_seed, seed, *more):
        command = [*REZZED, "selfplay", "--games", "5", "--format", "system_gateway", "--json"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        output = subprocess.check_output([*command, "--seed", seed, *more], env=environment)
        return json.loads(output)["digest"]

    first = digest("1", "7")
    assert digest("2", "7", "--jobs", "2", "--verify") == first
    assert digest("1", "8") != first


def test_selfplay_reads_deck_files(tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(as_text(BUILT_IN["starter_corp"]), encoding="utf-16")
    assert (
        rezzed(*TWO_GAMES, "--corp", file).stdout.split()[-1]
        == rezzed(*TWO_GAMES).stdout.split()[-1]
    )
    file.write_text(as_text(BUILT_IN["boosted_corp"]), encoding="utf-8")
    assert (
        rezzed(*TWO_GAMES, "--corp", file).stdout.split()[-1]
        != rezzed(*TWO_GAMES).stdout.split()[-1]
    )


def test_selfplay_exits_1_when_an_ability_raises(monkeypatch):
    monkeypatch.setattr(Gain, "resolve", None)
    result = rezzed(*TWO_GAMES, "--json")
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (1, 2)


@pytest.mark.parametrize(
    ("content", "args", "saying"),
    [
        (None, ["--corp", "FILE"], "No such file"),
        ("The Syndicate\n3 Hedge Fnd", ["--corp", "FILE"], "deck.txt:2: “Hedge Fnd”"),
        ("The Syndicate\n3 Hedge Fund", ["--corp", "FILE"], "it needs 30"),
        ("The Syndicate\n3 Hedge Fund", ["--runner", "FILE"], "is a Corp deck"),
        ("", ["--corp", "FILE", "--format", "casual"], "can’t go with"),
        (None, ["--corp-bot", "clever"], "no bot called"),
        (None, ["--format", "modern"], "modern"),
        (None, ["--games", "0"], "games"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(tmp_path, content, args, saying):
    file = tmp_path / "deck.txt"
    if content is not None:
        file.write_text(content)
    result = rezzed(*TWO_GAMES, "--json", *[file if arg == "FILE" else arg for arg in args])
    assert (result.exit_code, result.stdout) == (2, "")
    assert saying in result.stderr


def test_serve(tmp_path):
    check_it_serves(REZZED, tmp_path)


def test_serve_on_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = rezzed("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "Can’t listen" in result.stderr


def test_selfplay_in_a_format_that_has_too_few_cards(monkeypatch):
    monkeypatch.setattr("rezzed.decks.formats.today", lambda: date(2000, 1, 1))
    result = rezzed(*TWO_GAMES, "--format", "standard")
    assert (result.exit_code, "No legal Corp deck for Standard" in result.stderr) == (2, True)


def test_deck_check_says_what_is_wrong_and_exits_by_it(tmp_path):
    def check(text, *arguments):
        result = CliRunner().invoke(app, ["deck", "check", "-", *arguments], input=text)
        return result.exit_code, result.output.splitlines()

    deck = as_text(BUILT_IN["starter_runner"])
    assert check(deck)[0] == 0
    assert check(deck)[1][1] == "Legal in Casual."
    code, lines = check(f"{deck}\n1 Sure Gamble", "--format", "system_gateway")
    assert (code, lines[1:]) == (
        1,
        ["Not legal in System Gateway.", "- 4 copies of Sure Gamble; the limit is 3."],
    )
    code, lines = check("The Catalyst\n3 Sure Gambel")
    assert (code, lines[0]) == (
        2,
        "-:2: “Sure Gambel” isn’t a card that Rezzed has. Did you mean Sure Gamble?",
    )
    assert check(deck, "--date", "soon") == (
        2,
        ["Error: --date must be a day, as YYYY-MM-DD, not 'soon'."],
    )
    assert "No such file" in rezzed("deck", "check", tmp_path / "none").stderr
