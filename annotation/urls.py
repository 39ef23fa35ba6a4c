from django.urls import include, path

urlpatterns = [
    path("", include("annotation.rating.urls")),
    path("", include("annotation.files.urls")),
    path("", include("annotation.studies.urls")),
    path("", include("annotation.translation.urls")),
    path("", include("annotation.adjudication.urls")),
    path("", include("annotation.quality.urls")),
    path("", include("annotation.people.urls")),
    path("", include("annotation.releases.urls")),
]
