"""One game: the pages that the server draws for it."""
