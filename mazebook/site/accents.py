"""Makes the user's accent colour dark or light enough to read."""

from mazebook.draw import BLACK, WHITE, luminance, mix_colours

# Against the backgrounds of site.css, each gives more than the 4.5 to 1 that WCAG asks for.
MAX_LUMINANCE_ON_LIGHT = 0.125
MIN_LUMINANCE_ON_DARK = 0.36
MAX_LUMINANCE_OF_DEEP_SHADE = 0.035
MIXING_SHARES = [step / 50 for step in range(51)]


def on_light(accent: str, max_luminance: float = MAX_LUMINANCE_ON_LIGHT) -> str:
    """Return the accent with as little black mixed in as makes it readable on a light page."""
    darker = (mix_colours(accent, BLACK, share) for share in MIXING_SHARES)
    return next(colour for colour in darker if luminance(colour) <= max_luminance)


def on_dark(accent: str) -> str:
    """Return the accent with as little white mixed in as makes it readable on a dark page."""
    paler = (mix_colours(accent, WHITE, share) for share in MIXING_SHARES)
    return next(colour for colour in paler if luminance(colour) >= MIN_LUMINANCE_ON_DARK)


def deep_shade(accent: str) -> str:
    """Return a very dark shade of the accent, which sets off both white letters and a palette's colours."""
    return on_light(mix_colours(accent, "#14142b", 0.35), MAX_LUMINANCE_OF_DEEP_SHADE)
