"""Kitara."""
