"""The checks on the mazes: that they are right, and that a pencil has room in them."""

from collections.abc import Iterator, Sequence

from mazebook.compose.documents import Document, Puzzle
from mazebook.draw.views import corridor_of
from mazebook.presets.papers import MM
from mazebook.publish.pdf.pages import Pages
from mazebook.publish.preflight.claims import Verdict, claims_of, verdict_on
from mazebook.publish.preflight.findings import Finding, millimetres, report
from mazebook.spec.faults import Fault, Faults

PENCIL = 2.5
WIDTH_UP_TO_AGE = {3: 14, 5: 10, 8: 7, 11: 5, 14: 4}
"""In millimetres, as is the pencil's. There is no standard: these are about two thirds of what is usual."""
WRITING_ROOM = 10
"""For a number in a child's hand."""
READING_ROOM = 5
SQUEEZED = 25 * MM
"""The longer side of a maze that has been all but pushed off its sheet."""


def puzzle_checks(verdicts: Sequence[Verdict], document: Document) -> list[Finding]:
    return [*_room(verdicts, document), *_proofs(verdicts, document)]


def glance_at(pages: Pages, document: Document, faults: Faults) -> None:
    """What can be told from the size at which each maze was set, with no look at the file."""
    scales = {(role, number): scale for role, number, scale in pages.placements}
    claims = claims_of(pages, document)
    verdicts = [verdict_on(claim, scales.get((claim.role, claim.number), 0)) for claim in claims]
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
            name = f"{'the answer to ' * (role == 'Answer')}maze {first.number}"
            remedy = f"{_more_room(document, role)}, and see that no template hides it or paints over it"
            message = f"{name} on page {first.page} {first.flaw} ({check}: {finding.measured}); {remedy}"
            finding = finding._replace(fault=Fault(puzzles[first.number].where, message))
        yield finding


def _room(verdicts: Sequence[Verdict], document: Document) -> Iterator[Finding]:
    """Of the maze with the least to spare. Nobody draws on an answer."""
    puzzles = {puzzle.number: puzzle for puzzle in document.puzzles}
    shown = [
        (verdict, puzzles[verdict.number])
        for verdict in verdicts
        if verdict.role == "Puzzle" and verdict.scale
    ]
    if not shown:
        return
    verdict, puzzle = min(shown, key=lambda pair: _corridor(*pair) / _least_corridor(pair[1])[0])
    width, (least, reason) = _corridor(verdict, puzzle), _least_corridor(puzzle)
    finding = Finding("corridors", millimetres(width), f"{least:g} mm {reason}", f"page {verdict.page}")
    yield finding.unless(round(width / MM, 1) >= least, puzzle.where, _more_room(document), is_warning=True)

    verdict, puzzle = min(shown, key=lambda pair: _longer_side(*pair))
    if document.spec.kind == "handout" and (side := _longer_side(verdict, puzzle)) < SQUEEZED:
        finding = Finding(
            "size of a maze", millimetres(side), f"at least {millimetres(SQUEEZED)}", f"page {verdict.page}"
        )
        yield finding.unless(
            False, document.spec.where("per_page"), "shorten the instructions, or lower `per_page`"
        )


def _corridor(verdict: Verdict, puzzle: Puzzle) -> float:
    return corridor_of(puzzle.layout) * verdict.scale


def _longer_side(verdict: Verdict, puzzle: Puzzle) -> float:
    return max(puzzle.layout.recipe.tiling.extent) * verdict.scale


def _least_corridor(puzzle: Puzzle) -> tuple[float, str]:
    needs = [(PENCIL, "for a pencil")]
    if puzzle.age:
        needs += [
            (width, f"for age {puzzle.age}") for age, width in WIDTH_UP_TO_AGE.items() if puzzle.age <= age
        ]
    if puzzle.layout.labels:
        needs.append((READING_ROOM, "for its letters or numbers"))
    if puzzle.task == "distances":
        needs.append((WRITING_ROOM, "to write in"))
    return max(needs)


def _more_room(document: Document, role: str = "Puzzle") -> str:
    spec = document.spec
    if role == "Answer":
        return "lower `answers_per_page` or make the maze smaller"
    ways = ["make the maze smaller"]
    ways += ["shorten the instructions"] if spec.kind == "handout" and spec.body else []
    return f"{', '.join(ways)} or {'lower `per_page`' if spec.keys.per_page > 1 else 'use larger `paper`'}"
