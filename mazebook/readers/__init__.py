"""Turns users' files into values: text, tables, class lists, questions, Markdown, pictures and fonts.

Nothing here knows of keys, documents or pages. Every reader limits what a file may cost, and refuses a file
that it cannot use with a message that names the remedy. The libraries for pictures and workbooks are loaded
only when such a file is opened.
"""
