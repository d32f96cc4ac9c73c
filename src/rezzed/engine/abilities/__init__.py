"""The kinds of ability (CR 9), and the index of those that are active."""
