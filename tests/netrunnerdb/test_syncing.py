"""`rezzed cards sync`, against a stand-in for the API and from a folder."""

import json
from datetime import date

import pytest
from msgspec.structs import replace

from rezzed.cards import LIBRARY
from rezzed.decks.formats import Format
from rezzed.decks.official import Paragraph, Phrase
from rezzed.netrunnerdb import api, http
from rezzed.store import syncing, syncs
from rezzed.store.database import Database
from rezzed.store.migrate import prepare
from tests.cli.test_commands import rezzed
from tests.live_server import every_row
from tests.netrunnerdb.stand_in import IMAGES, card, printing
from tests.shared import SHARED, load, needs_shared

DAY = date(2026, 12, 25)


@pytest.fixture
def database(database_url):
    prepare(opened := Database(database_url))
    yield opened
    opened.close()


@pytest.fixture
def sync(database, database_url):
    """Gives the catalog afterwards."""

    def run(*arguments):
        result = rezzed("cards", "sync", "--database", database_url, *arguments)
        assert result.exit_code == 0, result.output
        return database.look(syncs.catalog)

    return run


@pytest.fixture
def refusal(database, database_url):
    def run(*arguments):
        before = database.run(every_row)
        result = rezzed("cards", "sync", "--database", database_url, *arguments)
        assert (result.exit_code, database.run(every_row)) == (2, before)
        assert result.stderr.endswith("Nothing has changed.\n")
        return result.stderr

    return run


@pytest.mark.on_both_databases
def test_it_brings_text_rulings_art_cards_and_ban_lists(netrunnerdb, sync):
    catalog = sync()
    known = catalog.official["hedge_fund"]
    assert known.text == (Paragraph((Phrase("Stand-in text: 9[credit]."),)),)
    assert (known.image, catalog.library["hedge_fund"]) == (
        f"{IMAGES}/30075.jpg",
        LIBRARY["hedge_fund"],
    )
    assert known.rulings[0].question[0].phrases[1] == Phrase("Test Windfall", card="test_windfall")
    wall, pilot = catalog.printed("test_wall"), catalog.printed("test_pilot")
    assert (wall.cost, wall.strength, catalog.printed("test_windfall").cost) == (2, "X", "X")
    assert (wall.subtypes, catalog.subtypes("test_wall")) == (("barrier",), ("barrier", "origami"))
    assert (pilot.link, pilot.memory_limit, pilot.influence_limit) == (2, 4, None)
    assert catalog.season(Format.STANDARD, DAY).ban_list.banned == ("hedge_fund",)
    assert catalog.season(Format.STANDARD, date(2026, 8, 31)).ban_list.name.endswith("26.08")


def test_it_reports_what_is_new(netrunnerdb, database_url):
    def report():
        return json.loads(rezzed("cards", "sync", "--database", database_url, "--json").stdout)

    assert report() == {"cards": len(LIBRARY) + 3, "new": 3, "notes": []}
    assert report() == {"cards": len(LIBRARY) + 3, "new": 0, "notes": []}


def test_it_pages_and_shows_progress(netrunnerdb, database, monkeypatch):
    monkeypatch.setattr(api, "PAGE_SIZE", 3)
    shown = []
    assert syncing.sync(database, None, lambda *now: shown.append(now)).new == 3
    assert shown[:3] == [("cards", 0, None), ("cards", 3, 4), ("cards", 4, 4)]


@pytest.mark.parametrize("fault", [500, 503, 429, "cut off", "half", "html", "blank", "hang up"])
def test_it_tries_again_and_waits_longer_each_time(netrunnerdb, sync, fault, monkeypatch):
    waits = []
    monkeypatch.setattr(http, "BACKOFF_SECONDS", 1)
    monkeypatch.setattr("tenacity.nap.time", type("Clock", (), {"sleep": waits.append}))
    netrunnerdb.faults["printings"] = [fault] * 3
    assert "test_windfall" in sync().library
    assert (netrunnerdb.asked.count("printings"), waits) == (4, [1, 2, 4])


@pytest.mark.parametrize("resource", ["cards", "rulings"])
@pytest.mark.parametrize(
    ("faults", "says"),
    [
        ([500] * 4, "answered 500"),
        ([404], "answered 404"),
        ([302], "answered 302"),
        (["cut off"] * 4, "was cut off"),
        (["html"] * 4, "isn’t JSON"),
        (["empty"], "sent no "),
    ],
)
def test_a_failure_leaves_the_old_data(netrunnerdb, sync, refusal, resource, faults, says):
    sync()
    netrunnerdb.records["cards"]["hedge_fund"]["text"] = "Changed."
    netrunnerdb.faults[resource] = list(faults)
    assert says in refusal()


def test_silence_times_out(netrunnerdb, refusal, monkeypatch):
    monkeypatch.setattr(http, "SILENCE_SECONDS", 0.05)
    netrunnerdb.faults["cards"] = ["silence"] * 4
    assert "took too long" in refusal()


@pytest.mark.parametrize(
    ("faults", "says"), [(["last page"], "has 4 cards, and sent 3"), ([None, "empty"], "no more")]
)
def test_pages_that_stop_early(netrunnerdb, refusal, monkeypatch, faults, says):
    monkeypatch.setattr(api, "PAGE_SIZE", 3)
    netrunnerdb.faults["cards"] = faults
    assert says in refusal()


def test_no_server(refusal, monkeypatch):
    monkeypatch.setattr(http, "BACKOFF_SECONDS", 0)
    assert "can’t be reached" in refusal()


@pytest.mark.parametrize(
    ("resource", "id", "change", "says"),
    [
        ("cards", "test_windfall", {"cost": "lots"}, "'test_windfall' in cards isn’t as expected"),
        ("snapshots", "standard_99", {"date_start": "soon"}, "has the date 'soon'"),
        ("snapshots", "standard_99", {"restriction_id": "lost"}, "ban list lost is missing"),
        ("printings", "99001", {"card_set_id": "lost"}, "set lost is missing"),
    ],
)
def test_a_record_that_makes_no_sense(netrunnerdb, refusal, resource, id, change, says):
    netrunnerdb.records[resource][id] |= change
    assert says in refusal()


def test_what_the_api_leaves_out_is_kept(netrunnerdb, sync):
    before, records = sync(), netrunnerdb.records
    records["cards"] = {"test_wall": {"cost": "3"}, "hedge_fund": {}, "test_pilot": {}}
    records["restrictions"] = {"test_list": {}, "startup_ban_list_26_05": {"point_limit": None}}
    records["snapshots"]["startup_10"] = {
        "format_id": "startup",
        "date_start": str(before.formats.periods["startup_10"].start),
        "card_pool_id": before.formats.periods["startup_10"].pool,
    }
    after, wall = sync(), before.official["test_wall"]
    dearer = replace(wall, printed=replace(wall.printed, cost=3))
    assert (after.official, after.formats) == (
        before.official | {"test_wall": dearer},
        before.formats,
    )
    assert after.season(Format.STARTUP, DAY).ban_list.three_point_agendas is not None


def test_a_renamed_card_answers_to_both_titles(netrunnerdb, sync):
    sync()
    netrunnerdb.records["cards"]["test_windfall"]["title"] = "Better Name"
    titles = sync().titles
    assert titles.look_up("Test Windfall") == titles.look_up("better name") == ["test_windfall"]


def test_what_this_release_cannot_use_is_said(netrunnerdb, database):
    records = netrunnerdb.records
    records["cards"]["alien"] = card("Alien", "ice", "martians", "")
    records["cards"]["hedge_fund"]["cost"] = "6"
    records["printings"] |= printing("99004", "alien", "test_set")
    assert syncing.sync(database, None, lambda *_: None).notes == [
        "Alien was left out: this release has no faction martians.",
        "Hedge Fund has other stats there. It keeps this release’s.",
    ]


def test_art_comes_from_one_host(netrunnerdb, sync):
    netrunnerdb.records["printings"]["99003"]["images"]["nrdb_classic"]["large"] = "javascript:x"
    assert sync().official["test_windfall"].image == f"{IMAGES}/99003.jpg"


def test_a_folder_that_is_not_one(refusal, tmp_path):
    assert "has no v2/cards folder" in refusal("--from", tmp_path)
    (tmp_path / "v2/cards").mkdir(parents=True)
    assert "has no cards" in refusal("--from", tmp_path)
    (tmp_path / "v2/cards/tithe.json").write_text('{"id": "tit')
    assert "tithe.json is cut off" in refusal("--from", tmp_path)


def _as_the_api_has_them():
    """The reference data, by the documented differences between its files and the API."""

    def every(pattern):
        files = (load(file) for file in sorted((SHARED / "netrunnerdb/v2").glob(pattern)))
        return [each for file in files for each in (file if isinstance(file, list) else [file])]

    def as_card(theirs):
        found = card("", "", "", None) | theirs | {"card_subtype_ids": theirs.get("subtypes", [])}
        for name in {"cost", "advancement_requirement"} & theirs.keys():
            found[name] = "X" if theirs[name] is None else str(theirs[name])
        if theirs.get("strength", 0) is None:
            found["strength"] = -1
        return {
            name: value for name, value in found.items() if name not in ("mu_limit", "subtypes")
        }

    def as_restriction(theirs):
        def by_card(name):
            return {id: int(n) for n, ids in theirs.get(name, {}).items() for id in ids}

        verdicts = {name: theirs.get(name, []) for name in ("banned", "restricted")}
        verdicts |= {name: by_card(name) for name in ("points", "universal_faction_cost")}
        return {
            "name": theirs["name"],
            "point_limit": theirs.get("point_limit"),
            "banned_subtypes": theirs.get("subtypes", {}).get("banned", []),
            "verdicts": verdicts | {"global_penalty": list(by_card("global_penalty"))},
        }

    pools = {each["id"]: each for each in every("card_pools/*")}
    return {
        "cards": {each["id"]: as_card(each) for each in every("cards/*")},
        "printings": {each["id"]: each for each in every("printings/*")},
        "card_sets": {each["id"]: each for each in every("card_sets.json")},
        "snapshots": {
            each["id"]: {"restriction_id": None}
            | pools[each["card_pool_id"]]
            | each
            | {"format_id": format["id"]}
            for format in every("formats/*")
            for each in format["snapshots"]
        },
        "restrictions": {each["id"]: as_restriction(each) for each in every("restrictions/*/*")},
        "rulings": {
            f"{n:05}": each | {"updated_at": each.get("date_update")}
            for n, each in enumerate(every("rulings/*"))
        },
    }


@needs_shared
def test_the_api_and_the_folder_give_the_same(netrunnerdb, sync, every_card):
    netrunnerdb.records = _as_the_api_has_them()
    catalog = sync()
    assert (catalog.official, catalog.formats) == (every_card.official, every_card.formats)
    assert netrunnerdb.asked.count("cards") == 5
