"""One game: its scoreboard, saving hands, its players and its menu."""
