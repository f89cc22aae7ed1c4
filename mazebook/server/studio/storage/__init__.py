"""Writes the user's files safely.

A `WritePlan`, which holds the changes to some files, goes into `Store.write`. Changed files and one step
of Undo come out. The rules are these: nothing outside the project's content and its trash is written; all the
files of one write change, or none does; and a file that another program has changed is never overwritten.
"""
