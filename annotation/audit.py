from annotation.models import Event, Member


def record(text: str, *, by: Member) -> None:
    """Add a line to the study's audit trail. Name people in it by pseudonym only."""
    Event.objects.create(study_id=by.study_id, by=by, text=text)
