"""For `manage.py runserver` and other WSGI servers. Unlike `kings`, it leaves migrating to you."""

import os

import django

from .serving.application import load_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kingsapp.settings")
django.setup()
application = load_application()
