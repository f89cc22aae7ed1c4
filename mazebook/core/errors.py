"""What the core raises when it is asked for something that cannot be."""


class MazeError(ValueError):
    """A maze that cannot be made. The message reads `what is wrong; how to mend it`."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key  # The maze key to blame, so that a caller can point at its line.


class ShortRouteError(MazeError):
    """The route has too few cells for the message or the count. Another seed may do."""


class NoSuchCellError(MazeError, KeyError):
    """An address that is not in the maze. Also a KeyError, as mappings of cells raise it."""

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would wrap the sentence in quotes.
