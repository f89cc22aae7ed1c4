"""The errors that are raised when a maze is asked for that cannot be made."""


class MazeError(ValueError):
    """A maze that cannot be made. The message reads `what is wrong; how to mend it`."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key  # The maze key to blame, so that a caller can point at its line.


class ShortRouteError(MazeError):
    """This maze has no room for what its puzzle needs, such as a word's letters. Another seed may work."""


class NoSuchCellError(MazeError, KeyError):
    """An address is not in the maze. This is also a KeyError, because mappings of cells raise it."""

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would wrap the sentence in quotes.
