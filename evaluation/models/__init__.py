from evaluation.models.column import Column, Part
from evaluation.models.entry import Entry, Submission
from evaluation.models.result import Prediction, Result

__all__ = ["Column", "Entry", "Part", "Prediction", "Result", "Submission"]
