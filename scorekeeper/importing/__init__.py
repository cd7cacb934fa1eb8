"""Importing games. `reader` turns a file into games without the database, and `plan` stores them."""
