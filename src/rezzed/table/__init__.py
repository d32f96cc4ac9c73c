"""A game as people play it: what each one sees, and when it waits for them."""
