from django.urls import path

from annotation.rating.setup import api, validation_api, validation_views, views
from annotation.routes import EDITION, STUDY

SETUP = EDITION + "rating-setup/"
API = "api/" + SETUP
VALIDATIONS = STUDY + "datasets/<int:dataset_id>/validations/"
VALIDATION = STUDY + "validations/<int:validation_id>/"
ADMIT = "qualifications/<int:rater_id>/admit/"

urlpatterns = [
    path(SETUP, views.overview, name="rating-setup"),
    path(SETUP + "wording/", views.wording, name="rating-wording"),
    path(SETUP + "probes/", views.probe_list, name="rating-probes"),
    path(SETUP + "probes/upload/", views.upload_probes, name="upload-probes"),
    path(SETUP + "probes/<int:probe_id>/remove/", views.remove_probe, name="remove-probe"),
    path(SETUP + ADMIT, views.admit_rater, name="admit-rater"),
    path(SETUP + "review/", views.review_round, name="rating-review"),
    path(SETUP + "reports/", views.reports, name="rating-reports"),
    path(SETUP + "reports/<int:report_id>/close/", views.close_report, name="close-rating-report"),
    path(VALIDATIONS, validation_views.new, name="validate"),
    path(VALIDATION, validation_views.detail, name="validation"),
    path(API, api.SetupAPI.as_view(), name="api-rating-setup"),
    path(API + "wording/", api.InstructionsAPI.as_view(), name="api-rating-wording"),
    path(API + "probes/", api.ProbesAPI.as_view(), name="api-probes"),
    path(API + "probes/upload/", api.ProbeFileAPI.as_view(), name="api-upload-probes"),
    path(API + "probes/<int:probe_id>/", api.ProbeAPI.as_view(), name="api-probe"),
    path(API + "qualifications/", api.QualificationsAPI.as_view(), name="api-qualifications"),
    path(API + ADMIT, api.AdmitAPI.as_view(), name="api-admit-rater"),
    path(API + "review/", api.ReviewAPI.as_view(), name="api-rating-review"),
    path(API + "reports/", api.ReportsAPI.as_view(), name="api-rating-reports"),
    path(API + "reports/<int:report_id>/", api.ReportAPI.as_view(), name="api-rating-report"),
    path("api/" + VALIDATIONS, validation_api.ValidationsAPI.as_view(), name="api-validations"),
    path("api/" + VALIDATION, validation_api.ValidationAPI.as_view(), name="api-validation"),
]
