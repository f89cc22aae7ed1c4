"""Defines a picture that has no file of its own."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class EmbeddedPicture:
    """A picture that a text holds as a `data:` address. It can be named and read like a `Path`."""

    suffix: str
    data: bytes = field(repr=False)
    stem: str = "picture"

    @property
    def name(self) -> str:
        return self.stem + self.suffix

    def read_bytes(self) -> bytes:
        return self.data
