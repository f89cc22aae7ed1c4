"""Tells the drawing in a picture from its ground."""

from collections import deque

from PIL import Image, ImageChops, ImageFilter, ImageStat

from mazebook.readers.pictures.pixels import tones

WHITE, PALE, LEAST_CONTRAST = 245, 14, 24
SURVEY, SMOOTH = 128, 16
"""Light is surveyed at so many pixels across. There, a shadow changes by less than this over three."""


def ink_in(image: Image.Image) -> Image.Image:
    """255 for all of a cut-out, and otherwise for what is darker or more colourful than the paper."""
    alpha = image.getchannel("A")
    most = ImageStat.Stat(alpha).extrema[0][1]
    opaque, tone = alpha.point(lambda value: 255 * (2 * value > most)), tones(image)
    if not (box := opaque.getbbox()):
        return opaque
    # A transparent margin or rounded corners round a sheet of paper do not make it a cut-out.
    if ImageStat.Stat(opaque.crop(box)).mean[0] < 245:
        return _without_erased(opaque, tone)
    ink = _on_paper(tone)
    return ink if ink.getbbox() or not alpha.histogram()[0] else opaque


def _without_erased(opaque: Image.Image, tone: Image.Image) -> Image.Image:
    """In a stencil, which has one colour and less of white, the white stands for holes."""
    counts = tone.histogram(opaque)
    white, colour = sum(counts[WHITE:]), max(counts[:WHITE])
    if white < colour and white + colour > 0.95 * sum(counts):
        return ImageChops.darker(opaque, tone.point(lambda value: 255 * (value < WHITE)))
    return opaque


def _on_paper(tone: Image.Image) -> Image.Image:
    small = tone.resize((SURVEY, SURVEY), Image.Resampling.BOX)
    values = small.tobytes()
    rim = [at for at in range(len(values)) if {at % SURVEY, at // SURVEY} & {0, SURVEY - 1}]
    darkest, lightest = ImageStat.Stat(tone).extrema[0]
    if 10 * sum(values[at] >= 252 for at in rim) > 9 * len(rim):
        # On pure white, the palest colour counts.
        return tone.point(lambda value: 255 * (value < 255 - PALE))
    start = max(rim, key=values.__getitem__)
    if min(tone.size) < SURVEY or 2 * values[start] < lightest + darkest:
        paper = Image.new("L", tone.size, lightest)
    else:
        paper = _lighting(small, start).resize(tone.size, Image.Resampling.BILINEAR)
    depth = ImageChops.subtract(paper, tone)
    least = max(LEAST_CONTRAST, ImageStat.Stat(depth).extrema[0][1] // 4)
    return depth.point(lambda value: 255 * (value > least))


def _lighting(small: Image.Image, start: int) -> Image.Image:
    """The bare paper: what is reached from `start` without crossing an edge, carried on under the rest."""
    lightest = small.filter(ImageFilter.MaxFilter(3))
    steps = ImageChops.subtract(lightest, small.filter(ImageFilter.MinFilter(3))).tobytes()
    values = lightest.tobytes()
    paper, queue = {start: values[start]}, deque([(start, True)])
    while queue:
        at, is_bare = queue.popleft()
        y, x = divmod(at, SURVEY)
        for across, down in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= across < SURVEY and 0 <= down < SURVEY and (near := down * SURVEY + across) not in paper:
                if is_bare and steps[near] < SMOOTH:
                    paper[near] = values[near]
                    queue.appendleft((near, True))
                else:
                    paper[near] = paper[at]
                    queue.append((near, False))
    return Image.frombytes("L", small.size, bytes(paper[at] for at in range(len(values))))
