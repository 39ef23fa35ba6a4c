import statistics

import pytest

from lexcore.errors import InputError
from lexcore.tables import ReadOptions, Scale, Upload, read_ratings

WORDS = ["oak,tree", "null,number", "car,vehicle", "sky,blue", "run,move", "cat,dog"]
SCORES = [(6, 5, 6), (0, 1, 3), (5, 6, 4), (1, 0, 0), (3, 5, 2), (0, 2, 1)]
EXPECTED = sorted(
    (item, rater, score) for item, row in enumerate(SCORES) for rater, score in enumerate(row)
)


def read(text, options=None, **more):
    return read_ratings(Upload("ratings.csv", text.encode()), options, **more)


def triples(file):
    return sorted(zip(file.item, file.rater, file.score, strict=True))


def wide(header, row):
    lines = [
        row.format(
            id=number,
            words=words,
            scores=",".join(map(str, scores)),
            mean=round(statistics.mean(scores), 2),
            sd=round(statistics.stdev(scores), 2),
            max=max(scores),
        )
        for number, (words, scores) in enumerate(zip(WORDS, SCORES, strict=True), 1)
    ]
    return "\n".join([header, *lines])


def long(header, row):
    lines = [
        row.format(words=WORDS[item], id=item, rater=rater, score=score)
        for item, rater, score in EXPECTED
    ]
    return "\n".join([header, *lines])


@pytest.mark.parametrize(
    "text",
    [
        wide("word1,word2,Anna,Max,Min", "{words},{scores}"),
        wide(
            "ID,Word 1,Word 2,Rater 1,Rater 2,Rater 3,Mean,SD", "{id},{words},{scores},{mean},{sd}"
        ),
        wide("word1,word2,source score,1,2,3,max", "{words},5.5,{scores},{max}"),
        wide("word1,word2,Mittel,Anna,Ben,Cem,Streuung", "{words},{mean},{scores},{sd}"),
        wide("word1,word2,r1,r2,r3,comment", "{words},{scores},fine"),
        wide(",word1,word2,r1,r2,r3", "{id},{words},{scores}"),
        wide("", "{id},{words},{scores},{mean}"),
        wide("Anna,Ben,Cem", "{scores}"),
        wide("word1,word2,w1,w2,w3", "{words},{scores}"),
        wide("id,w1,w2,w3", "{id},{scores}"),
        wide("word1,word2,Dev,Sem,X,dev.", "{words},{scores},{sd}"),
        long("word1,word2,rater,score", "{words},r{rater},{score}"),
        long("Rating,Annotator ID,item", "{score},{rater},{id}"),
        long("", "r{rater},{words},{score}"),
    ],
    ids=lambda text: text[:45],
)
def test_only_the_raters_scores_are_read(text):
    assert triples(read(text)) == EXPECTED


def test_an_empty_cell_is_missing_and_zero_is_a_rating():
    file = read("word1,word2,a,b,c\noak,tree,0,,NA\nelm,tree,1,2\nash,tree,3,4,5\n")
    assert triples(file)[:3] == [(0, 0, 0), (1, 0, 1), (1, 1, 2)]


def test_a_rater_who_began_far_down_the_file_is_found():
    rows = "".join(f"a{i},b,{i % 7},{i % 5},{3 if i > 250 else ''}\n" for i in range(300))
    assert read("word1,word2,Anna,Ben,Cem\n" + rows).rater.count(2) == 49


def test_raters_who_agree_are_not_taken_for_a_mean():
    rows = "".join(f"a{i},b,{i % 7},{i % 7},{i % 7}\n" for i in range(20))
    assert set(read("word1,word2,Anna,Ben,Cem\n" + rows).rater) == {0, 1, 2}


def test_an_unknown_column_beside_numbered_raters_is_asked_about():
    text = wide("word1,word2,r1,r2,r3,difficulty", "{words},{scores},2")
    with pytest.raises(InputError, match="is 'difficulty' a rater"):
        read(text)
    with pytest.raises(InputError, match="is 'length1' a rater"):
        read(wide("word1,word2,r1,r2,r3,length1,length2", "{words},{scores},2,3"))
    assert triples(read(text, ReadOptions(raters=["r1", 4, "r3"]))) == EXPECTED


def test_a_long_file_with_unnamed_raters_is_not_read_as_wide():
    with pytest.raises(InputError, match="one row for each rating"):
        read(long("", "{words},{rater},{score}"))


def test_a_pair_that_everyone_rated_twice_is_two_items():
    text = "word1,word2,rater,score\noak,tree,a,1\noak,tree,a,5\noak,tree,b,2\noak,tree,b,6\n"
    assert triples(read(text)) == [(0, 0, 1), (0, 1, 2), (1, 0, 5), (1, 1, 6)]


def test_one_raters_second_score_is_refused_with_both_lines():
    with pytest.raises(InputError, match="line 4: a rated this pair on line 2"):
        read("word1,word2,rater,score\noak,tree,a,1\noak,tree,b,2\nOak,tree,a,5\n")


def test_a_row_of_means_is_not_a_pair():
    with pytest.raises(InputError, match="line 8: 'Mean' is a summary"):
        read(wide("item,r1,r2,r3", "{id},{scores}") + "\nMean,2.5,3.2,2.7")


def test_scores_off_the_scale_are_listed():
    with pytest.raises(InputError) as caught:
        read("word1,word2,a,b\noak,tree,66,1\nelm,tree,1,2.5\n", scale=Scale(0, 6, whole=True))
    assert [problem[:11] for problem in caught.value.problems] == ["line 2: 66 ", "line 3: 2.5"]


def test_ratings_without_rater_identity_are_refused():
    with pytest.raises(InputError, match="who gave them"):
        read("WORD1 WORD2 AVG_SCORE SCORES..\noak tree 5.5 5 6\nelm tree 6.0 6 6 6\n")
