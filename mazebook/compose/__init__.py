"""From specs to documents with their mazes: seeds, ramps, shapes, class sets and numbering."""
