"""The beginnings that the addresses of a study share. The API's have `api/` in front."""

STUDY = "studies/<int:study_id>/"
EDITION = STUDY + "editions/<slug:language>/"
