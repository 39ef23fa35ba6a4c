import json
import string

import numpy as np
import pytest
import torch
import transformers

from lexcore.errors import InputError
from lexcore.vectors import transformer
from lexcore.vectors.encoder import encode


@pytest.fixture
def encoder(tmp_path):
    letters = string.ascii_lowercase
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letters, *(f"##{letter}" for letter in letters)]
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=64,
        hidden_size=8,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=8,
    )
    model = transformers.BertModel(config).eval()
    tokenizer = transformers.BertTokenizer(vocab={token: n for n, token in enumerate(tokens)})
    model.save_pretrained(tmp_path / "encoder")
    tokenizer.save_pretrained(tmp_path / "encoder")
    return str(tmp_path / "encoder"), tokenizer, model


def test_a_vector_is_the_mean_of_the_words_token_states(encoder):
    folder, tokenizer, model = encoder
    words = ["dog", "animal", "cat", "dog"]
    with torch.no_grad():
        states = (model(**tokenizer(word, return_tensors="pt"))[0][0] for word in words)
        expected = np.stack([state.mean(dim=0) for state in states])
    assert np.allclose(encode(folder, words), expected, atol=0.03)


def test_each_word_is_embedded_once(encoder, monkeypatch):
    first, asked, embed = encode(encoder[0], ["dog", "cat"]), [], transformer.embed
    monkeypatch.setattr(
        transformer, "embed", lambda s, words: asked.extend(words) or embed(s, words)
    )
    assert np.array_equal(encode(encoder[0], ["cat", "emu", "dog"])[[2, 0]], first)
    assert asked == ["emu"]


def test_a_models_own_code_is_never_run(tmp_path):
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(InputError, match="holds no encoder"):
        encode(str(tmp_path), ["dog"])
    assert not (tmp_path / "ran").exists()
