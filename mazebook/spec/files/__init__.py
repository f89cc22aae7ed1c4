"""A project on disk: a path goes in, and the documents, chapters and named files below it come out.

Every file passes through `Project`, which refuses one outside the project and records what was read.
Names match whatever their case, so a project builds alike on every platform.
"""
