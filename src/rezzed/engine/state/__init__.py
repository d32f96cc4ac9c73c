"""Everything that a snapshot holds. Plain data, with no rules in it."""
