from django.apps import AppConfig


class EvaluationConfig(AppConfig):
    name = "evaluation"

    def ready(self) -> None:
        from annotation.signals import dataset_created
        from evaluation.scoring.queue import enter_dataset, enter_model
        from models_app.signals import model_ready

        dataset_created.connect(enter_dataset)
        model_ready.connect(enter_model)
