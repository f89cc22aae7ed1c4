"""Makes plain mazes, for which the generator's own carving is all that it takes."""

from mazebook.generators.makers.maker import Maker


class PlainMaker(Maker):
    suits_first_mazes = True


MAKERS = {1: PlainMaker}
