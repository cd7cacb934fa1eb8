"""A group's front page, its roster and starting a game."""
