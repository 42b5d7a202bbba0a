"""For a longer walk, or another: WALK_SEED=7 WALK_STEPS=500 make test-tours"""

import os

import pytest

from tests.browser.steps import sign_up
from tests.browser.walk import Walk

pytestmark = pytest.mark.tour


def test_after_every_step_of_a_random_walk_each_page_agrees_with_the_api(new_page):
    pages = [new_page(), new_page()]
    names = [sign_up(page) for page in pages]
    for page in pages:  # so that Back never leads to the form
        page.context.new_page().goto("/")
        page.close()
    pages = [page.context.pages[0] for page in pages]
    walk = Walk(int(os.environ.get("WALK_SEED", "1")), pages, names)
    walk.run(int(os.environ.get("WALK_STEPS", "70")))
