"""Effects: the values that instructions are made of."""
