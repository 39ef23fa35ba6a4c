from annotation.files.published import import_benchmarks
from tests.cast import make_user
from tests.needs import public_data


def test_the_benchmarks_become_one_study(db, monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    user = make_user("admin", is_superuser=True)
    study = import_benchmarks(by=user)
    assert import_benchmarks(by=user) == study
    sizes = {dataset.name: dataset.size for dataset in study.datasets.all()}
    assert len(sizes) == study.datasets.count() == 16
    assert (sizes["it v1"], sizes["en-de v1.1"], sizes["en-de published"]) == (2616, 2728, 3029)
    assert sizes["hr-it v1.1"] == sizes["hr-it published"] == 3671
    assert study.pairs.filter(lexical_split="test").count() == 269
    assert study.datasets.get(name="it v1").rows()[2].word1 == "seguire le tracce"
    assert "Vulić" in study.citation
