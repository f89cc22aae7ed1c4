"""Measures of a finished maze: how hard it is, and how well it is designed.

A maze goes in, and numbers come out. `effort` counts the steps of a simulated solver,
`difficulty` turns that count into a level, and `measures` judges the route and the wrong turns. The
generators choose mazes by these numbers, so none of them may ever change. docs/difficulty.md explains them.
"""
