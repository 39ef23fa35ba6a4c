from django.apps import AppConfig


class ModelsConfig(AppConfig):
    name = "models_app"

    def ready(self) -> None:
        from annotation.adjudication.suggestions import suggester
        from annotation.files.archive.contents import are_word_pairs, include
        from models_app.aligners.lookup import suggest_translations
        from models_app.models import SplitCorrection, Verdict

        suggester(suggest_translations)
        include(Verdict)
        include(SplitCorrection, lambda row: row.splits is None or are_word_pairs(row.splits))
