"""The server's side of the table app: its shell, its data and its commands."""
