"""Ashes."""
