"""Order and Chaos."""
