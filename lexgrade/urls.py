from django.contrib import admin
from django.urls import include, path

from lexgrade.reference.views import api_schema, reference
from lexgrade.web import error_pages
from lexgrade.web.health import healthz
from lexgrade.web.progress import latest_report

handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error

urlpatterns = [
    # First, since addresses are tried in order and most requests are ratings.
    path("", include("annotation.urls")),
    path("healthz", healthz, name="healthz"),
    path("progress/<slug:token>", latest_report, name="progress"),
    path("admin/", admin.site.urls),
    path("api/schema/", api_schema, name="api-schema"),
    path("api/docs/", reference, name="api-docs"),
    path("", include("lexgrade.accounts.urls")),
    path("", include("lexgrade.sample.urls")),
    path("", include("models_app.urls")),
    path("", include("evaluation.urls")),
]
