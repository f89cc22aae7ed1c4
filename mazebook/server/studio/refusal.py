"""The exceptions by which a route refuses a request."""

from pathlib import Path


class Refusal(Exception):  # noqa: N818
    """A request that the studio will not carry out. The message has the form "problem; remedy".

    The browser gets the HTTP status, and a JSON object that holds `message` and the `details`.
    """

    def __init__(self, message: str, status: int = 400, **details: object) -> None:
        super().__init__(message)
        self.status = status
        self.body = {"message": message, **details}


class ChangedOutside(Refusal):
    """The refusal of a write, as another program has changed the files at `paths` since they were read."""

    def __init__(self, *paths: Path, **details: object) -> None:
        super().__init__(
            f"`{paths[0].name}` was changed outside this page; look at it, and make your change again",
            409,
            **details,
        )
        self.paths = paths
