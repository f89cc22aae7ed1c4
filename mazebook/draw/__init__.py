"""From a maze to a drawing, and from a drawing to SVG, PDF operators and PNG."""
