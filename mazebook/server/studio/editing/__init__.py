"""Changes one value in the text of a Markdown file, and leaves every other line as the user typed it.

A file's text and a `Change` go into `edits.apply_changes`, and the new text comes out. Nothing here touches
the disk. The text is cut and spliced, in YAML or TOML, and the result is accepted only if the build's own
reader finds in it exactly the values that were meant.
"""
