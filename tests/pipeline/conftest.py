import pytest


@pytest.fixture(autouse=True)
def builds_share_their_tasks(each_task_runs_once):
    """These tests build the same documents again and again, and look at which files come out."""


@pytest.fixture(autouse=True)
def small_covers_on_the_site(monkeypatch):
    monkeypatch.setattr("mazebook.site.covers.MAX_SIDE_PX", 72)
