"""Magnum Opus."""
