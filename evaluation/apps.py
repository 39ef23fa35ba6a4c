from django.apps import AppConfig
from django.db.models.signals import post_save


class EvaluationConfig(AppConfig):
    name = "evaluation"

    def ready(self) -> None:
        from annotation.files.archive.contents import are_word_pairs, include
        from annotation.signals import dataset_created
        from evaluation.hiding.quota import count_training
        from evaluation.models import GoldList
        from evaluation.morphemes.scoring import enter_aligner
        from evaluation.scoring import queue
        from lexcore.languages import language_tag
        from models_app.signals import aligner_ready, model_ready

        dataset_created.connect(queue.enter_dataset)
        model_ready.connect(queue.enter_model)
        aligner_ready.connect(enter_aligner)
        post_save.connect(queue.follow_name, sender="models_app.TrainedModel")
        post_save.connect(count_training, sender="models_app.TrainedModel")
        include(
            GoldList,
            lambda gold: (
                bool(language_tag(gold.language) and gold.pairs) and are_word_pairs(gold.pairs)
            ),
        )
