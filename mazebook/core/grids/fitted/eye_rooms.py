"""Joins the faces that an eye of a picture lies across into one room, so that no wall crosses it."""

from collections.abc import Sequence

from mazebook.core.geometry import UNIT, Box, Point, bend, distance, point_between, signed_double_area
from mazebook.core.grids.fitted.faces import Face, edges_of
from mazebook.core.grids.fitted.triangles import Edge

EYE_MARGIN = 0.05 * UNIT
"""A wall that comes no nearer to an eye than this is left to the drawing, which eases it away."""
MOST_FACES = 9
MOST_CORNERS = 14
HOLLOW_COSINE = 0.8
"""The cosine of the sharpest bend with which a corner may jut into a room."""


def with_eye_rooms(faces: list[Face], points: Sequence[Point], eyes: Sequence[Box]) -> list[Face]:
    """Return the faces, with a room round each eye where a small one will do."""
    for eye in eyes:
        face_at = {edge: face for face in faces for edge in edges_of(face)}
        crossing = (edge for edge in face_at if edge[::-1] in face_at and _crosses(edge, points, eye))
        parts = list(dict.fromkeys(face_at[edge] for edge in crossing))
        if room := _room_of(parts, faces, points):
            ring, joined = room
            faces = [*(face for face in faces if face not in joined), ring]
    return faces


def _room_of(parts: list[Face], faces: list[Face], points: Sequence[Point]) -> tuple[Face, list[Face]] | None:
    """Return a plump room that holds these faces, with all the faces that it takes, or None if none does."""
    while 0 < len(parts) <= MOST_FACES and (ring := _ring_round(parts)):
        corners = zip((ring[-1], *ring), ring, (*ring[1:], ring[0]))
        jutting = [corner[1] for corner in corners if _juts(*(points[post] for post in corner))]
        if not jutting:
            return (ring, parts) if len(ring) <= MOST_CORNERS else None
        beside = [face for face in faces if jutting[0] in face and face not in parts]
        if not beside:  # The corner is on the outline.
            return ring, parts
        parts = [*parts, *beside]
    return None


def _ring_round(parts: Sequence[Face]) -> Face | None:
    """Return the one polygon that some faces make together, or None if they are apart or ring a hole."""
    edges = dict.fromkeys(edge for face in parts for edge in edges_of(face))
    outer = [edge for edge in edges if edge[::-1] not in edges]
    following = dict(outer)
    ring = [outer[0][0]]
    while following[ring[-1]] not in ring:
        ring.append(following[ring[-1]])
    return tuple(ring) if len(ring) == len(outer) else None


def _juts(before: Point, corner: Point, after: Point) -> bool:
    return signed_double_area(before, corner, after) < 0 and bend(before, corner, after) < HOLLOW_COSINE


def _crosses(edge: Edge, points: Sequence[Point], eye: Box) -> bool:
    """Return whether an edge passes over an eye, which is taken to be round."""
    start, end = points[min(edge)], points[max(edge)]
    centre = eye.at(0.5, 0.5)
    reach = (eye.width + eye.height) / 4 + EYE_MARGIN
    if distance(start, centre) > reach + distance(start, end):
        return False
    return any(distance(point_between(start, end, step / 8), centre) < reach for step in range(9))
