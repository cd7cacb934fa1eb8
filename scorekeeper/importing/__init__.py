"""Importing games. `reader` turns a file into games and questions, and `plan` stores them."""
