"""Paints a drawing as PNG, by way of its SVG. This is the only painter that needs Cairo."""
