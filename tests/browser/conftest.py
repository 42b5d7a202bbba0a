from functools import partial

import pytest


@pytest.fixture
def new_page(new_page):
    """Without a graphics card, animations take much of a test's time."""
    return partial(new_page, reduced_motion="reduce")
