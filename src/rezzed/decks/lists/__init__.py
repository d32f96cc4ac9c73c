"""Decklists as text: reading them as sites and people write them, and writing them."""
