"""Exporting games. The importer shares its records, and reads the cell texts that it writes."""
