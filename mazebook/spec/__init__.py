"""From Markdown files to validated specs, with faults that point at a line."""
