"""Makes plain mazes, for which the generator's own carving is all that it takes."""

from mazebook.generators.makers.maker import Maker

MAKERS = {1: Maker}
