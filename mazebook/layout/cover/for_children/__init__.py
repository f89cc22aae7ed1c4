"""Holds what the designs for children's covers share: their base class, lettering, characters and mazes."""
