"""The sums and questions that a maze can ask, and the wrong answers that are offered beside the right ones.

Nothing here knows about grids or walls. The makers in `generators/makers/` put the questions into a maze.
"""
