"""The user's accent colour, made dark or light enough to read."""

from mazebook.draw.colours import luminance, mixed
from mazebook.draw.drawing import BLACK, WHITE

# Against the grounds of site.css, each gives more than the 4.5 to 1 that WCAG asks for.
MOST_ON_LIGHT, LEAST_ON_DARK, MOST_AS_GROUND = 0.125, 0.36, 0.035
SHARES = [step / 50 for step in range(51)]


def on_light(accent: str, most: float = MOST_ON_LIGHT) -> str:
    darker = (mixed(accent, BLACK, share) for share in SHARES)
    return next(colour for colour in darker if luminance(colour) <= most)


def on_dark(accent: str) -> str:
    paler = (mixed(accent, WHITE, share) for share in SHARES)
    return next(colour for colour in paler if luminance(colour) >= LEAST_ON_DARK)


def as_ground(accent: str) -> str:
    """Deep enough to set off both white letters and a palette."""
    return on_light(mixed(accent, "#14142b", 0.35), MOST_AS_GROUND)
