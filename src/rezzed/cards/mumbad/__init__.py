"""Mumbad."""
