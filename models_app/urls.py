from django.urls import include, path

urlpatterns = [
    path("", include("models_app.aligners.urls")),
    path("", include("models_app.catalogue.urls")),
    path("", include("models_app.explorer.urls")),
    path("", include("models_app.jobs.urls")),
    path("", include("models_app.resources.urls")),
    path("", include("models_app.sampling.urls")),
    path("", include("models_app.training.urls")),
]
