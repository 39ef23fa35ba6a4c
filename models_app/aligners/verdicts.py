"""Accepting and rejecting translations of morphemes. A verdict holds in both directions."""

from annotation.models import Member
from lexcore.errors import InputError
from lexcore.morphemes.keys import is_bound, item_key
from lexcore.morphemes.lexicon import Verdicts
from lexcore.words import MAX_WORD_LENGTH
from models_app.aligners.lexicons import open_lexicon
from models_app.models import Aligner, Verdict

VERDICTS = {"accepted": True, "rejected": False, "open": None}
_NAMES = {accepted: name for name, accepted in VERDICTS.items()}


def judge(
    aligner: Aligner, source: str, morpheme: str, translation: str, verdict: str, *, by: Member
) -> None:
    """`morpheme` is in the language `source`. People may accept a translation of their own."""
    lexicon = open_lexicon(aligner, source)
    pair = [item_key(morpheme), item_key(translation)]
    if verdict not in VERDICTS:
        raise InputError(f"A verdict is one of: {', '.join(VERDICTS)}.")
    if pair[0] not in lexicon.morphemes:
        raise InputError(f"{aligner} has no morpheme {morpheme}.")
    if not (is_bound(pair[1]) and pair[1].strip("-")) or len(pair[1]) > MAX_WORD_LENGTH:
        raise InputError("Write the translation with a hyphen for its place: xeno- or -logy.")
    if lexicon.source == aligner.language:
        pair.reverse()
    Verdict.objects.create(
        study=aligner.study,
        language=aligner.language,
        source=pair[0],
        target=pair[1],
        accepted=VERDICTS[verdict],
        by=by,
    )


def verdicts_of(aligner: Aligner, source: str) -> Verdicts:
    """Those in force, for the direction that starts from `source`."""
    columns = ("target", "source") if source == aligner.language else ("source", "target")
    history = aligner.study.verdicts.filter(language=aligner.language)
    latest = {(one, other): yes for one, other, yes in history.values_list(*columns, "accepted")}
    return {pair: accepted for pair, accepted in latest.items() if accepted is not None}


def verdict_name(verdicts: Verdicts, morpheme: str, translation: str) -> str:
    return _NAMES[verdicts.get((morpheme, translation))]
