"""Kings Corner, played in the browser against the computer."""
