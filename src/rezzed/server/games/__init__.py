"""Games on the site, from the waiting room to the rematch."""
