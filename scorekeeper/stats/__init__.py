"""Reading history and statistics from the stored results. docs/statistics.md defines each figure."""
