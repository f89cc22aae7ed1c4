"""Generator 2's shapes: from a name, an emoji, a word or a file to the outline that a fitted grid follows.

A shape first becomes a `Silhouette`. Its separate pieces are then joined by bridges, whose width suits the
maze's size, and its edge is traced as smooth loops. The built-in shapes are the files in `drawings`.

Only the user's own pictures, and the simplifying of a shape that is too fine, need Pillow.
"""
