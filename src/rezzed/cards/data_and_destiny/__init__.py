"""Data and Destiny."""
