"""What the schema says of a route beyond its fields: its topic, and the roles that may call it."""

from typing import Any

from drf_spectacular.openapi import AutoSchema

from annotation.api import ResultsAPI, StudyAPI

# By the package of a route's view, in the order of the reference.
TOPICS = {
    "lexgrade.accounts": "Your account",
    "annotation.studies": "Studies and pairs",
    "annotation.people": "People",
    "annotation.translation": "Translating",
    "annotation.adjudication": "Adjudicating",
    "annotation.rating": "Rating",
    "annotation.rating.setup": "Rating set-up",
    "annotation.quality": "Agreement and quality",
    "annotation.releases": "Releases",
    "annotation.files": "Files in and out",
    "models_app": "Models",
    "models_app.catalogue": "Catalogue",
    "models_app.jobs": "Jobs",
    "evaluation": "Leaderboards",
    "models_app.aligners": "Aligners",
    "evaluation.morphemes": "Aligners’ scores",
}


class RouteSchema(AutoSchema):
    def get_description(self) -> str:  # type: ignore[override]
        text = super().get_description()
        # The bases' own docstrings are for contributors.
        return "" if text in (StudyAPI.__doc__, ResultsAPI.__doc__) else text

    def get_extensions(self) -> dict[str, Any]:
        view = self.view
        package = max(filter(view.__module__.startswith, TOPICS), key=len, default="")
        found: dict[str, Any] = {"x-topic": TOPICS.get(package, "Other")}
        if isinstance(view, StudyAPI):
            found["x-roles"] = sorted(map(str, view.roles_for(self.method)))
        return found
