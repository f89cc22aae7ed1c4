"""A result that one process of a pool has worked out serves the others."""

import os

from mazebook.system.shared_results import shared_between_processes
from mazebook.system.workers import Workers


@shared_between_processes(lambda word: word)
def word_and_process(word):
    return word, os.getpid()


def test_a_result_serves_the_whole_pool_and_goes_with_it():
    with Workers(2) as workers:
        workers.run_in_background(os.getpid)
        ((_, worker),) = workers.map(word_and_process, ["fern"], prefers_another=True)
        assert worker != os.getpid()
        assert word_and_process("fern") == ("fern", worker)
        assert word_and_process("moss") == ("moss", os.getpid())
    assert word_and_process("fern") == ("fern", os.getpid())
