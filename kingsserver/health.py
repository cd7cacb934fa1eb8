"""The health check at /healthz."""

from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper.access import public

from .database.served_file import served_file


@public
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Answer 200 if the database can be read and is not known to be damaged, or else 503."""
    # Checked again each time, so that a restore is noticed.
    if served_file.is_damaged and not served_file.check():
        return HttpResponse("The database is damaged.\n", status=503, content_type="text/plain")
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM scorekeeper_group LIMIT 1")
    except DatabaseError:
        return HttpResponse("The database cannot be read.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
