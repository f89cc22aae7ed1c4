"""Reads SVG's path data and transforms. The arithmetic is plain, so that all platforms agree."""

import re
from collections.abc import Iterator
from math import cos, radians, sin, sqrt, tan

from mazebook.core import Point, Run, Step, direction

Matrix = tuple[float, float, float, float, float, float]
"""A transform, in the order of SVG's `matrix()`."""
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?")
COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)")
NUMBERS_TAKEN = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


def numbers_in(text: str) -> list[float]:
    """Return the numbers of an attribute, which need no space between them."""
    return list(map(float, NUMBER.findall(text)))


def parse_path(data: str) -> list[Run]:
    """Return the runs of a path's `d`, as lines and cubic curves."""
    runs: list[list[Step]] = []
    run: list[Step] = []
    x = y = handle_x = handle_y = 0.0  # The handle is the last control point, which `s` and `t` mirror.
    for letter, text in COMMAND.findall(data):
        command = letter.lower()
        if command == "z":
            if run[-1][-2:] != run[0]:
                run.append(run[0])
            x, y = handle_x, handle_y = run[0]
            run = [(x, y)]
            runs.append(run)
            continue
        is_relative = letter == command
        for values in zip(*[map(float, NUMBER.findall(text))] * NUMBERS_TAKEN[command]):
            dx, dy = (x, y) if is_relative else (0, 0)
            if command in "cs":
                first = (
                    (values[0] + dx, values[1] + dy)
                    if command == "c"
                    else (2 * x - handle_x, 2 * y - handle_y)
                )
                handle_x, handle_y = values[-4] + dx, values[-3] + dy
                x, y = values[-2] + dx, values[-1] + dy
                run.append((*first, handle_x, handle_y, x, y))
                continue
            start = x, y
            if command != "v":
                x = values[0 if command == "h" else -2] + dx
            if command != "h":
                y = values[-1] + dy
            if command in "qt":
                mirrored = 2 * start[0] - handle_x, 2 * start[1] - handle_y
                handle_x, handle_y = (values[0] + dx, values[1] + dy) if command == "q" else mirrored
                run.append(_quadratic(start, (handle_x, handle_y), (x, y)))
                continue
            handle_x, handle_y = x, y
            if command == "m":
                run = [(x, y)]
                runs.append(run)
                command = "l"
            elif command == "a":
                run.extend(_arc(start, values, (x, y)))
            else:
                run.append((x, y))
    return [tuple(run) for run in runs if len(run) > 1]


def ellipse(x: float, y: float, across: float, down: float) -> Run:
    """Return the closed run of an ellipse, from its centre and its two radii."""
    corners = (1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)
    circle = (corners[0], *map(_unit_curve, corners, corners[1:]))
    return transform_run(circle, (across, 0, 0, down, x, y))


def parse_transform(text: str, outer: Matrix = IDENTITY) -> Matrix:
    """Return the matrix of a `transform` attribute on an element within the transform `outer`."""
    for name, numbers in re.findall(r"(\w+)\s*\((.*?)\)", text):
        step: Matrix
        match name, numbers_in(numbers):
            case "matrix", [a, b, c, d, e, f]:
                step = a, b, c, d, e, f
            case "translate", [x, *rest]:
                step = 1, 0, 0, 1, x, sum(rest)
            case "scale", factors:
                step = factors[0], 0, 0, factors[-1], 0, 0
            case "rotate", [angle, *centre]:
                x, y = centre or (0, 0)
                c, s = _cosine_and_sine(angle)
                step = c, s, -s, c, x - c * x + s * y, y - s * x - c * y
            case _, angles:
                slope = round(tan(radians(angles[0])), 9)
                step = (1, 0, slope, 1, 0, 0) if name == "skewX" else (1, slope, 0, 1, 0, 0)
        outer = multiply(outer, step)
    return outer


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    """Return the matrix that applies `inner` and then `outer`."""
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


def invert(matrix: Matrix) -> Matrix:
    """Return the matrix that undoes this one."""
    a, b, c, d, e, f = matrix
    size = a * d - b * c or 1e-9
    return d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size


def transform_run(run: Run, matrix: Matrix) -> Run:
    """Return a run of lines and curves with the matrix applied."""
    if matrix == IDENTITY:
        return run
    a, b, c, d, e, f = matrix
    return tuple(
        tuple(
            [value for x, y in zip(step[::2], step[1::2]) for value in (a * x + c * y + e, b * x + d * y + f)]
        )
        for step in run
    )


def _cosine_and_sine(degrees: float) -> Point:
    # The last digits differ between platforms.
    return round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)


def _quadratic(start: Point, handle: Point, end: Point) -> Step:
    return (*((a + 2 * b) / 3 for point in (start, end) for a, b in zip(point, handle)), *end)


def _arc(start: Point, values: Step, end: Point) -> Run:
    """Return the curves of an elliptical arc. It is worked out where the ellipse is a unit circle."""
    across, down, angle, is_large, is_clockwise = values[:5]
    if not across or not down or start == end:
        return (end,)
    c, s = _cosine_and_sine(angle)
    stretch = across * c, across * s, -down * s, down * c, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    ((x, y),) = transform_run((start,), invert(stretch))
    half_chord = sqrt(x * x + y * y)
    radius = max(1, half_chord)  # Radii that are too short grow.
    x, y, half_chord = x / radius, y / radius, half_chord / radius
    turn = 1 if is_clockwise else -1
    bulge = -turn * y / half_chord, turn * x / half_chord
    depth = sqrt(max(0, 1 - half_chord * half_chord)) * (1 if is_large else -1)
    centre_x, centre_y = bulge[0] * depth, bulge[1] * depth
    first, last = (x - centre_x, y - centre_y), (-x - centre_x, -y - centre_y)
    curves = (*_unit_arc(first, bulge), *_unit_arc(bulge, last))
    curves = transform_run(
        curves, multiply(stretch, (radius, 0, 0, radius, centre_x * radius, centre_y * radius))
    )
    return (*curves[:-1], (*curves[-1][:4], *end))


def _unit_arc(a: Point, b: Point) -> Iterator[Step]:
    """Yield the curves from one point of the unit circle to another, less than half a turn away."""
    if a[0] * b[0] + a[1] * b[1] < -0.01:
        middle = direction((0, 0), (a[0] + b[0], a[1] + b[1]))
        yield _unit_curve(a, middle)
        a = middle
    yield _unit_curve(a, b)


def _unit_curve(a: Point, b: Point) -> Step:
    """Return the curve between two points of the unit circle that are about a quarter turn apart at most."""
    (ax, ay), (bx, by) = a, b
    half_cosine = sqrt((1 + ax * bx + ay * by) / 2)
    reach = 2 / 3 * (ax * by - ay * bx) / (half_cosine * (1 + half_cosine))
    return ax - reach * ay, ay + reach * ax, bx + reach * by, by - reach * bx, bx, by
