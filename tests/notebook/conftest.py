import pytest

from tests.notebook.desk import Desk


@pytest.fixture
def desk(host):
    """A project with an empty notebook."""
    return Desk.fresh(host)
