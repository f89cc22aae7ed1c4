"""What a check has found, and the table that shows it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazebook.faults import Fault, Faults, Where
from mazebook.presets.papers import INCH, MM


class Finding(NamedTuple):
    check: str
    measured: str
    limit: str = ""
    page: str = ""  # Where the measure is at its worst: `page 12`, or `the cover`.
    fault: Fault | None = None

    def unless(self, passes: object, where: Where, remedy: str, *, is_warning: bool = False) -> "Finding":
        """With a fault that repeats the measure, so that it can be read without the table."""
        place = f" on {self.page}" if self.page else ""
        due = f"{'should' if is_warning else 'must'} be {self.limit}"
        message = f"{self.check}: {self.measured}{place}, but {due}; {remedy}"
        return self if passes else self._replace(fault=Fault(where, message, is_warning))


def report(findings: Iterable[Finding], faults: Faults) -> bool:
    """Whether there was anything to report. An error takes the place of the warning that foresaw it."""
    found = [finding.fault for finding in findings if finding.fault]
    for fault in found:
        faults.found.pop(fault._replace(is_warning=True), None)
    faults.extend(found)
    return bool(found)


def table(heading: str, findings: Sequence[Finding]) -> list[str]:
    rows = [(heading, "measured", "limit", "page")]
    rows += [
        (f"{'!' if fault else ' '} {check}", measured, limit, page.removeprefix("page ").removeprefix("the "))
        for check, measured, limit, page, fault in findings
    ]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def inches(points: float) -> str:
    return f"{round(points / INCH, 3):g} in"


def millimetres(points: float) -> str:
    return f"{round(points / MM, 1):g} mm"
