"""The result of one check, and the table and the phrases in which results are shown to the user."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazebook.faults import Fault, Faults, Fix, Where
from mazebook.presets.papers import INCH, MM

MOST_LISTED = 8
"""The most pages or mazes that one message names."""


class Finding(NamedTuple):
    """The result of one check: a row of the preflight's table, with a fault if the check failed."""

    check: str
    measured: str
    limit: str = ""
    page: str = ""  # Where the measurement is at its worst: `page 12`, or `the cover`.
    fault: Fault | None = None


def judge(
    check: str,
    *,
    measured: str,
    limit: str,
    page: str = "",
    passes: bool,
    where: Where,
    remedy: str,
    fix: Fix,
    is_warning: bool = False,
) -> Finding:
    """Return the finding of a check. Unless it `passes`, the finding has a fault at `where`.

    The fault repeats the measurement and the limit, so that it can be read without the table.
    `remedy` says in words what to do, and `fix` names the key for that.
    """
    on_page = f" on {page}" if page else ""
    message = f"{check}: {measured}{on_page}, but {'should' if is_warning else 'must'} be {limit}; {remedy}"
    return Finding(check, measured, limit, page, None if passes else Fault(where, message, is_warning, fix))


def report(findings: Iterable[Finding], faults: Faults) -> bool:
    """Add the findings' faults to `faults`, and return whether there were any.

    An error replaces an earlier warning with the same place and message.
    """
    found = [finding.fault for finding in findings if finding.fault]
    for fault in found:
        faults.found.pop(replace(fault, is_warning=True), None)
    faults.extend(found)
    return bool(found)


def format_table(heading: str, findings: Sequence[Finding]) -> list[str]:
    """Return the lines of a table with a row for each finding. A failed check is marked with `!`."""
    rows = [(heading, "measured", "limit", "page")] + [
        (f"{'!' if fault else ' '} {check}", measured, limit, page.removeprefix("page ").removeprefix("the "))
        for check, measured, limit, page, fault in findings
    ]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def inches(points: float) -> str:
    """Format a length in points as inches, such as `0.375 in`."""
    return f"{round(points / INCH, 3):g} in"


def millimetres(points: float) -> str:
    """Format a length in points as millimetres, such as `2.5 mm`."""
    return f"{round(points / MM, 1):g} mm"


def quote(text: str, most_characters: int) -> str:
    """Put the text in backticks, cut short with an ellipsis if it is too long."""
    return f"`{text[:most_characters]}{'…' if len(text) > most_characters else ''}`"


def see_also(noun: str, numbers: Sequence[int]) -> str:
    """Return an ending for a message, such as ` (see also page 3, 5)`, or nothing if there are no numbers."""
    listed = ", ".join(map(str, numbers[:MOST_LISTED])) + (", …" if len(numbers) > MOST_LISTED else "")
    return f" (see also {noun} {listed})" if numbers else ""
