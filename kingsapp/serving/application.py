"""Django's WSGI application, with its static files ready."""

from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from kingsapp.assets.collecting import collect_static
from kingsapp.config.data_folder import taking_turns


def load_application() -> WSGIApplication:
    with taking_turns(settings.DATA_DIR):
        collect_static()
    return get_wsgi_application()
