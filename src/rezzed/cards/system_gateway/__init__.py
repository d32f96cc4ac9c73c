"""System Gateway."""
