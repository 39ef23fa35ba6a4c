from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from annotation.models import Translation
from annotation.people.rules import set_active
from annotation.translation.answers import Answer
from annotation.translation.queue import count_waiting, hold_pairs
from annotation.translation.rules import submit_translations
from tests.cast import make_cast
from tests.translators import new_pairs, new_translator, translate, words_of


def test_a_pair_is_held_by_two_at_most(cast):
    third, pairs = new_translator(cast, "third"), cast.pairs()
    translate(cast.translator, pairs[0], "Hund/Tier")
    assert hold_pairs(cast.translator, 2) == pairs[1:3]
    assert hold_pairs(cast.translator2, 2) == pairs[:2]
    assert hold_pairs(third) == pairs[2:]
    assert [count_waiting(one) for one in (cast.translator, cast.translator2, third)] == [5, 5, 4]


def test_held_pairs_return_when_someone_leaves_or_idles(cast):
    third, fourth = new_translator(cast, "third"), new_translator(cast, "fourth")
    hold_pairs(cast.translator)
    hold_pairs(cast.translator2, duration=timedelta(seconds=-1))
    assert len(hold_pairs(third)) == 6
    assert hold_pairs(fourth) == hold_pairs(cast.translator2) == []
    set_active(cast.translator, False, by=cast.manager)
    assert len(hold_pairs(fourth)) == 6


def test_opening_the_page_does_not_give_up_the_pairs_of_a_sheet(cast):
    hold_pairs(cast.translator, duration=timedelta(days=7))
    hold_pairs(cast.translator, 1, timedelta(seconds=-1))
    hold_pairs(cast.translator2)
    assert hold_pairs(new_translator(cast, "third")) == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("holding", [True, False])
def test_each_pair_gets_exactly_two_answers_from_five_at_once(holding):
    cast = make_cast()
    new_pairs(cast, *(f"a{number}/b" for number in range(14)))
    pairs = cast.pairs()
    translators = [new_translator(cast, f"t{number}") for number in range(5)]

    def work(translator):
        batches = iter(lambda: hold_pairs(translator, 3), []) if holding else [pairs]
        for batch in batches:
            for pair in batch:
                submit_translations([Answer(pair.pk, words_of("x/y"))], by=translator)
        connection.close()

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(work, translators))
    standing = Counter(Translation.objects.filter(current=True).values_list("pair", flat=True))
    assert standing == {pair.pk: 2 for pair in pairs}
    assert Translation.objects.filter(late=True).count() == (0 if holding else 60)
    assert [pair.decisions.count() for pair in pairs] == [1] * 20
