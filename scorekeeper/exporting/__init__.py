"""Games out to files, and what export and import share. A `GameRecord` is a game apart from any group."""
