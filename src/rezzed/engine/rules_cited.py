"""The rules that log lines cite, each with a line of our own."""

from enum import Enum


class Rule(Enum):
    """A stored log keeps the number, so one that has been cited must stay."""

    MULLIGAN = "1.6.6a", "Each player may swap their whole opening hand for a new one, once."
    WINNING = (
        "1.7.2",
        "Enough agenda points win for either player. The Corp also wins by flatlining the Runner, "
        "and the Runner if the Corp can’t make a draw that it must.",
    )
    SPENDING = (
        "1.10.3c",
        "Credits come out of your pool, unless a card or a rule offers another source.",
    )
    CLICKS = (
        "1.11.2",
        "A turn starts with its clicks: normally 3 for the Corp and 4 for the Runner.",
    )
    HOSTING = "1.13.1", "A card can hold counters or other cards, which leave play when it does."
    X = "1.16.2c", "Whoever pays a cost of X picks the number first."
    ADDITIONAL_COST = (
        "1.16.10",
        "An extra cost is paid along with the usual one. Decline it, and nothing happens.",
    )
    SCORING = (
        "1.17.3",
        "The Corp scores an agenda once it has enough advancement counters. The Runner steals one "
        "by accessing it.",
    )
    ADVANCING = (
        "1.18.1",
        "For [click] and 1[credit], the Corp adds an advancement counter to an installed agenda, "
        "or to another card that allows it.",
    )
    TRASHING = "1.19.1", "A trashed card goes to Archives if it is the Corp’s, or else to the heap."
    REVEALING = "1.21.3", "Both players see a revealed card, and then it is as it was."
    BOOSTING = (
        "3.9.5b",
        "An icebreaker keeps the strength that it paid for until the encounter is over.",
    )
    CREDIT = "5.2.6b", "Either player can spend [click] for 1[credit] (the Runner by 5.2.7b)."
    DISCARDING = "5.5.4", "After your last action, you discard any cards beyond your hand size."
    CORP_TURN = "5.6.1", "The Corp draws a card, takes its actions, and then discards."
    RUNNER_TURN = (
        "5.7.1",
        "The Runner takes their actions, and then discards. There is no free draw.",
    )
    RUNNING = (
        "6.1.1",
        "In a run, the Runner meets a server’s ice from the outside in, to reach its cards.",
    )
    JACKING_OUT = (
        "6.1.5",
        "After passing ice, or before a server with none, the Runner may give the run up.",
    )
    APPROACHING = "6.4.1", "As the Runner comes to unrezzed ice, the Corp has its chance to rez it."
    ENCOUNTERING = (
        "6.5.1",
        "At rezzed ice the Runner may break subroutines. The rest then resolve, in order.",
    )
    PASSING = "6.6.2", "The Runner moves past ice that is unrezzed, or that didn’t end the run."
    SUCCEEDING = "6.7.2", "A run that gets all the way to the server is successful."
    RUN_ENDS = "6.8.1", "Once a run is over, so is everything that lasted only for it."
    REACHING = "6.9.4g", "With no ice left ahead, the Runner comes to the server itself."
    ACCESSING = "7.1.1", "The Runner sees an accessed card, and steals it if it is an agenda."
    TRASH_COST = (
        "7.1.5",
        "The Runner may trash an accessed card by paying its trash cost, if it has one.",
    )
    BREACHING = (
        "7.3.1",
        "The Runner accesses what is in the root, and 1 card of HQ or R&D, or all of Archives.",
    )
    ARCHIVES = "7.3.2", "A breach of Archives begins by turning its whole pile faceup."
    REZZING = (
        "8.1.2",
        "The Corp pays a facedown card’s rez cost to turn it faceup and put it to work.",
    )
    DRAWING = (
        "8.4.1",
        "[click] buys 1 card from your deck. The Corp also draws as each of its turns starts.",
    )
    INSTALLING = (
        "8.5.1",
        "The Runner installs faceup, at the printed cost. The Corp installs facedown, and pays "
        "only for ice: 1[credit] per piece already there.",
    )
    LIKE_CARDS = (
        "8.5.6",
        "As you install, you may clear out cards of that kind, and must if there is no room.",
    )
    PLAYING = "8.6.1", "An event or an operation is paid for, does what it says, and is trashed."
    PAID_ABILITY = "9.5.1", "Pay what stands before the colon to get what stands after it."
    SUBROUTINES = "9.8.2", "Ice can gain subroutines, which take a fixed place among its own."
    PURGING = "10.1.2", "For three clicks, the Corp clears every virus counter from the game."
    CONVERTING = (
        "10.1.4",
        "A card that turns into a counter has only the abilities that it is given.",
    )
    LOOPS = "10.1.6", "Something that could repeat for ever is brought to an end."
    CHECKPOINT = (
        "10.3.1",
        "The rules trash what can’t legally stay in play, such as a unique card’s older copy.",
    )
    TAGS = "10.5.4", "Removing a tag takes [click] and 2[credit]."
    BAD_PUBLICITY = (
        "10.6.2",
        "Each bad publicity gives the Runner 1[credit] to spend within each run.",
    )
    TRACING = (
        "10.8.1",
        "The Corp pays to raise a trace, then the Runner pays to raise their link. It succeeds if "
        "it is still the higher.",
    )
    PSI = "10.14.6", "Both players pick 0, 1 or 2[credit] in secret, then show and pay that."

    def __init__(self, number: str, line: str) -> None:
        self.number, self.line = number, line
