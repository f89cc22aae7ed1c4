"""A square of ink and paper that a round brush can grow and shrink. As one integer, it is quick and exact."""

from dataclasses import dataclass
from math import isqrt

from mazebook.generators.silhouette import Bitmap

WIDTH = 600
_ALL = (1 << WIDTH * WIDTH) - 1
_DIGITS, _INKS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class InkMask:
    """Its ink must keep farther from the edges than a brush reaches, since each row runs on into the next."""

    bits: int

    @classmethod
    def of(cls, bitmap: Bitmap) -> "InkMask":
        return cls(int(b"".join(row[:WIDTH] for row in bitmap[:WIDTH]).translate(_DIGITS)[::-1], 2))

    @property
    def bitmap(self) -> Bitmap:
        pixels = f"{self.bits:0{WIDTH * WIDTH}b}".encode()[::-1].translate(_INKS)
        return [pixels[start : start + WIDTH] for start in range(0, len(pixels), WIDTH)]

    @property
    def area(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, pixel: tuple[int, int]) -> bool:
        return bool(self.bits >> pixel[1] * WIDTH + pixel[0] & 1)

    def __sub__(self, other: "InkMask") -> "InkMask":
        return InkMask(self.bits & ~other.bits)

    def grown(self, radius: int) -> "InkMask":
        widened, bits = [self.bits], 0
        for reach in range(1, radius + 1):
            widened.append(widened[-1] | self.bits << reach | self.bits >> reach)
        for down in range(radius + 1):
            rows = widened[isqrt(radius * (radius + 1) - down * down)]
            bits |= rows << down * WIDTH | rows >> down * WIDTH
        return InkMask(bits & _ALL)

    def shrunk(self, radius: int) -> "InkMask":
        return self - (InkMask(_ALL) - self).grown(radius)

    def opened(self, radius: int) -> "InkMask":
        """Without the parts where the brush does not fit."""
        return self.shrunk(radius).grown(radius)

    def closed(self, radius: int) -> "InkMask":
        """Without the gaps where the brush does not fit."""
        return self.grown(radius).shrunk(radius)

    def largest_piece(self) -> "InkMask":
        """Ink that touches only at a corner is apart."""
        largest, rest = InkMask(0), self
        while rest.area > largest.area:
            piece = rest._first_piece()
            largest, rest = max(largest, piece, key=lambda mask: mask.area), rest - piece
        return largest

    def _first_piece(self) -> "InkMask":
        """Ink spreads from the first pixel along rows and columns, in leaps that double, until it stops."""
        piece, before = self.bits & -self.bits, 0
        while piece != before:
            before = piece
            for leap in (WIDTH, 1):
                unbroken = self.bits & self.bits << leap  # Where a leap may land.
                while unbroken:
                    piece |= unbroken & piece << leap | (unbroken & piece) >> leap
                    unbroken, leap = unbroken & unbroken << leap, 2 * leap
        return InkMask(piece)
