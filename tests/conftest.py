import pytest
from plainly import Simplifier


@pytest.fixture(scope="session")
def simplifier():
    return Simplifier().load()
