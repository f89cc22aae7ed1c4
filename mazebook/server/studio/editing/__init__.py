"""From a file's text and a change to its new text, in which every other line is as it was."""
