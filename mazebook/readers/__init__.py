"""Turns users' files into values: text, tables, class lists, questions, Markdown, pictures and fonts."""
