import random
from bisect import bisect_left

import pytest

from lexcore.entailment.entries import Entries


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_entries_behave_as_their_sorted_list_does(line_end):
    chance = random.Random(0)
    words = {"".join(chance.choices("ab é中𝒳", k=chance.randint(1, 9))) for _ in range(900)}
    candidates = sorted(f"{language}\t{word}" for language in ("en", "en-GB") for word in words)
    listed = candidates[1:-1:2]
    entries = Entries("".join(name + line_end for name in listed).encode())

    assert (len(entries), list(entries)) == (len(listed), listed)
    for name in candidates:
        assert entries.place(name) == (bisect_left(listed, name), name in listed)
    for first in range(len(listed) + 1):
        assert list(entries.between(first, first + 2)) == listed[first : first + 2]
