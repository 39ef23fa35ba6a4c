from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

from lexgrade.web.api_schema import api_schema
from lexgrade.web.health import healthz
from lexgrade.web.progress import latest_report

api_docs = SpectacularSwaggerSplitView.as_view(url_name="api-schema", template_name="api_docs.html")

urlpatterns = [
    # First, since addresses are tried in order and most requests are ratings.
    path("", include("annotation.urls")),
    path("healthz", healthz, name="healthz"),
    path("progress/<slug:token>", latest_report, name="progress"),
    path("admin/", admin.site.urls),
    path("api/schema/", api_schema, name="api-schema"),
    path("api/docs/", api_docs, name="api-docs"),
    path("", include("lexgrade.accounts.urls")),
    path("", include("lexgrade.sample.urls")),
    path("", include("models_app.urls")),
    path("", include("evaluation.urls")),
]
