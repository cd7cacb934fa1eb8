"""A group's settings, its roster and starting a game."""
