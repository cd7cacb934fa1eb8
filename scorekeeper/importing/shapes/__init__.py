"""Stage 3: one reader for each shape obeys a layout, and sorts the cells into drafts of games."""
