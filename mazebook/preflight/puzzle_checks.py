"""The checks on the mazes: that they are right, and that a pencil has room in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazebook.compose.documents import Document, Puzzle
from mazebook.draw.style import Style
from mazebook.draw.symbols import DIGIT_WIDTH
from mazebook.draw.wall_styles import walls_of
from mazebook.faults import Fault, Faults
from mazebook.layout.corridors import least_corridor
from mazebook.layout.display import paper_style
from mazebook.pdf.parts import Pages
from mazebook.preflight.expected import Verdict, expected_mazes, verdict_on
from mazebook.preflight.findings import Finding, millimetres, report
from mazebook.preflight.question_checks import question_type_size
from mazebook.presets.papers import MM

LISTED = 8  # The most mazes in a message.
LANE = 1.5
"""In widths of the finest line: a lane's own, and a gap that does not fill with ink."""
WIDE = 1.5
"""In heights of the maze."""
ILLEGIBLE = 0.75
"""The share of the least corridor below which a flaw is put down to the maze's size on the page."""
SQUEEZED = 25 * MM
"""The longer side of a maze that has been all but pushed off its sheet."""


def puzzle_checks(verdicts: Sequence[Verdict], document: Document) -> list[Finding]:
    return [
        *question_type_size(verdicts, document),
        *_room(verdicts, document),
        *_proofs(verdicts, document),
        *_crowding(verdicts, document),
    ]


def check_maze_sizes(pages: Pages, document: Document, faults: Faults) -> None:
    """What can be told from the size at which each maze was set, with no look at the file."""
    scales = {(role, number): scale for role, number, scale, _ in pages.placements}
    mazes = expected_mazes(pages, document)
    verdicts = [verdict_on(maze, scales.get((maze.role, maze.number), 0)) for maze in mazes]
    report(puzzle_checks(verdicts, document), faults)


def _proofs(verdicts: Sequence[Verdict], document: Document) -> Iterator[Finding]:
    puzzles = {puzzle.number: puzzle for puzzle in document.puzzles}
    for role, check, limit in (("Puzzle", "puzzles", "solved"), ("Answer", "answers", "right")):
        if not (own := [verdict for verdict in verdicts if verdict.role == role]):
            continue
        flawed = {verdict.number: verdict for verdict in own if verdict.flaw}
        total = len({verdict.number for verdict in own})
        finding = Finding(check, f"{total - len(flawed)} of {total} {limit}", f"all {limit}")
        if first := next(iter(flawed.values()), None):
            puzzle = puzzles[first.number]
            name = f"{'the answer to ' * (role == 'Answer')}{_name(puzzle)}"
            cause, remedy = _cause_and_remedy(first, puzzle, document)
            message = f"{name} on page {first.page} {cause} ({check}: {finding.measured}); {remedy}"
            finding = finding._replace(fault=Fault(puzzle.where, message))
        yield finding


def _cause_and_remedy(verdict: Verdict, puzzle: Puzzle, document: Document) -> tuple[str, str]:
    """Return why a maze failed its check, and what to do. A cramped one fails because it cannot be read."""
    more_room = _more_room(puzzle, document, verdict.role)
    least_mm, _ = least_corridor(puzzle, document.spec)
    if verdict.role == "Puzzle" and 0 < verdict.corridor < ILLEGIBLE * least_mm * MM:
        return f"has too little room to be read, with corridors of {millimetres(verdict.corridor)}", more_room
    remedy = f"{more_room}, and see that no template hides it or paints over it"
    return verdict.flaw or "", f"{remedy}; or swap it for another with `reroll: [{puzzle.code}]`"


def _room(verdicts: Sequence[Verdict], document: Document) -> Iterator[Finding]:
    """Of the maze with the least to spare. Nobody draws on an answer."""
    puzzles = {puzzle.number: puzzle for puzzle in document.puzzles}
    shown = [(v, puzzles[v.number]) for v in verdicts if v.role == "Puzzle" and v.scale]
    if not shown:
        return
    needs = {puzzle.number: least_corridor(puzzle, document.spec) for _, puzzle in shown}
    verdict, puzzle = min(shown, key=lambda pair: pair[0].corridor / needs[pair[1].number][0])
    width = verdict.corridor
    least, reason = needs[puzzle.number]
    finding = Finding("corridors", millimetres(width), f"{least:g} mm {reason}", f"page {verdict.page}")
    remedy = f"for {_name(puzzle)}, {_more_room(puzzle, document)}"
    if _would_gain_from_landscape(puzzle, document):
        remedy += "; it is wide, so try `landscape` after the size in `paper`"
    narrow = {p.number for v, p in shown if round(v.corridor / MM, 1) < needs[p.number][0]}
    if others := sorted(narrow - {puzzle.number}):
        remedy += f" (see also maze {', '.join(map(str, others[:LISTED]))}{', …' * (len(others) > LISTED)})"
    yield finding.unless(not narrow, puzzle.where, remedy, is_warning=True)

    verdict, puzzle = min(shown, key=lambda pair: _longer_side(*pair))
    if document.spec.kind.is_for_class and (side := _longer_side(verdict, puzzle)) < SQUEEZED:
        due = f"at least {millimetres(SQUEEZED)}"
        finding = Finding("size of a maze", millimetres(side), due, f"page {verdict.page}")
        remedy = "shorten the instructions, or lower `per_page`"
        yield finding.unless(False, document.spec.where("per_page"), remedy)


def _crowding(verdicts: Sequence[Verdict], document: Document) -> Iterator[Finding]:
    """Only where an answer is too small for its lanes or its numbered steps."""
    puzzles, style = {p.number: p for p in document.puzzles}, paper_style(document.spec, is_answer=True)
    for verdict in (verdict for verdict in verdicts if verdict.role == "Answer" and verdict.scale):
        puzzle = puzzles[verdict.number]
        if verdict.corridor < (least := _room_to_follow(puzzle, style)):
            due = f"{millimetres(least)} to be followed"
            finding = Finding("answer's cells", millimetres(verdict.corridor), due, f"page {verdict.page}")
            remedy = f"for {_name(puzzle)}, {_more_room(puzzle, document, 'Answer')}"
            yield finding.unless(False, puzzle.where, remedy, is_warning=True)
            return


def _room_to_follow(puzzle: Puzzle, style: Style) -> float:
    if not puzzle.kind.may_double_back:
        return 0
    route = puzzle.kind.solution
    if puzzle.kind.leaps:
        return DIGIT_WIDTH * len(str(len(route) - 1)) * style.least_type
    if len(set(route)) == len(route):
        return 0
    lanes = max(Counter(map(frozenset, pairwise(route))).values())
    return (lanes + 1) * LANE * style.least_line


def _name(puzzle: Puzzle) -> str:
    return f"maze {puzzle.number}" + (f" ({puzzle.pupil})" if puzzle.pupil else "")


def _would_gain_from_landscape(puzzle: Puzzle, document: Document) -> bool:
    box, keys = puzzle.maze.grid.box, document.spec.keys
    return box.width > WIDE * box.height and keys.per_page == 1 and keys.paper.width < keys.paper.height


def _longer_side(verdict: Verdict, puzzle: Puzzle) -> float:
    box = walls_of(puzzle.maze, Style()).box
    return max(box.width, box.height) * verdict.scale


def _more_room(puzzle: Puzzle, document: Document, role: str = "Puzzle") -> str:
    spec = document.spec
    if role == "Answer":
        return "lower `answers_per_page` or make the maze smaller"
    ways = [f"lower its `{'age' if puzzle.age else 'difficulty'}` or `size`"]
    ways += ["shorten the instructions"] if spec.kind.is_for_class and spec.body else []
    return f"{', '.join(ways)}, or {'lower `per_page`' if spec.keys.per_page > 1 else 'use larger `paper`'}"
