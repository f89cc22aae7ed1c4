"""The two caches that spare a build its work: one for the whole build, and one for each document.

Both keep digests of what was read and written, in the output folder's `.mazebook/`. A cache that is missing
or damaged counts as empty. An input is hashed before its first use, so one that is saved during a build is
built again.
"""
