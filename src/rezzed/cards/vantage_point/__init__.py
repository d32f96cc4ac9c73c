"""Vantage Point."""
