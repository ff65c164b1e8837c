import pytest


@pytest.fixture
def sit(sit_at_widget):
    """The tests in this folder go through the real widget."""
    return sit_at_widget
