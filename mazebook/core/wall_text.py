"""Reads a maze that was typed in `+---+` characters. Lines and columns of the text count from 0 here.

A post is a `+`. The posts stand on a lattice, and what lies between two of them is a wall or a gap.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import gcd
from typing import NamedTuple

from mazebook.core.errors import MazeError
from mazebook.core.grids.tiling import Address, Size

MOST_CELLS = 40_000
START, FINISH = "start", "finish"

PLAIN_CHARACTERS = str.maketrans(
    dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯", "+")
    | dict.fromkeys("─━═−‐‑_=", "-")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u202f", " ")
)
LONG_DASH = re.compile("[—–]")
"""A word processor puts one of these in the place of two or three hyphens."""

END_BY_MARK = {
    **dict.fromkeys((START, "s", "in", "entrance"), START),
    **dict.fromkeys((FINISH, "f", "e", "x", "g", "end", "out", "exit", "goal"), FINISH),
}
PENCIL_MARKS = re.compile(r"[\d\s.,·•*o]*")
"""What may stand in a cell and means nothing, such as the dots or numbers along a solution."""

ARROWS = "v^<>→←↑↓"
WORD = re.compile(r"[^\W\d]+")

Side = tuple[Address, Address]
"""Two places side by side, of which the first is above or left of the second. Either may lie outside."""


class WallTextError(MazeError):
    """A fault at one character of a typed maze."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, "walls")
        self.line = line
        self.column = column


class TypedMaze(NamedTuple):
    """What a text says of its maze."""

    size: Size
    cells: frozenset[Address]
    passages: Sequence[Side]
    start: Address
    finish: Address
    gaps: Sequence[Side]  # In the outer wall, each as an end's cell and then the place outside it.


@lru_cache(maxsize=16)
def read_wall_text(lines: tuple[str, ...]) -> TypedMaze:
    """Return the maze in these lines, or raise `WallTextError`. Words above and below it are ignored."""
    plain = [line.translate(PLAIN_CHARACTERS).expandtabs(4) for line in lines]
    errors = []
    for hyphens in ("---", "--", "-") if any(map(LONG_DASH.search, plain)) else ("",):
        try:
            return _WallReader([LONG_DASH.sub(hyphens, line) for line in plain]).maze()
        except WallTextError as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.line)  # The reading that got farthest is likeliest to be meant.


class _WallReader:
    """One reading of a text. It notes each open side and each end, with where in the text that is."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines
        with_walls = [number for number, line in enumerate(lines) if re.search(r"\+ *[-+]|-\+", line)]
        if len(with_walls) < 2:
            raise WallTextError("there is no maze here; draw its walls as in +---+---+, with | between", 0, 0)
        self.post_lines = [n for n in range(with_walls[0], with_walls[-1] + 1) if "+" in lines[n]]
        self.post_columns = self._find_lattice()
        self.rows = len(self.post_lines) - 1
        self.columns = len(self.post_columns) - 1
        if self.rows * self.columns > MOST_CELLS:
            raise WallTextError(f"the maze is over the limit of {MOST_CELLS:,} cells; make it smaller", 0, 0)
        self.open_sides: dict[Side, tuple[int, int]] = {}
        self.ends: dict[str, Address] = {}

    def maze(self) -> TypedMaze:
        for row, line in enumerate(self.post_lines):
            self._read_posts(row, line)
            if row < self.rows:
                self._read_cells(row, range(line + 1, self.post_lines[row + 1]))
        self._read_labels_outside()

        cells = self._cells()
        passages = [side for side in self.open_sides if cells.issuperset(side)]
        gaps = list(self._gaps_at_ends(cells))
        for end in (START, FINISH):
            if self.ends.get(end) not in cells:
                raise WallTextError(
                    f"the maze has no {end}; type {end[0].upper()} in a cell, or leave a gap in its edge",
                    self.post_lines[0],
                    self.post_columns[0],
                )
        size = Size(self.columns, self.rows)
        return TypedMaze(size, cells, passages, self.ends[START], self.ends[FINISH], gaps)

    def _find_lattice(self) -> range:
        """Return the columns in which posts stand, and refuse a post that is out of line with the rest."""
        posts = {n: [post.start() for post in re.finditer(r"\+", self.lines[n])] for n in self.post_lines}
        steps = Counter(b - a for own in posts.values() for a, b in pairwise(own) if b - a > 1)
        usual = max(steps, key=steps.__getitem__, default=2)
        # Posts may be left out along a straight wall, so a shorter step may be the true one.
        pitch = gcd(*steps) if gcd(*steps) in steps else usual
        phases = Counter(column % pitch for own in posts.values() for column in own)
        phase = max(phases, key=phases.__getitem__)
        for line, own in posts.items():
            for column in own:
                if column % pitch != phase:
                    raise WallTextError(
                        f"this + is out of line with the others; put {pitch - 1} characters between one + "
                        "and the next, and indent all lines alike",
                        line,
                        column,
                    )
        columns = [column for own in posts.values() for column in own]
        return range(min(columns), max(columns) + 1, pitch)

    def _read_posts(self, row: int, line: int) -> None:
        """Read the line of posts above a row of cells."""
        for column, (left, right) in enumerate(pairwise(self.post_columns)):
            typed = self.lines[line].ljust(right)[left + 1 : right]
            if set(typed) == {"-"}:
                continue
            mark = typed.strip(f" {ARROWS}" if row in (0, self.rows) else " ")
            if row in (0, self.rows) and mark.lower() in END_BY_MARK:
                self._note_end(mark, (min(row, self.rows - 1), column), line, left + 1)
            elif not PENCIL_MARKS.fullmatch(mark):
                wall = "-" * len(typed)
                raise WallTextError(
                    f"`+{typed}+` is neither a wall nor a gap; type {wall} or only spaces", line, left + 1
                )
            self.open_sides[(row - 1, column), (row, column)] = line, left + 1

    def _read_cells(self, row: int, between: range) -> None:
        """Read the lines between two lines of posts. There are several where cells are typed tall."""
        if not between:
            raise WallTextError(
                "the line of cells above this one is missing; add it, with | for each wall",
                between.start,
                self.post_columns[0],
            )
        texts = {line: self.lines[line].ljust(self.post_columns[-1] + 1) for line in between}
        for line, text in texts.items():
            for bar in re.finditer(r"\|", text):
                if bar.start() not in self.post_columns:
                    raise WallTextError(
                        "this | is not below a +; add or remove spaces before it", line, bar.start()
                    )
            for column, (left, right) in enumerate(pairwise(self.post_columns)):
                self._read_mark(text[left + 1 : right].strip(), (row, column), line, left + 1)

        first = next((line for line, text in texts.items() if text.strip()), between.start)
        for column, at in enumerate(self.post_columns):
            if any(text[at] == "|" for text in texts.values()):
                continue
            mark = texts[first][at]
            is_outer = column in (0, self.columns)
            if is_outer and mark.lower() in END_BY_MARK:
                self._note_end(mark, (row, min(column, self.columns - 1)), first, at)
            elif not (PENCIL_MARKS.fullmatch(mark) and mark != "1") and not (is_outer and mark in ARROWS):
                raise WallTextError(f"`{mark}` is neither a wall nor a gap; type | or a space", first, at)
            self.open_sides[(row, column - 1), (row, column)] = first, at

    def _read_mark(self, mark: str, cell: Address, line: int, column: int) -> None:
        if mark.lower() in END_BY_MARK:
            self._note_end(mark, cell, line, column)
        elif not PENCIL_MARKS.fullmatch(mark):
            raise WallTextError(
                f"`{mark}` cannot be printed in a cell; type S for the start, F for the finish, or spaces",
                line,
                self.lines[line].index(mark, column),
            )

    def _read_labels_outside(self) -> None:
        """Note the ends that are named beside gaps in the maze's four edges."""
        for (one, other), (line, column) in self.open_sides.items():
            if one[0] < 0:
                cell, words = other, self._words_near(self.lines[max(line - 2, 0) : line], column)
            elif other[0] == self.rows:
                cell, words = one, self._words_near(self.lines[line + 1 : line + 3], column)
            elif one[1] < 0:
                cell, words = other, WORD.findall(self.lines[line][:column])
            elif other[1] == self.columns:
                cell, words = one, WORD.findall(self.lines[line][column + 1 :])
            else:
                continue
            for end in filter(None, (END_BY_MARK.get(word.lower()) for word in words)):
                self.ends.setdefault(end, cell)

    def _words_near(self, lines: Sequence[str], column: int) -> list[str]:
        """Return the words above or below the gap at a column, in lines that hold nothing but labels."""
        return [
            word[0]
            for line in lines
            if all(word.lower() in (*END_BY_MARK, *ARROWS) for word in WORD.findall(line))
            for word in WORD.finditer(line)
            if word.start() < column + self.post_columns.step and word.end() >= column
        ]

    def _note_end(self, mark: str, cell: Address, line: int, column: int) -> None:
        end = END_BY_MARK[mark.lower()]
        if self.ends.setdefault(end, cell) != cell:
            raise WallTextError(
                f"this is a second {end}; keep one", line, self.lines[line].index(mark, column)
            )

    def _cells(self) -> frozenset[Address]:
        """Return the places that are cells. In a shape with gaps, those are the ones with four posts."""
        places = frozenset(product(range(self.rows), range(self.columns)))
        outside = self._places_outside(places)
        if len(self.ends) == 2 and outside.isdisjoint(self.ends.values()):
            return places - outside  # The outer wall has no gap, and so says it all.
        if self._has_posts((0, self.rows), (0, self.columns)):
            return places
        return frozenset(
            (row, column) for row, column in places if self._has_posts((row, row + 1), (column, column + 1))
        )

    def _has_posts(self, rows: Sequence[int], columns: Sequence[int]) -> bool:
        corners = product((self.post_lines[row] for row in rows), (self.post_columns[n] for n in columns))
        return all(self.lines[line][column : column + 1] == "+" for line, column in corners)

    def _places_outside(self, places: frozenset[Address]) -> set[Address]:
        """Return the places that can be reached from beyond the text's edges without crossing a wall."""
        found = [place for side in self.open_sides for place in side if place not in places]
        outside = set(found)
        for row, column in found:  # The list grows as the outside spreads.
            for other in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
                side = min(other, (row, column)), max(other, (row, column))
                if other not in outside and side in self.open_sides:
                    outside.add(other)
                    found.append(other)
        return outside

    def _gaps_at_ends(self, cells: frozenset[Address]) -> Iterator[Side]:
        """Yield each gap in the outer wall. The first and the last become any ends that have no letter."""
        gaps = {side: at for side, at in self.open_sides.items() if len(cells.intersection(side)) == 1}
        if len(gaps) > 2:  # A line's last | is the easiest to forget, so such a gap gets the blame.
            gaps = dict(sorted(gaps.items(), key=lambda gap: gap[0][1][1] == self.columns))
        lettered = set(self.ends.values())
        for (one, other), (line, column) in gaps.items():
            cell, beyond = (one, other) if one in cells else (other, one)
            if cell in lettered:
                lettered.remove(cell)
            elif len(self.ends) < 2 and cell not in self.ends.values():
                self.ends[FINISH if START in self.ends else START] = cell
            else:
                raise WallTextError(
                    "the outer wall has a gap here besides the start and the finish; close all but those two",
                    line,
                    column,
                )
            yield cell, beyond
