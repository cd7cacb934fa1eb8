"""Game nights: splitting people into tables, drawing rounds, and the display for the room."""
