"""Limits on size and rate. All are well above real use, and docs/api.md lists them."""

from rezzed.server.rates import Rate

MAX_NAME = 30
MAX_PRONOUNS = 30
MAX_TITLE = 100
MAX_CHAT = 500
MAX_NOTE = 500  # A broadcast, or the reason for a report, a mute or a ban.
MAX_NOTES = 10_000  # On a deck.
MAX_EMAIL = 254
MIN_PASSWORD, MAX_PASSWORD = 8, 200

MAX_REQUEST_BYTES = 128 * 1024
MAX_REPLAY_BYTES = 8 * 1024 * 1024
MAX_MESSAGE_BYTES = 16 * 1024
MAX_UNSENT_BYTES = 4 * 1024 * 1024  # A socket that falls further behind is dropped.

MAX_DECKS = 500
MAX_BLOCKS = 500
MAX_OPEN_GAMES = 10  # For one person, not yet begun.
MAX_UNFINISHED_GAMES = 100
MAX_GAMES = 5000  # In use at once.
MAX_STEPS = 30_000  # In one game.
MAX_BUGS = 20  # Error reports in one game, from each player and from the rules.
MAX_SPECTATORS = 200
MAX_SOCKETS_PER_PERSON = 30
MAX_SOCKETS_PER_ADDRESS = 1000

USUAL_LIST_CHARACTERS, USUAL_LIST_WORDS = 20_000, 600  # Past either, a list is long.
UPLOADS_KEPT = 20  # For one person.
PAGE = 100  # Of any list.
GAME_CHAT_SHOWN = 300
CLAIM_SECONDS = 300
UNBEGUN_DAYS = 30

_MINUTE, _HOUR = 1 / 60, 1 / 3600
_WAIT = "Wait a moment."
REQUESTS = Rate(1000, 50, f"Too many requests. {_WAIT}")
CHANGES = Rate(300, 10, f"Too many requests. {_WAIT}")
SOCKET_MESSAGES = Rate(300, 50, f"Too many messages. {_WAIT}")
QUOTES = Rate(30, 4, f"Too many routes at once. {_WAIT}")
COMMANDS = Rate(60, 2, f"Too many commands at once. {_WAIT}")
HINTS = Rate(40, 2, f"Too many hints at once. {_WAIT}")
CHAT_LINES = Rate(10, 1, f"You are chatting too fast. {_WAIT}")
NEW_GAMES = Rate(100, 4 * _MINUTE, "Too many new games. Wait a minute.")
NEW_ACCOUNTS = Rate(100, 2 * _MINUTE, "Too many new guests and accounts. Wait a minute.")
PASSWORDS_FROM_ADDRESS = Rate(100, 10 * _MINUTE, "Too many passwords tried. Wait a minute.")
PASSWORDS_FOR_ONE = Rate(20, 2 * _MINUTE, "Too many passwords tried. Wait a minute.")
RESETS_FROM_ADDRESS = Rate(20, 10 * _HOUR, "Too many reset requests. Try again in ten minutes.")
RESETS_TO_ONE = Rate(5, 2 * _HOUR, "")
REPORTS = Rate(20, 10 * _HOUR, "Too many reports. Try again in ten minutes.")
EXPORTS = Rate(5, _MINUTE, "Too many exports. Wait a minute.")
REPLAYS = Rate(30, 12 * _MINUTE, "Too many replays at once. Wait a minute.")
CHARTS = Rate(60, 30 * _MINUTE, "Too many charts at once. Wait a minute.")
UPLOADS = Rate(10, _MINUTE, "Too many uploads. Wait a minute.")
LONG_LISTS = Rate(20, 12 * _MINUTE, "Too many long lists. Wait a minute.")
IMPORTS = Rate(30, 6 * _MINUTE, "Too many decks fetched from NetrunnerDB. Wait a minute.")
