"""Draws the paths of `grid: trail`.

`settling` strings the cells of a maze as `beads`, which come to rest in smooth lines that keep apart, and
`plan` says where everything then lies. `walls` outlines the paths, and `land` paves them with one of the
`materials` and puts them in a landscape. `ends` stands the figures in their clearings.

The generator decides only the graph, on a honeycomb. A trail settles when it is drawn, in the proportions of
its page, so its curves may improve and the paper changes no maze. Other code must therefore ask `Walls` where
a cell or a door lies, and never the grid.
"""
