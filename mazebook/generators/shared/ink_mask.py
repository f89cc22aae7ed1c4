"""Morphology on a square bitmap: growing and shrinking its ink with a round brush."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

from mazebook.generators.shared.bitmaps import Bitmap

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class InkMask:
    """A square bitmap held as one integer, with a bit for each pixel, which makes it quick and exact.

    A shift by 1 moves the ink sideways, and a shift by `width` moves it by a row. Each row runs on into the
    next, so the ink must keep farther from the edges than a brush reaches.
    """

    bits: int
    width: int

    @classmethod
    def of(cls, bitmap: Bitmap, width: int) -> "InkMask":
        """Return the mask of a bitmap's first `width` rows and columns."""
        pixels = b"".join(row[:width].ljust(width, b"\0") for row in bitmap[:width])
        return cls(int(pixels.translate(_TO_DIGITS)[::-1], 2), width)

    @property
    def bitmap(self) -> Bitmap:
        pixels = f"{self.bits:0{self.width * self.width}b}".encode()[::-1].translate(_FROM_DIGITS)
        return [pixels[start : start + self.width] for start in range(0, len(pixels), self.width)]

    @property
    def area(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, pixel: tuple[int, int]) -> bool:
        return bool(self.bits >> pixel[1] * self.width + pixel[0] & 1)

    def __sub__(self, other: "InkMask") -> "InkMask":
        return InkMask(self.bits & ~other.bits, self.width)

    def __or__(self, other: "InkMask") -> "InkMask":
        return InkMask(self.bits | other.bits, self.width)

    def __and__(self, other: "InkMask") -> "InkMask":
        return InkMask(self.bits & other.bits, self.width)

    def __invert__(self) -> "InkMask":
        return InkMask(self.bits ^ self._every_pixel, self.width)

    def dilate(self, radius: int) -> "InkMask":
        """Return the mask with ink added wherever it is within `radius` pixels of ink."""
        widened = [self.bits]  # The ink spread sideways by 0, 1, 2 and more pixels.
        for reach in range(1, radius + 1):
            widened.append(widened[-1] | self.bits << reach | self.bits >> reach)
        bits = 0
        for down in range(radius + 1):
            rows = widened[isqrt(radius * (radius + 1) - down * down)]
            bits |= rows << down * self.width | rows >> down * self.width
        return InkMask(bits & self._every_pixel, self.width)

    def erode(self, radius: int) -> "InkMask":
        """Return the mask without the ink that is within `radius` pixels of paper."""
        return self - (~self).dilate(radius)

    def remove_thin_parts(self, radius: int) -> "InkMask":
        """Return the mask without the ink in which the brush does not fit: a morphological opening."""
        return self.erode(radius).dilate(radius)

    def fill_gaps(self, radius: int) -> "InkMask":
        """Return the mask with ink in the gaps where the brush does not fit: a morphological closing."""
        return self.dilate(radius).erode(radius)

    def fill_holes(self) -> "InkMask":
        """Return the mask with ink in all the paper that cannot be reached from its corner."""
        return ~next((~self).pieces())

    def largest_piece(self) -> "InkMask":
        """Return the largest connected piece. Ink that touches only at a corner is not connected."""
        return max(self.pieces(), key=lambda piece: piece.area, default=self)

    def pieces(self) -> Iterator["InkMask"]:
        """Yield the connected pieces, in the order of their first pixels."""
        rest = self
        while rest.bits:
            piece = rest.pieces_under(InkMask(rest.bits & -rest.bits, self.width))  # The lowest bit.
            yield piece
            rest -= piece

    def pieces_under(self, other: "InkMask") -> "InkMask":
        """Return the whole of each piece that the other mask overlaps.

        They are flooded along rows and columns, in leaps that double, until they stop growing.
        """
        flooded = self.bits & other.bits
        before = 0
        while flooded != before:
            before = flooded
            for leap in (self.width, 1):
                unbroken = self.bits & self.bits << leap  # Where a leap may land.
                while unbroken:
                    flooded |= unbroken & flooded << leap | (unbroken & flooded) >> leap
                    unbroken &= unbroken << leap
                    leap *= 2
        return InkMask(flooded, self.width)

    @property
    def _every_pixel(self) -> int:
        return (1 << self.width * self.width) - 1
