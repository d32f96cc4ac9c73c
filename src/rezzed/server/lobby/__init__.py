"""Finding a game: the list, and quick match."""
