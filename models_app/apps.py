from django.apps import AppConfig


class ModelsConfig(AppConfig):
    name = "models_app"

    def ready(self) -> None:
        from annotation.adjudication.suggestions import suggester
        from models_app.aligners.lookup import suggest_translations

        suggester(suggest_translations)
