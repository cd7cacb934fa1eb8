"""Benchmarks of Kings Corner: the computer players, and the table in a browser."""
