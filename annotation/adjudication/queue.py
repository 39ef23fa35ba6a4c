from annotation.models import EditionPair, Member


def count_waiting(adjudicator: Member) -> int:
    return EditionPair.objects.filter(edition=adjudicator.edition, state="adjudicating").count()
