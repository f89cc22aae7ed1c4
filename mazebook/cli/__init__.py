"""The `mazebook` command. Arguments go in, and messages and an exit status come out.

`app.py` declares every command, and the other modules do the work of those that need more than a few lines.
A command imports what it needs only when it runs, so that `--help` and completion are quick.
"""
