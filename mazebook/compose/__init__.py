"""The second stage of a build: specs go in, and documents with their mazes come out.

Start at `edition.compose`. Each maze first gets a slot, with its seed and a request for a generator. The
requests are then searched, repeats and rerolls are replaced, and the mazes are numbered into chapters.
The same specs always give the same mazes, and a change to how a slot is seeded would alter printed books.
"""
