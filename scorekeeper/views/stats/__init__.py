"""The leaderboard, records, players' pages and seasons."""
