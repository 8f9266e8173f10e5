import pytest


@pytest.fixture(scope="session")
def rewritten(simplifier):
    """The text with sentence edits only."""
    return lambda text, level="A2", **options: simplifier.simplify(text, level, words=False, **options).text
