"""Lunar."""
