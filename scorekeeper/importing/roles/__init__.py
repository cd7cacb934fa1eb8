"""Stage 2: every cell gets one role, and the cells of each game are gathered in a draft."""
