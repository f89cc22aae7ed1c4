"""Inspects finished PDFs: whether a printer will take them, and whether their puzzles are right.

In go the bytes of a PDF and the document that it should show. Out come `Finding`s: each is a measurement,
its limit, and a fault if the limit is broken.

There are two steps. `measure.py` reads every page in the workers, and knows no printer's rules. The
`*_checks.py` modules then hold those measurements against the limits. `checklists.py` says which checks a
document gets, and is the place to start reading.

The page is trusted, and not the code that drew it: each maze is traced from its pixels (`tracing.py`) and
solved again (`second_opinion.py`). Lengths are in points unless a name says otherwise.
"""
