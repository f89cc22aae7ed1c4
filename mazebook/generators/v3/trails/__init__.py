"""Generator 3's mazes on the `trail` grid: designed trails, and a small child's first mazes.

Only the graph is decided here: the clearings, the route and the wrong turns. The curves are left to
`draw/trail/`, so they may improve, and the size of the paper changes no maze.
"""

from mazebook.generators.v3.trails.generate import TRAIL_STAGES
from mazebook.generators.v3.trails.search import search_trail, usual_grid

__all__ = ["TRAIL_STAGES", "search_trail", "usual_grid"]
