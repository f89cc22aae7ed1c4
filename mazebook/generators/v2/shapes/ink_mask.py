"""Morphology on a square bitmap: growing and shrinking its ink with a round brush."""

from dataclasses import dataclass
from math import isqrt

from mazebook.generators.shared.bitmaps import Bitmap

WIDTH = 600
_ALL = (1 << WIDTH * WIDTH) - 1
_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class InkMask:
    """A square bitmap held as one integer, with a bit for each pixel, which makes it quick and exact.

    A shift by 1 moves the ink sideways, and a shift by `WIDTH` moves it by a row. Each row runs on into the
    next, so the ink must keep farther from the edges than a brush reaches.
    """

    bits: int

    @classmethod
    def of(cls, bitmap: Bitmap) -> "InkMask":
        return cls(int(b"".join(row[:WIDTH] for row in bitmap[:WIDTH]).translate(_TO_DIGITS)[::-1], 2))

    @property
    def bitmap(self) -> Bitmap:
        pixels = f"{self.bits:0{WIDTH * WIDTH}b}".encode()[::-1].translate(_FROM_DIGITS)
        return [pixels[start : start + WIDTH] for start in range(0, len(pixels), WIDTH)]

    @property
    def area(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, pixel: tuple[int, int]) -> bool:
        return bool(self.bits >> pixel[1] * WIDTH + pixel[0] & 1)

    def __sub__(self, other: "InkMask") -> "InkMask":
        return InkMask(self.bits & ~other.bits)

    def dilate(self, radius: int) -> "InkMask":
        """Return the mask with ink added wherever it is within `radius` pixels of ink."""
        widened = [self.bits]  # The ink spread sideways by 0, 1, 2 and more pixels.
        for reach in range(1, radius + 1):
            widened.append(widened[-1] | self.bits << reach | self.bits >> reach)
        bits = 0
        for down in range(radius + 1):
            rows = widened[isqrt(radius * (radius + 1) - down * down)]
            bits |= rows << down * WIDTH | rows >> down * WIDTH
        return InkMask(bits & _ALL)

    def erode(self, radius: int) -> "InkMask":
        """Return the mask without the ink that is within `radius` pixels of paper."""
        return self - (InkMask(_ALL) - self).dilate(radius)

    def remove_thin_parts(self, radius: int) -> "InkMask":
        """Return the mask without the ink in which the brush does not fit: a morphological opening."""
        return self.erode(radius).dilate(radius)

    def fill_gaps(self, radius: int) -> "InkMask":
        """Return the mask with ink in the gaps where the brush does not fit: a morphological closing."""
        return self.dilate(radius).erode(radius)

    def largest_piece(self) -> "InkMask":
        """Return the largest connected piece. Ink that touches only at a corner is not connected."""
        largest = InkMask(0)
        rest = self
        while rest.area > largest.area:
            piece = rest._first_piece()
            largest = max(largest, piece, key=lambda mask: mask.area)
            rest -= piece
        return largest

    def _first_piece(self) -> "InkMask":
        """Return the piece that holds the first pixel of ink.

        It is flooded from that pixel along rows and columns, in leaps that double, until it stops growing.
        """
        piece = self.bits & -self.bits  # The lowest bit.
        before = 0
        while piece != before:
            before = piece
            for leap in (WIDTH, 1):
                unbroken = self.bits & self.bits << leap  # Where a leap may land.
                while unbroken:
                    piece |= unbroken & piece << leap | (unbroken & piece) >> leap
                    unbroken &= unbroken << leap
                    leap *= 2
        return InkMask(piece)
