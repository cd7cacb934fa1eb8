"""The Django project: settings, addresses, middleware and the `kings` command."""
