"""What mazebook asks of the computer: shipped files, safe writing, worker processes, Pango and Cairo.

Nothing here knows about mazes or documents, and importing these modules loads no native library.
Files are written through `StagedFiles`, so that all of them arrive whole, or none does.
"""
