from annotation.models import EditionPair, Member


def count_waiting(translator: Member) -> int:
    answered = translator.translations.filter(current=True).values("pair")
    pairs = EditionPair.objects.filter(edition=translator.edition, state="translating")
    return pairs.exclude(pk__in=answered).count()
