"""What a phone needs from the server in order to work without it."""
