"""How much one import may hold. Each limit sits above what a 5,000-game export needs."""

MB = 1024 * 1024

MAX_FILE_BYTES = 40 * MB
MAX_UNPACKED_BYTES = 120 * MB
MAX_GAMES = 6_000
MAX_ROWS = 250_000
MAX_COLUMNS = 2_000
MAX_CELLS = 2_500_000
MAX_PLAYERS = 1_000

# Without JavaScript the preview sends the file back as text, which can be a third longer.
MAX_IMPORT_REQUEST_BYTES = MAX_FILE_BYTES * 4 // 3 + 2 * MB
