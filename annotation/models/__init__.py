from annotation.models.adjudication import Comment
from annotation.models.audit import Event
from annotation.models.onboarding import Consent, Instructions, Qualification
from annotation.models.pairs import Decision, EditionPair, SourcePair
from annotation.models.people import Invitation, Member, Role
from annotation.models.probes import Probe, Validation
from annotation.models.rating import Assignment, ProblemReport, Rating
from annotation.models.release import Dataset, Release
from annotation.models.study import Edition, Study
from annotation.models.translation import Translation, TranslationHold

__all__ = [
    "Assignment",
    "Comment",
    "Consent",
    "Dataset",
    "Decision",
    "Edition",
    "EditionPair",
    "Event",
    "Instructions",
    "Invitation",
    "Member",
    "Probe",
    "ProblemReport",
    "Qualification",
    "Rating",
    "Release",
    "Role",
    "SourcePair",
    "Study",
    "Translation",
    "TranslationHold",
    "Validation",
]
