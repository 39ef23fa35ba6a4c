from annotation.models import EditionPair, Member, Rating


def count_waiting(rater: Member) -> int:
    rated = rater.ratings.filter(status=Rating.Status.CURRENT).values("pair")
    settled = EditionPair.objects.filter(edition=rater.edition, state=EditionPair.State.SETTLED)
    return settled.exclude(pk__in=rated).count()
