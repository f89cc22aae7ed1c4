"""A page of boxes: where its parts lie, and how they are drawn."""
