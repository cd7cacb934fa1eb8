"""How to play, the practice hand, the wild for each hand, the counter and the meld checker."""
