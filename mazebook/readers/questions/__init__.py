"""Reads a teacher's own questions, each with its right answer and any wrong ones.

`reader.read_questions` is the way in for a file: a spreadsheet, a quiz program's export or a typed list.
Questions that stand in front matter go through the same `checks`.

A sheet must never mark a right answer as wrong. So where a list can be read in two ways, it is refused,
with a message that says how to make it plain.
"""
