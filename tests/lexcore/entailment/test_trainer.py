import numpy as np
import pytest
import torch
from torch.nn.functional import cosine_similarity

from lexcore.entailment.settings import ClearSettings
from lexcore.entailment.trainer import Step, Trainer, plan_epoch, specialise

RELATIONS = ("synonyms", "antonyms", "entailment", "dictionary")
SETTINGS = ClearSettings(regularisation=0.3, repel_margin=0.1, dictionary_weight=0.7)


def cos(x, y):
    return cosine_similarity(x, y, dim=0)


def margin_loss(batch, table, sign, margin):
    """Equation 1. One side of each pair meets its hardest negative, the other a random one."""
    loss = 0
    for k, (x, y) in enumerate(batch):
        others = [table[word] for j, pair in enumerate(batch) if j != k for word in pair]
        hardest = max(others, key=lambda other: sign * cos(table[x], other).item(), default=None)
        following = table[batch[(k + 1) % len(batch)][0]]
        for word, negative in (x, hardest), (y, following):
            to_negative = cos(table[word], negative) if others else 0
            loss += torch.relu(margin + sign * (to_negative - cos(table[x], table[y])))
    return loss


def equation_4(step, table, start):
    loss = 0
    for batch, orders in zip(step.words.mT.tolist(), step.narrower.tolist(), strict=True):
        if step.relation == "dictionary":
            loss += SETTINGS.dictionary_weight * sum((table[x] - table[y]).norm() for x, y in batch)
        elif step.relation == "antonyms":
            loss += margin_loss(batch, table, -1, SETTINGS.repel_margin)
        else:
            loss += margin_loss(batch, table, 1, SETTINGS.attract_margin)
        if step.relation == "entailment":
            for pair, order in zip(batch, orders, strict=True):
                narrow, broad = (table[word].norm() for word in pair[:: int(order)])
                loss += (narrow - broad) / (narrow + broad)
        words = {word for pair in batch for word in pair}
        loss += SETTINGS.regularisation * sum((table[w] - start[w]).norm() for w in words)
    return loss


@pytest.mark.parametrize("relation", RELATIONS)
@pytest.mark.parametrize(("batches", "size"), [(1, 1), (1, 2), (3, 7)])
def test_steps_follow_autograd_and_adagrad_on_equations_1_to_4(relation, batches, size):
    torch.manual_seed(0)
    start = torch.randn(15, 6) * 0.4  # Few words, so that they recur within a step.
    trainer = Trainer(start.clone(), SETTINGS)
    trainer.precision = torch.float32
    table, accumulators = start.double().requires_grad_(), torch.full((15, 1), 0.1)
    for _ in range(3):
        first = torch.randint(15, (batches, size))
        words = torch.stack([first, (first + torch.randint_like(first, 1, 15)) % 15], dim=1)
        step = Step(relation, words, torch.randint(2, (batches, size)) * 2.0 - 1)
        loss = equation_4(step, table, start)
        (gradient,) = torch.autograd.grad(loss, table)
        accumulators = accumulators + gradient.square().mean(dim=1, keepdim=True)
        table = table - SETTINGS.learning_rate * gradient / accumulators.sqrt()
        table = table.detach().requires_grad_()
        assert trainer.take(step).item() == pytest.approx(loss.item(), abs=1e-4)
        assert torch.allclose(trainer.table.double(), table, atol=1e-5)
    assert not torch.equal(trainer.table, start)


def test_an_epoch_holds_every_pair_once_in_batches_of_one_relation():
    pairs = {"entailment": np.arange(20_006).reshape(-1, 2), "antonyms": np.array([[1, 0]])}
    steps = plan_epoch(pairs, 8, np.random.default_rng(0), torch.device("cpu"))
    seen = {relation: [] for relation in pairs}
    for step in steps:
        rows = zip(step.words.mT.flatten(0, 1).tolist(), step.narrower.flatten(), strict=True)
        seen[step.relation] += [pair[:: int(order)] for pair, order in rows]
    assert {r: sorted(rows) for r, rows in seen.items()} == {
        r: p.tolist() for r, p in pairs.items()
    }
    assert {step.words.shape[2] for step in steps} == {8, 3, 1}


def train(seed=0, **options):
    generator = np.random.default_rng(0)
    vectors = generator.standard_normal((300, 16), np.float32)
    pairs = {relation: generator.integers(300, size=(500, 2)) for relation in RELATIONS}
    specialise(vectors, pairs, ClearSettings(epochs=3, seed=seed), **options)
    return vectors


def test_the_seed_decides_the_result():
    assert np.array_equal(train(seed=1), train(seed=1))
    assert not np.array_equal(train(seed=1), train(seed=2))


def test_a_stopped_run_resumes_from_its_last_epoch_to_the_same_result(tmp_path):
    def stop_in_the_third_epoch(stage, done, total, loss=None):
        if done > 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(progress=stop_in_the_third_epoch, checkpoint_dir=tmp_path)
    reported = []
    resumed = train(progress=lambda _, done, *rest: reported.append(done), checkpoint_dir=tmp_path)
    assert min(reported) > 2
    assert np.array_equal(resumed, train())
    assert np.array_equal(train(seed=5, checkpoint_dir=tmp_path), train(seed=5))
