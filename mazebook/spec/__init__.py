"""The first stage of a build: a project's Markdown files go in, and validated specs come out.

A spec says everything that the author asked for, but holds no maze yet. Start at `reader.read_content`.
`front_matter/` parses the top of a file, `keys/` declares each key, `values/` reads what is typed for a key,
and `checks/` tests the keys together. Mistakes are collected in `Faults`, each with its file, line and
remedy, and reading carries on, so that one run reports them all. Nothing outside the project is read.
"""
