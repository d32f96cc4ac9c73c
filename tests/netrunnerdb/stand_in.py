"""A local server that answers as NetrunnerDB's two APIs are documented to, and fails on request.

Its cards' text is made up."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

_STATS = [
    "cost",
    "advancement_requirement",
    "agenda_points",
    "strength",
    "trash_cost",
    "memory_cost",
    "base_link",
    "influence_cost",
    "influence_limit",
    "minimum_deck_size",
]
_LARGE_PAGES = {"cards": (1000, 10_000), "printings": (1000, 10_000)}
_PAGES = _LARGE_PAGES | dict.fromkeys(("card_sets", "snapshots"), (1000, 1000))
IMAGES = "https://card-images.netrunnerdb.com/v2/large"


def card(title, type, faction, text, **more):
    usual = {"deck_limit": 3, "is_unique": False, "card_subtype_ids": [], "faces": []}
    names = {"title": title, "card_type_id": type, "faction_id": faction, "text": text}
    return dict.fromkeys(_STATS) | usual | names | more


def printing(number, id, set):
    images = {"nrdb_classic": {"large": f"{IMAGES}/{number}.jpg"}}
    return {number: {"card_id": id, "card_set_id": set, "images": images}}


def records():
    """One card that is automated, and a new set with a ban list of its own."""
    new = {
        "test_pilot": card(
            "Test Pilot: Made Up",
            "runner_identity",
            "shaper",
            "Does nothing.",
            base_link=2,
            minimum_deck_size=30,
            deck_limit=1,
        ),
        "test_wall": card(
            "Paper Wall of Tests",
            "ice",
            "neutral_corp",
            "<strong>Flimsy</strong>\n[subroutine] The Runner sighs.",
            cost="2",
            strength=-1,
            influence_cost=0,
            card_subtype_ids=["barrier", "origami"],
        ),
        "test_windfall": card(
            "Test Windfall", "event", "neutral_runner", "Be glad.", cost="X", influence_cost=0
        ),
    }
    hedge_fund = card(
        "Hedge Fund",
        "operation",
        "neutral_corp",
        "Stand-in text: 9[credit].",
        cost="5",
        influence_cost=0,
        card_subtype_ids=["transaction"],
    )
    printings = printing("30075", "hedge_fund", "system_gateway")
    for n, id in enumerate(new, 99001):
        printings |= printing(str(n), id, "test_set")
    return {
        "cards": new | {"hedge_fund": hedge_fund},
        "printings": printings,
        "card_sets": {
            "test_set": {
                "name": "Test Set",
                "card_cycle_id": "test_cycle",
                "legacy_code": "ts",
                "date_release": "2026-09-01",
            }
        },
        "snapshots": {
            "standard_99": {
                "format_id": "standard",
                "active": False,
                "date_start": "2026-09-01",
                "card_pool_id": "test_pool",
                "restriction_id": "test_list",
                "card_cycle_ids": ["system_gateway", "test_cycle"],
                "card_set_ids": ["system_gateway", "test_set"],
            }
        },
        "restrictions": {
            "test_list": {
                "name": "Test List",
                "point_limit": None,
                "banned_subtypes": [],
                "verdicts": {"banned": ["hedge_fund"], "restricted": [], "points": {}},
            }
        },
        "rulings": {
            "1": {
                "card_id": "hedge_fund",
                "question": "Is it like [Test Windfall](/en/card/99003)?",
                "answer": "No. <script>alert(1)</script>",
                "text_ruling": None,
                "nsg_rules_team_verified": True,
                "updated_at": "2026-09-02T00:00:00+00:00",
            }
        },
    }


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.records = records()
        self.decks = {}  # By "decklist/ID" or "deck/ID". None: it isn't shared.
        self.faults = {}  # For each resource, what its next requests get. None: the right answer.
        self.asked = []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def page(self, resource, query):
        usual, largest = _PAGES.get(resource, (20, 1000))
        size, number = int(query.get("page[size]", usual)), int(query.get("page[number]", 1))
        if size > largest or query.keys() - {"page[size]", "page[number]", "sort"}:
            return 500, {"errors": [{"status": "500"}]}
        ids = sorted(self.records[resource])
        if query.get("sort") != "id":  # No order is promised.
            ids = ids[number:] + ids[:number]
        data = [
            {"id": id, "type": resource, "attributes": self.records[resource][id]}
            for id in ids[(number - 1) * size : number * size]
        ]
        following = urlencode(query | {"page[number]": number + 1})
        links = {"next": f"{self.url}/api/v3/public/{resource}?{following}"}
        return 200, {
            "data": data,
            "links": links if number * size < len(ids) else {},
            "meta": {"stats": {"total": {"count": len(ids)}}},
        }

    def deck(self, path):
        if self.decks.get(path):
            return 200, {"data": [self.decks[path]], "total": 1, "success": True}
        if path.startswith("decklist/"):
            return 200, {"data": [], "total": 0, "success": False}
        return 302 if path in self.decks else 404, {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        version, _, path = url.path.removeprefix("/api/").partition("/public/")
        site.asked.append(path)
        query = dict(parse_qsl(url.query))
        status, reply = site.page(path, query) if version == "v3" else site.deck(path)
        body = json.dumps(reply).encode()
        length = len(body)
        match (site.faults.get(path) or [None]).pop(0):
            case "silence":
                site.closing.wait()
                return
            case "hang up":
                return
            case "cut off":
                body = body[: length // 2]
            case "half" | "html" | "empty" | "blank" as fault:
                pages = {"html": b"<html>Down</html>", "empty": b'{"data": []}', "blank": b""}
                length = len(body := pages.get(fault, body[: length // 2]))
            case "last page":
                length = len(body := json.dumps(reply | {"links": {}}).encode())
            case int(fault):
                status = fault
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        if status == 302:
            self.send_header("Location", f"{site.url}/login")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
