from django.apps import AppConfig


class EvaluationConfig(AppConfig):
    name = "evaluation"

    def ready(self) -> None:
        from annotation.signals import dataset_created
        from evaluation.scoring.queue import enter_model, enter_dataset
        from models_app.signals import model_ready

        dataset_created.connect(enter_dataset)
        model_ready.connect(enter_model)
