"""How a route says no."""

from pathlib import Path


class Refusal(Exception):  # noqa: N818
    """Becomes a 4xx with `{"message": "problem; remedy"}`, and whatever else is given."""

    def __init__(self, message: str, status: int = 400, **more: object) -> None:
        super().__init__(message)
        self.message, self.status, self.more = message, status, more


class ChangedOutside(Refusal):
    def __init__(self, path: Path, **more: object) -> None:
        message = f"`{path.name}` was changed outside this page; look at it, and make your change again"
        super().__init__(message, 409, **more)
