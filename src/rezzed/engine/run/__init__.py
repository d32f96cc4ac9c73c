"""Runs (CR 6)."""
