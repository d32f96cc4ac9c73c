"""Reign and Reverie."""
