"""From specs to documents with their mazes: seeds, series, shapes, class sets and numbering."""
