"""The catalog as a site serves it, and keeping it up to date."""
