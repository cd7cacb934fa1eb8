"""Builds the values in kingsapp/settings.py. Nothing here needs Django to be set up."""
