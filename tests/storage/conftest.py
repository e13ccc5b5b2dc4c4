import pytest

from eggsearch.storage.store import Store


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def other(tmp_path):
    """Another copy of the game, on the same folder."""
    store = Store(tmp_path)
    yield store
    store.close()
