"""Pricing the way through ice, and giving the answers that take it."""
