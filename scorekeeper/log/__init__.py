"""Log entries: `entries` makes the data that is stored, and `wording` puts it in the reader's language."""
