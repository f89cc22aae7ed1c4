"""Works out a drawing's frame: the box that holds the maze, the marks at its ends and its shape's picture."""
