"""Priority windows (CR 9.2)."""
