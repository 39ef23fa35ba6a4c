import pytest

from tests.evaluation.world import make_world


@pytest.fixture
def world(cast):
    return make_world(cast)
