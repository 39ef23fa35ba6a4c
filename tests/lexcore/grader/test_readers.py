from dataclasses import replace
from string import ascii_lowercase

import numpy as np
import pytest

from lexcore.downloads import downloads_limited_to
from lexcore.errors import InputError
from lexcore.grader.readers import READERS, Reader
from lexcore.grader.training import train_grader
from lexcore.models import load_model, train_model
from lexcore.progress import silent
from lexcore.vectors.sources import HUB
from lexcore.words import Pair

ABSENT = Reader(f"{HUB}lexgrade-tests/absent", 1, answers_questions=True)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """Real networks of both shapes, with random weights and a token a letter."""
    import torch
    import transformers

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *ascii_lowercase]
    tokens += [f"##{letter}" for letter in ascii_lowercase]
    tokenizer = transformers.BertTokenizer(vocab={token: n for n, token in enumerate(tokens)})
    size = {"vocab_size": len(tokens), "num_hidden_layers": 2, "num_attention_heads": 2}
    configs = {
        True: transformers.T5Config(d_model=8, d_kv=4, d_ff=8, decoder_start_token_id=0, **size),
        False: transformers.BertConfig(hidden_size=8, intermediate_size=8, **size),
    }
    readers = []
    torch.manual_seed(0)
    for answers_questions, config in configs.items():
        folder = tmp_path_factory.mktemp("reader")
        transformers.AutoModel.from_config(config).save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        readers.append(Reader(str(folder), 1, answers_questions))
    return readers


def test_a_pair_is_read_in_its_order_and_only_once(tiny):
    texts = ["oak\ttree", "tree\toak", "oak\ttree", "sparrow\tbird"]
    stages = []
    for reader in tiny:
        states = reader.read(texts, lambda stage, done, total: stages.append(total))
        assert (states[0] == states[2]).all()
        assert (states[0] != states[3]).any()
        again = reader.read(texts[::-1], lambda stage, done, total: stages.append(total))
        np.testing.assert_array_equal(again, states[::-1])
    assert stages == [3, 3]


def test_the_question_is_about_the_translated_words():
    asked, shown = READERS["large"]
    views = Pair("traben", "de", "laufen", "de", "v"), Pair("trot", "en", "run", "en", "v")
    assert asked.text(*views) == 'Is "to trot" a way to run?'
    assert shown.text(*views) == "traben\tlaufen"


def test_a_grader_with_readers_is_stored_and_scores_new_pairs(world, tiny, tmp_path, monkeypatch):
    monkeypatch.setitem(READERS, "large", tiny)
    info = train_model("grader", world.inputs, {"language_models": "large"}, tmp_path / "model")
    assert "Language model" in info.badges
    grader = load_model(tmp_path / "model")
    errors = grader.score([row.pair for row in world.tested]) - [row.score for row in world.tested]
    assert np.abs(errors).mean() < 0.5
    assert grader.readers == tiny


def test_auto_takes_the_largest_that_can_be_had_and_says_so(world, tiny, monkeypatch):
    monkeypatch.setitem(READERS, "large", [ABSENT])
    monkeypatch.setitem(READERS, "small", tiny[:1])
    encoder = f"{HUB}{tiny[1].source}"
    inputs = replace(world.inputs, vectors={"en": encoder, "eu": encoder})
    with downloads_limited_to([]):
        trained = train_grader(inputs, "auto", 0, silent)
    assert trained.model.readers == tiny[:1]
    assert "The large language models are left out. This needs hub:" in trained.notes[0]


def test_a_size_that_was_asked_for_is_never_swapped(world, monkeypatch):
    monkeypatch.setitem(READERS, "large", [ABSENT])
    with downloads_limited_to([]), pytest.raises(InputError, match="lexgrade-tests/absent"):
        train_grader(world.inputs, "large", 0, silent)
