"""Each module here declares a kind of puzzle, with its rules and its look. `avoid.py` is a short example."""
