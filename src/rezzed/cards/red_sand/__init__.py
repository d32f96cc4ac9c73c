"""Red Sand."""
