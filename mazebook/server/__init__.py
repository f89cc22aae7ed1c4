"""The web servers behind `mazebook serve` and `mazebook studio`. A project goes in, and live pages come out.

Both listen through `running.py`, on this computer alone, stand behind `guards.py`, and show the printed pages
of `preview/`. Slow work runs in child processes, so the server's own process never loads WeasyPrint.
"""
