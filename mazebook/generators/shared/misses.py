"""Says how far a maze's effort is from what was asked for. Every search judges its candidates by this."""

from mazebook.core import LEVELS, level_of
from mazebook.generators.shared.candidates import Candidates


def miss(effort: float, target: float) -> tuple[bool, float]:
    """Return whether the effort is of another level than the target, and by what share it misses it."""
    return level_of(round(effort)) != level_of(round(target)), max(0, abs(effort - target) - 0.5) / target


def is_of_level(effort: int, position: float, give_or_take: int = 0) -> bool:
    """Return whether an effort has the level that is nearest to a position on the scale of levels."""
    return abs(level_of(effort) - min(max(round(position), LEVELS[0]), LEVELS[-1])) <= give_or_take


def has_missed(request: Candidates, effort: int, position: float) -> bool:
    """Return whether the author should hear that an effort lacks the level that is nearest to a position."""
    return request.insists and not is_of_level(effort, position, request.levels_tolerated)
