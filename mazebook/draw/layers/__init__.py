"""Makes the layers of a maze's drawing: its land, cells, route, walls, ends and labels.

Each layer takes a `Canvas` and yields marks. The layers decide colours and weights, and ask the wall style
where things lie.
"""
