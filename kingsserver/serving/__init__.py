"""The web server: listening, running uvicorn, big jobs, and what it prints and does by itself."""
