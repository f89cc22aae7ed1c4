"""Arranges and draws what stands outside a maze's openings: the hero or the goal, an arrow and a tag.

Together these are a `Station`. `layout` arranges one in the `Surroundings` of its opening, where it covers no
wall and enlarges the frame least, and `marks` draws it. Only a tag may change with the printed size.
"""
