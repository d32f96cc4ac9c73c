"""The Comprehensive Rules, in their own words. Deterministic, with no I/O and no card's name."""
