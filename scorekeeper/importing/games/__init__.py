"""Stage 4: a draft becomes a game. What the sheet does not prove becomes a question."""
