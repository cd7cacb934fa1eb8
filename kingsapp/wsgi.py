"""The application for `manage.py runserver` and other WSGI servers. It does not migrate, and pages poll."""

import os

import django

from kingsserver.serving.application import load_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kingsapp.settings")
django.setup()
application = load_application()
