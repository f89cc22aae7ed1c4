"""The steps of `reader.py` that follow validation: a file's keys go in, and its groups and class come out.

The files that those keys name are found through `Project`. A faulty one is reported and left out.
"""
