"""Django's WSGI application, with its database checked and its static files ready."""

from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from kingsserver.config.data_folder import setup_lock
from kingsserver.database.served_file import refuse_lost_database, served_file
from kingsserver.database.servers import folder_is_served, mark_as_served

from .static_files import collect_static


def load_application() -> WSGIApplication:
    """Check that the database is not lost, collect the static files, and return Django's application."""
    with setup_lock(settings.DATA_DIR):
        refuse_lost_database()
        collect_static(afresh=not folder_is_served())
        mark_as_served()
        served_file.open()
        return get_wsgi_application()
