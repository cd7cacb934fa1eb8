from django.urls import include, path

from kingsserver.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("scorekeeper.urls")),
    path("corner/", include("kingscorner.urls")),
]

handler400 = "scorekeeper.views.errors.bad_request"
handler403 = "scorekeeper.views.errors.forbidden"
handler404 = "scorekeeper.views.errors.not_found"
handler500 = "scorekeeper.views.errors.server_error"
