"""SanSan."""
