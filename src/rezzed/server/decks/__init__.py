"""Decks: reading and checking lists, saved decks, and picking one for a game."""
