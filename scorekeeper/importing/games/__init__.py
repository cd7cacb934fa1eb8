"""Stage 3: drafts become games."""
