from evaluation.models.alignment import AlignmentResult, GoldList
from evaluation.models.column import Column, Part
from evaluation.models.entry import Entry, Submission, TrainingTry
from evaluation.models.result import Prediction, Result

__all__ = [
    "AlignmentResult",
    "Column",
    "Entry",
    "GoldList",
    "Part",
    "Prediction",
    "Result",
    "Submission",
    "TrainingTry",
]
