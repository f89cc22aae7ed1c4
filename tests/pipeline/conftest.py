import pytest

from mazebook.system import workers

RESULTS = {}


@pytest.fixture(autouse=True)
def each_task_runs_once(monkeypatch):
    """These tests build the same documents again and again, and look at which files come out.

    A worker's task depends on its item alone, so the result of an earlier, equal task serves as well.
    """
    run = workers._run

    def remembering(calls):
        for call in calls:
            if call not in RESULTS:
                (RESULTS[call],) = run([call])
        return [RESULTS[call] for call in calls]

    monkeypatch.setattr(workers, "_run", remembering)
