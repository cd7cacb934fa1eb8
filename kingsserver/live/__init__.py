"""Noticing changes, and pushing them to open pages as server-sent events."""
