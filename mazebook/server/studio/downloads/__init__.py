"""Makes the files that the studio's Download panel offers, and says how to print them.

A document's slug and a choice of file go in. Out come the very files that `build` and `export` write, made in
a process of their own. A download is given up as soon as a file that it came from changes.
"""
