"""The rules of Kings Corner, in plain Python."""
