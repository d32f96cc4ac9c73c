"""Liberation."""
