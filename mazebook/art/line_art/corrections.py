"""Says how closely each drawing is traced. The usual way suits most, and exceptions were judged by eye."""

from typing import NamedTuple

from mazebook.art.names import is_emoji


class Tracing(NamedTuple):
    """How a drawing is turned into line art."""

    tolerance: float = 1  # How much contrast still counts as shading, as a share of the usual.
    has_light_lines: bool = False  # Whether a thin patch is a line even if it is lighter than its ground.
    is_black_kept: bool = False  # Whether dark areas stay black however large they are.
    coarseness: int = 0  # The pixels by which a patch must be thicker than usual to get an outline.


OWN_TRACING = Tracing(tolerance=0, has_light_lines=True)
"""mazebook's own drawings mark their shading, so all else in them is meant."""
CORRECTIONS = {
    # What tells these apart is no more than a shade of their colour.
    "🚪🍍🌽🦪🍬🪐🎃🪵🪨🐥🐣🏰☄🪦🌊🧀🌕🍫🛢🌪🐤": Tracing(tolerance=0.3, has_light_lines=True),
    "🐁🐀🐭🐰🐱🐷🐦🐔🐓🦜": Tracing(tolerance=0.55),
    # These are known by their black.
    "🏁🐧🐼🦓⚽🎱🎹🫍🦨🕳👽💀🐞🐄🐯🐅🐝👻🦝": Tracing(is_black_kept=True),
    # These have too many bands, spots or highlights.
    "🐙🐉🦕🚀🦴🍎🥭🍀": Tracing(tolerance=1.25),
    "🌸": Tracing(tolerance=4),
    "🦎🌵🐛❄🪸💥🕸🌙🌴🏝": Tracing(tolerance=1.5, coarseness=1),
}


def tracing_of(picture: str) -> Tracing:
    """Return how to trace an emoji or one of mazebook's own drawings."""
    if not is_emoji(picture):
        return OWN_TRACING
    if "😀" <= picture[0] <= "🙄":  # A smiley's eyes and mouth are all that it has.
        return Tracing(is_black_kept=True)
    return next((tracing for emoji, tracing in CORRECTIONS.items() if picture[0] in emoji), Tracing())
