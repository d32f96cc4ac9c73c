"""NAPD Multiplayer."""
