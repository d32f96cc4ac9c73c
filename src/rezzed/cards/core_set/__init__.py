"""The original Core Set."""
