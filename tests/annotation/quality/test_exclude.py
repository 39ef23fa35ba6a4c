import numpy as np
import pytest
from django.urls import reverse

from annotation.models import Rating
from annotation.quality.agreement import agreement_record
from annotation.quality.exclusion import exclude_rater, preview_change, readmit_rater
from annotation.quality.scores import Scores
from annotation.releases.rules import release_edition
from lexcore.errors import InputError
from tests.cast import client_for
from tests.raters import set_up


def released(cast):
    rows = release_edition(cast.english, by=cast.manager).datasets.get().rows()
    return {row.sources[0]: float(row.score) for row in rows}


@pytest.mark.parametrize("quota", [None, 2])
def test_the_preview_is_what_then_happens_and_readmitting_undoes_it(cast, panel, quota):
    set_up(cast.english, quota=quota)
    rater = panel.add(6 - panel.careful())
    other = panel.add(panel.careful())
    panel.add(panel.careful()[:50])
    panel.store(other, [0] * 5, round="review")
    before, stored = released(cast), Rating.objects.count()

    preview = preview_change(rater, Scores(cast.english))
    exclude_rater(rater, "Reversed the scale", by=cast.manager)
    after = released(cast)
    changes = np.array([abs(after[position] - before[position]) for position in after])
    assert preview.lost == [pair.pk for pair in panel.pairs[50:]]
    assert (preview.kept, preview.changed) == (len(after), np.count_nonzero(changes))
    assert preview.largest_change == pytest.approx(changes.max())
    assert preview.mean_change == pytest.approx(changes.mean())
    now = agreement_record(cast.english)["independent"]
    assert preview.after.mean.value == pytest.approx(now["mean"]["value"])

    assert preview_change(rater, Scores(cast.english)).gained == preview.lost
    readmit_rater(rater, by=cast.manager)
    assert (released(cast), Rating.objects.count()) == (before, stored)


def test_excluding_takes_a_reason_and_a_rater_of_ones_own_study(cast):
    for rater, reason, by in [
        (cast.rater, " ", cast.manager),
        (cast.translator, "Slow", cast.manager),
        (cast.rater, "Slow", cast.other_manager),
    ]:
        with pytest.raises(InputError):
            exclude_rater(rater, reason, by=by)
    assert not cast.study.members.filter(excluded=True).exists()


def test_page_and_api_exclude_and_readmit_with_an_audit_trail(cast, panel):
    rater, _ = panel.add(panel.careful()), panel.add(panel.careful())
    client, arguments = client_for(cast.manager), [cast.study.pk, "en", rater.pk]
    page, api = reverse("rater", args=arguments), reverse("api-exclusion", args=arguments)
    assert "60 pairs would fall under" in client.get(page).text
    assert len(client.get(api).json()["lost"]) == 60
    client.post(page, {"reason": "Too fast"})
    assert "60 pairs would reach" in client.get(page).text
    client.delete(api)
    client.put(api, {"reason": "Again"}, content_type="application/json")
    client.post(reverse("readmit-rater", args=arguments))
    again = f"Counted {rater}'s ratings again"
    events = [again, f"Excluded {rater}: Again", again, f"Excluded {rater}: Too fast"]
    assert [event.text for event in cast.study.events.all()[:4]] == events
