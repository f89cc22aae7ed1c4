"""Checks the printed mazes: that they are right, and that a pencil has room in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazebook.compose.documents import Document, Puzzle
from mazebook.draw import DIGIT_WIDTH_EM, Style, walls_of
from mazebook.faults import Fault, Faults, Fix
from mazebook.layout.corridors import least_corridor
from mazebook.layout.display import paper_style
from mazebook.layout.fixes import more_room_on_page
from mazebook.layout.laid_out_pages import LaidOutPages, MazeScales
from mazebook.preflight.expected import JudgedPuzzle, PrintVerdict, expected_mazes, judge_size
from mazebook.preflight.findings import Finding, judge, millimetres, report, see_also
from mazebook.preflight.fixes import is_as_easy_as_can_be, more_room_for, more_room_for_puzzle
from mazebook.preflight.question_checks import check_question_font_size
from mazebook.presets.papers import MM
from mazebook.spec.specs import DocumentSpec

LANE_IN_LINE_WIDTHS = 1.5
"""The room for one lane of a route that doubles back: its line, and a gap that does not fill with ink."""
WIDE_MAZE_RATIO = 1.5
"""The ratio of width to height above which a maze would gain from landscape paper."""
ILLEGIBLE_SHARE = 0.75
"""The share of the least corridor below which a flaw is put down to the maze's size on the page."""
LEAST_MAZE_SIDE_PT = 25 * MM
"""A maze whose longer side is less than this has been all but pushed off its sheet."""
MORE_ROOM_FOR_ANSWER = "lower `answers_per_page` or make the maze smaller"


def check_puzzles(verdicts: Sequence[PrintVerdict], document: Document) -> Iterator[Finding]:
    """Turn the verdicts on a document's printed puzzles and answers into findings."""
    by_number = {puzzle.number: puzzle for puzzle in document.puzzles}
    puzzles = [(verdict, by_number[verdict.number]) for verdict in verdicts if verdict.role == "Puzzle"]
    answers = [(verdict, by_number[verdict.number]) for verdict in verdicts if verdict.role == "Answer"]
    if present := [(verdict, puzzle) for verdict, puzzle in puzzles if verdict.scale]:
        yield from check_question_font_size(present, document.spec)
        yield _check_corridors(present, document.spec)
        yield from _check_least_side(present, document.spec)
    if puzzles:
        yield _check_flaws("puzzles", "solved", puzzles, document.spec)
    if answers:
        yield _check_flaws("answers", "right", answers, document.spec)
        yield from _check_answer_cells(answers, document.spec)


def check_maze_sizes(pages: LaidOutPages, scales: MazeScales, document: Document, faults: Faults) -> None:
    """Report what can be told from the size at which each maze was set, without a look at the PDF."""
    verdicts = [
        judge_size(maze, scales.get((maze.role, maze.number), 0)) for maze in expected_mazes(pages, document)
    ]
    report(check_puzzles(verdicts, document), faults)


def _check_flaws(check: str, passed: str, judged: Sequence[JudgedPuzzle], spec: DocumentSpec) -> Finding:
    """Count the mazes without a flaw, as in `9 of 10 solved`, and explain the first that has one."""
    flawed = {verdict.number: (verdict, puzzle) for verdict, puzzle in judged if verdict.flaw}
    total = len({verdict.number for verdict, _ in judged})
    finding = Finding(check, f"{total - len(flawed)} of {total} {passed}", f"all {passed}")
    if not flawed:
        return finding
    verdict, puzzle = next(iter(flawed.values()))
    name = f"the answer to {_name(puzzle)}" if verdict.role == "Answer" else _name(puzzle)
    cause, remedy = _cause_and_remedy(verdict, puzzle, spec)
    message = f"{name} on page {verdict.page} {cause} ({check}: {finding.measured}); {remedy}"
    return finding._replace(fault=Fault(puzzle.where, message, fix=_more_room(verdict, puzzle, judged, spec)))


def _more_room(
    verdict: PrintVerdict, puzzle: Puzzle, judged: Sequence[JudgedPuzzle], spec: DocumentSpec
) -> Fix:
    """Return the fix that enlarges one of the judged puzzles or answers."""
    return more_room_for(verdict, sum(other.page == verdict.page for other, _ in judged), puzzle, spec)


def _cause_and_remedy(verdict: PrintVerdict, puzzle: Puzzle, spec: DocumentSpec) -> tuple[str, str]:
    """Return why a maze failed its check, and what to do. A cramped one fails because it cannot be read."""
    more_room = MORE_ROOM_FOR_ANSWER if verdict.role == "Answer" else _ways_to_more_room(puzzle, spec)
    least_mm, _ = least_corridor(puzzle, spec)
    if verdict.role == "Puzzle" and 0 < verdict.corridor < ILLEGIBLE_SHARE * least_mm * MM:
        return f"has too little room to be read, with corridors of {millimetres(verdict.corridor)}", more_room
    return verdict.flaw or "", (
        f"{more_room}, and see that no template hides it or paints over it; "
        f"or swap it for another with `reroll: [{puzzle.code}]`"
    )


def _check_corridors(judged: Sequence[JudgedPuzzle], spec: DocumentSpec) -> Finding:
    """Warn of corridors too narrow to draw in. The finding is of the maze with the least to spare."""
    least_mm = {puzzle.number: least_corridor(puzzle, spec)[0] for _, puzzle in judged}
    narrow = {
        verdict.number for verdict, _ in judged if round(verdict.corridor / MM, 1) < least_mm[verdict.number]
    }
    verdict, puzzle = min(judged, key=lambda pair: pair[0].corridor / least_mm[pair[0].number])
    limit_mm, reason = least_corridor(puzzle, spec)
    remedy = f"for {_name(puzzle)}, {_ways_to_more_room(puzzle, spec)}"
    if _would_gain_from_landscape(puzzle, spec):
        remedy += "; it is wide, so try `landscape` after the size in `paper`"
    return judge(
        "corridors",
        measured=millimetres(verdict.corridor),
        limit=f"{limit_mm:g} mm {reason}",
        page=f"page {verdict.page}",
        passes=not narrow,
        where=puzzle.where,
        fix=more_room_for_puzzle(puzzle, spec),
        remedy=remedy + see_also("maze", sorted(narrow - {puzzle.number})),
        is_warning=True,
    )


def _check_least_side(judged: Sequence[JudgedPuzzle], spec: DocumentSpec) -> Iterator[Finding]:
    """Yield a finding only if the words on a sheet for a class have squeezed a maze to almost nothing."""
    side, page = min((_longer_side(puzzle) * verdict.scale, verdict.page) for verdict, puzzle in judged)
    if spec.kind.is_for_class and side < LEAST_MAZE_SIDE_PT:
        yield judge(
            "size of a maze",
            measured=millimetres(side),
            limit=f"at least {millimetres(LEAST_MAZE_SIDE_PT)}",
            page=f"page {page}",
            passes=False,
            where=spec.where("per_page"),
            fix=more_room_on_page(spec),
            remedy="shorten the instructions, or lower `per_page`",
        )


def _check_answer_cells(judged: Sequence[JudgedPuzzle], spec: DocumentSpec) -> Iterator[Finding]:
    """Yield a warning for the first answer, if any, that is too small for its lanes or its numbered steps."""
    for verdict, puzzle in judged:
        least = _least_answer_corridor(puzzle, paper_style(spec, is_answer=True))
        if verdict.scale and verdict.corridor < least:
            yield judge(
                "answer's cells",
                measured=millimetres(verdict.corridor),
                limit=f"{millimetres(least)} to be followed",
                page=f"page {verdict.page}",
                passes=False,
                where=puzzle.where,
                fix=_more_room(verdict, puzzle, judged, spec),
                remedy=f"for {_name(puzzle)}, {MORE_ROOM_FOR_ANSWER}",
                is_warning=True,
            )
            return


def _least_answer_corridor(puzzle: Puzzle, style: Style) -> float:
    """Return the narrowest corridor, in points, in which the puzzle's answer can be followed."""
    if not puzzle.rules.may_double_back:
        return 0
    route = puzzle.rules.solution
    if puzzle.rules.leaps:
        return DIGIT_WIDTH_EM * len(str(len(route) - 1)) * style.least_type
    if len(set(route)) == len(route):
        return 0
    lanes = max(Counter(map(frozenset, pairwise(route))).values())
    return (lanes + 1) * LANE_IN_LINE_WIDTHS * style.least_line


def _name(puzzle: Puzzle) -> str:
    return f"maze {puzzle.number}" + (f" ({puzzle.pupil})" if puzzle.pupil else "")


def _would_gain_from_landscape(puzzle: Puzzle, spec: DocumentSpec) -> bool:
    is_wide = puzzle.maze.grid.box.width > WIDE_MAZE_RATIO * puzzle.maze.grid.box.height
    return is_wide and puzzle.per_page == 1 and spec.keys.paper.width < spec.keys.paper.height


def _longer_side(puzzle: Puzzle) -> float:
    """Return the longer side of the maze's walls, in units of its grid."""
    box = walls_of(puzzle.maze, Style()).box
    return max(box.width, box.height)


def _ways_to_more_room(puzzle: Puzzle, spec: DocumentSpec) -> str:
    """Return advice on how to give a puzzle wider corridors."""
    if is_as_easy_as_can_be(puzzle):
        return "lower `per_page`" if puzzle.per_page > 1 else "use larger `paper`"
    ways = f"lower its `{'age' if puzzle.age else 'difficulty'}` or `size`"
    if spec.kind.is_for_class and spec.body:
        ways += ", shorten the instructions"
    return f"{ways}, or {'lower `per_page`' if puzzle.per_page > 1 else 'use larger `paper`'}"
