import pytest

from tests.shortcuts import each_css_rule_is_read_once as each_css_rule_is_read_once
from tests.shortcuts import each_task_runs_once as each_task_runs_once


@pytest.fixture(autouse=True)
def builds_share_their_tasks(each_task_runs_once):
    """These tests build the same documents again and again, and look at which files come out."""
