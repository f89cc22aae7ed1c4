"""Separates the drawing in a user's picture from its background, even in an unevenly lit photograph."""

from collections import deque

from PIL import Image, ImageChops, ImageFilter, ImageStat

from mazebook.readers.pictures.pixels import lightness_on_white

WHITE = 245  # Tones run from 0 for black to 255. This one and lighter count as white.
PALE = 14  # On pure white, whatever is darker by more than this is ink.
LEAST_CONTRAST = 24
SURVEY_PIXELS = 128  # The lighting is measured on a copy of so many pixels across.
STEEPEST_SHADOW = 16  # In that copy, a shadow changes the tone by less than this over three pixels.


def ink_in(image: Image.Image) -> Image.Image:
    """Return a mask with 255 for the drawing.

    That is all of a cut-out, and otherwise whatever is darker or more colourful than the paper.
    """
    alpha = image.getchannel("A")
    most = ImageStat.Stat(alpha).extrema[0][1]
    opaque = alpha.point(lambda value: 255 * (2 * value > most))
    if not opaque.getbbox():
        return opaque
    # A transparent margin or rounded corners round a sheet of paper do not make it a cut-out.
    if ImageStat.Stat(opaque.crop(opaque.getbbox())).mean[0] < 245:
        return _remove_white_holes(opaque, lightness_on_white(image))
    ink = _ink_on_paper(lightness_on_white(image))
    return ink if ink.getbbox() or not alpha.histogram()[0] else opaque


def _remove_white_holes(opaque: Image.Image, tone: Image.Image) -> Image.Image:
    """Return the mask without its white parts if it is a stencil: one colour, and a smaller area of white."""
    counts = tone.histogram(opaque)
    white, colour = sum(counts[WHITE:]), max(counts[:WHITE])  # The pixels of white, and of the main tone.
    if white < colour and white + colour > 0.95 * sum(counts):
        return ImageChops.darker(opaque, tone.point(lambda value: 255 * (value < WHITE)))
    return opaque


def _ink_on_paper(tone: Image.Image) -> Image.Image:
    """Return a mask with 255 for what is clearly darker than the paper round it."""
    small = tone.resize((SURVEY_PIXELS, SURVEY_PIXELS), Image.Resampling.BOX)
    values = small.tobytes()
    rim = [
        at for at in range(len(values)) if {at % SURVEY_PIXELS, at // SURVEY_PIXELS} & {0, SURVEY_PIXELS - 1}
    ]
    darkest, lightest = ImageStat.Stat(tone).extrema[0]
    if 10 * sum(values[at] >= 252 for at in rim) > 9 * len(rim):
        # On pure white, the palest colour counts.
        return tone.point(lambda value: 255 * (value < 255 - PALE))
    start = max(rim, key=values.__getitem__)
    if min(tone.size) < SURVEY_PIXELS or 2 * values[start] < lightest + darkest:
        paper = Image.new("L", tone.size, lightest)
    else:
        paper = _bare_paper(small, start).resize(tone.size, Image.Resampling.BILINEAR)
    depth = ImageChops.subtract(paper, tone)
    least = max(LEAST_CONTRAST, ImageStat.Stat(depth).extrema[0][1] // 4)
    return depth.point(lambda value: 255 * (value > least))


def _bare_paper(small: Image.Image, start: int) -> Image.Image:
    """Return the picture as it would look with no drawing on the paper, but with its shadows.

    Paper is whatever is reached from the pixel `start` without crossing an edge. Every other pixel takes
    the tone of the nearest paper.
    """
    lightest = small.filter(ImageFilter.MaxFilter(3))
    slopes = ImageChops.subtract(lightest, small.filter(ImageFilter.MinFilter(3))).tobytes()
    values = lightest.tobytes()
    paper = {start: values[start]}
    queue = deque([(start, True)])
    while queue:
        at, is_bare = queue.popleft()
        y, x = divmod(at, SURVEY_PIXELS)
        for across, down in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            near = down * SURVEY_PIXELS + across
            if near in paper or not (0 <= across < SURVEY_PIXELS and 0 <= down < SURVEY_PIXELS):
                continue
            if is_bare and slopes[near] < STEEPEST_SHADOW:
                paper[near] = values[near]
                queue.appendleft((near, True))
            else:
                paper[near] = paper[at]
                queue.append((near, False))
    return Image.frombytes("L", small.size, bytes(paper[at] for at in range(len(values))))
