from annotation.models.audit import Event
from annotation.models.pairs import Decision, EditionPair, SourcePair
from annotation.models.people import Invitation, Member, Role
from annotation.models.rating import Rating
from annotation.models.release import Dataset, Release
from annotation.models.study import Edition, Study
from annotation.models.translation import Translation

__all__ = [
    "Dataset",
    "Decision",
    "Edition",
    "EditionPair",
    "Event",
    "Invitation",
    "Member",
    "Rating",
    "Release",
    "Role",
    "SourcePair",
    "Study",
    "Translation",
]
