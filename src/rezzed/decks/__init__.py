"""Cards as deck builders see them: the catalog, decklist text, formats and legality."""
