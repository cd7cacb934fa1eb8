"""How to play, the wild for each hand, the counter and the meld checker."""
