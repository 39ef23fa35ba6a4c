from django.urls import include, path

from annotation.rating import api, views
from annotation.routes import EDITION

API = "api/" + EDITION

urlpatterns = [
    path(API + "answers/", api.AnswerAPI.as_view(), name="api-answers"),
    path(API + "hand/", api.HandAPI.as_view(), name="api-rating-hand"),
    path(API + "guidelines/", api.GuidelinesAPI.as_view(), name="api-rating-guidelines"),
    path(API + "report-problem/", api.ReportProblemAPI.as_view(), name="api-report-problem"),
    path(API + "my-ratings/", api.PastRatingsAPI.as_view(), name="api-past-ratings"),
    path(API + "my-ratings/<int:rating_id>/", api.PastRatingAPI.as_view(), name="api-past-rating"),
    path(EDITION + "rate/", views.rate, name="rate"),
    path(EDITION + "rate/worker.js", views.worker, name="rating-worker"),
    path(EDITION + "guidelines/", views.guidelines, name="rating-guidelines"),
    path(EDITION + "my-ratings/", views.past, name="past-ratings"),
    path("", include("annotation.rating.setup.urls")),
]
