"""What the settings are made from. Nothing here needs Django to be set up."""
