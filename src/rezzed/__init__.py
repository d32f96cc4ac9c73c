"""Netrunner in the browser, with every rule enforced."""
