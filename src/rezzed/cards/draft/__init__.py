"""The draft identities. No format’s pool has them, so they are for casual games."""
