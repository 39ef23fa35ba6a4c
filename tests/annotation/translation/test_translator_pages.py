import time

from annotation.models import Role, Translation
from annotation.people.rules import add_member
from tests.cast import client_for, make_user
from tests.translators import german_url, new_pairs, translate, translate_twice


def post(cast, person, route, body, *arguments):
    url = german_url(cast, route, *arguments)
    return client_for(person).post(url, body, content_type="application/json")


def test_the_queue_shows_the_source_score_and_only_ones_own_earlier_words(cast):
    translate_twice(cast, cast.pairs()[0], "Hund/Tier", "Köter/Viech")
    queue = post(cast, cast.translator, "api-translation-queue", {}).json()
    assert (queue["done"], queue["waiting"]) == (1, 5)
    last = queue["pairs"][-1]
    assert (last["source1"], last["source_score"], last["earlier1"]) == ("animal", 1.2, ["Tier"])


def test_a_pair_without_a_given_score_shows_its_mean_in_the_source_language(cast):
    new_pairs(cast, "rose/flower")
    second = add_member(cast.study, make_user("second"), Role.RATER, cast.english)

    def shown():
        tasks = post(cast, cast.translator, "api-translation-queue", {}).json()["pairs"]
        return tasks[0]["source_score"], tasks[-1]["source_score"]

    cast.store_scores(cast.english_rater, [6] * 7)
    assert shown() == (5.9, None)
    cast.store_scores(second, [3] * 7)
    assert shown() == (5.9, 4.5)


def test_nothing_that_a_translator_can_ask_for_tells_of_the_other_answer(cast):
    pair = translate_twice(cast, cast.pairs()[0], "Hund/Tier", "Köter/Viech")
    client = client_for(cast.translator)
    urls = [german_url(cast, name) for name in ("own-translations", "api-own-translations")]
    urls += [german_url(cast, name, pair.pk) for name in ("own-translation", "api-own-translation")]
    for url in urls:
        text = client.get(url).text
        assert "Hund" in text and "Köter" not in text and "adjudicating" not in text
    assert client.get(urls[1], {"q": "köter"}).json()["count"] == 0
    assert client.get(urls[1], {"q": "hund"}).json()["count"] == 1


def test_the_api_stores_a_batch_and_names_the_failed_checks(cast):
    first, second = (pair.pk for pair in cast.pairs()[:2])
    answers = [
        {"pair": first, "word1": "Tier", "word2": "Tier", "seconds": 3.5},
        {"pair": second, "untranslatable": True},
    ]
    stored = post(cast, cast.translator, "api-own-translations", {"answers": answers}).json()
    assert [len(row["checks"]) for row in stored["answers"]] == [1, 0]
    assert Translation.objects.get(pair=first).seconds == 3.5
    assert post(cast, cast.translator, "api-dismiss-checks", {}, first).json()["checks_dismissed"]


def test_the_api_refuses_empty_words_and_another_persons_answers(cast):
    answer = {"pair": cast.pairs()[0].pk}
    assert (
        post(cast, cast.translator, "api-own-translations", {"answers": [answer]}).status_code
        == 400
    )
    body = {"translator": cast.translator.pseudonym, "answers": [answer | {"untranslatable": True}]}
    assert post(cast, cast.translator2, "api-own-translations", body).status_code == 403
    assert not Translation.objects.exists()


def test_an_answer_is_changed_on_its_page_and_a_mistake_keeps_what_was_typed(cast):
    pair = cast.pairs()[0]
    translate(cast.translator, pair, "Hund/Tier")
    client, url = client_for(cast.translator), german_url(cast, "own-translation", pair.pk)
    form = {"word1": "treuer Freund", "word2": "Tier", "source_version": 0}
    form["shown_at"] = time.time() - 20
    refused = client.post(url, form).text
    assert "needs the tick" in refused and "treuer Freund" in refused
    page = client.post(url, form | {"no_single_word": "on"}, follow=True).text
    assert "Your answers to this pair" in page and "Hund" in page
    assert pair.translations.get(current=True).seconds >= 20


def test_words_typed_under_a_forgotten_untranslatable_tick_are_not_dropped(cast):
    pair = cast.pairs()[0]
    translate(cast.translator, pair, "/")
    form = {"word1": "Hund", "word2": "Tier", "untranslatable": "on", "source_version": 0}
    url = german_url(cast, "own-translation", pair.pk)
    page = client_for(cast.translator).post(url, form | {"shown_at": 0}).text
    assert "Untick" in page and 'value="Hund"' in page
