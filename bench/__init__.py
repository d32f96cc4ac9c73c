"""Benchmarks. They measure, and no test asserts what they find."""
