from tests.cast import client_for


def test_a_repair_cannot_take_ratings_out_of_their_language_or_scale(cast):
    admin, rater, study = client_for(cast.admin), cast.rater, cast.study
    moved = {"study": study.pk, "edition": cast.english.pk, "role": "rater", "pseudonym": "moved"}
    rescaled = {"source_language": "fr", "scale_min": 1, "scale_max": 3, "min_ratings": 2}

    admin.post(f"/admin/annotation/member/{rater.pk}/change/", moved | {"user": cast.outsider.pk})
    admin.post(
        f"/admin/annotation/study/{study.pk}/change/", rescaled | {"name": "New", "max_diff": 1}
    )

    rater.refresh_from_db()
    study.refresh_from_db()
    assert (rater.user, rater.edition) == (cast.outsider, cast.german)
    assert (study.name, study.source_language, study.scale) == ("New", "en", range(7))


def test_nothing_can_be_deleted(cast):
    admin = client_for(cast.admin)
    for address in (
        f"accounts/user/{cast.outsider.pk}",
        f"annotation/member/{cast.rater.pk}",
        f"annotation/study/{cast.study.pk}",
    ):
        assert admin.get(f"/admin/{address}/change/").status_code == 200
        assert admin.post(f"/admin/{address}/delete/", {"post": "yes"}).status_code == 403
