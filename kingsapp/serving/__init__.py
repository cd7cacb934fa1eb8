"""Listening, announcing the address and running a web server."""
