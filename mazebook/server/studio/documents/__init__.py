"""Lists, starts, edits, arranges and removes a project's documents and their files.

Requests that name files by their paths from the project's root go in. Descriptions of files, or of the whole
project, come out. Each request is one step of Undo, and none fails just because a file has a fault, as the
studio is where the user mends it.
"""
