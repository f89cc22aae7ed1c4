"""Reads a CSV, text or .xlsx file as a `Table` of rows of tidy cells, for class lists and questions.

`reader.read_table` is the way in. It also understands the text that Anki and Moodle export. Each row keeps
its line number, so that a fault can point at it, and a file that is too large is refused.
"""
