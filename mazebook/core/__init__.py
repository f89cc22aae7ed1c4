"""Mazes as graphs with geometry: grids, algorithms, the rules of puzzles, and measures of difficulty.

A `Recipe` says which maze is meant, and a `MazeData` holds that maze. Cells are numbered from 0.

The package uses only the standard library, and does no input or output. A recipe gives the same maze for ever
and on every platform, so the order of random draws, of float arithmetic and of ties must never change.
Choices use integers or exactly rounded arithmetic, draw only on `Rng`, and never follow the order of a set.

Later stages import the common names from here. Modules inside the package import from each other.
"""

from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.fingerprint import ALPHABET, CODE_LENGTH, code_of, likeness_of
from mazebook.core.geometry import (
    UNIT,
    Box,
    Point,
    Run,
    Step,
    arc_as_curve,
    bend,
    direction,
    distance,
    encloses,
    flatten_run,
    move_point,
    place_run,
    point_between,
    sides_of,
    signed_area,
    signed_double_area,
    squared_distance,
    straighten_run,
)
from mazebook.core.graph import (
    UNREACHED,
    Flood,
    Graph,
    Passage,
    UnionFind,
    dead_ends_of,
    edges,
    flood,
    graph_from_passages,
    has_one_route,
    is_connected,
    random_path,
    rival_cells,
    tunnels_of,
)
from mazebook.core.grids import TILINGS
from mazebook.core.grids.border import Border, chain_borders
from mazebook.core.grids.fitted import FITTED
from mazebook.core.grids.grid import Grid, Mask, grid_of, in_mask, mask_of
from mazebook.core.grids.tiling import Address, Backdrop, Size, Tiling
from mazebook.core.grids.trail import FIRST_COURSES, TRAIL, Trail
from mazebook.core.maze import Maze, data_of
from mazebook.core.maze_data import MazeData, pack
from mazebook.core.measuring.difficulty import (
    ADULT_AGE,
    AGES_WITH_LEVELS,
    GENTLE_LEVEL,
    LEVELS,
    NAMED_LEVELS,
    THRESHOLDS,
    corridor_for_age,
    effort_at,
    level_for_age,
    level_of,
    position_of,
    position_on_ramp,
)
from mazebook.core.measuring.effort import SIGHT_CELLS, measure_effort
from mazebook.core.places import (
    COMPASS,
    FARTHEST,
    RANDOM,
    ROOM,
    Place,
    cell_near_shares,
    locate,
    nearest_cell,
)
from mazebook.core.puzzles import KINDS, RULE_NAMES, kind_for, look_of, rules_of, with_task
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng, derive_seed, seed_number
from mazebook.core.school_questions.question import Question, QuestionBox
from mazebook.core.view_paths import path_asked_for, root_asked_for

__all__ = [
    "ADULT_AGE",
    "AGES_WITH_LEVELS",
    "ALPHABET",
    "CODE_LENGTH",
    "COMPASS",
    "FARTHEST",
    "FIRST_COURSES",
    "FITTED",
    "GENTLE_LEVEL",
    "KINDS",
    "LEVELS",
    "NAMED_LEVELS",
    "RANDOM",
    "ROOM",
    "RULE_NAMES",
    "SIGHT_CELLS",
    "THRESHOLDS",
    "TILINGS",
    "TRAIL",
    "UNIT",
    "UNREACHED",
    "Address",
    "Backdrop",
    "Border",
    "Box",
    "Flood",
    "Graph",
    "Grid",
    "Mask",
    "Maze",
    "MazeData",
    "MazeError",
    "Passage",
    "Place",
    "Point",
    "PuzzleKind",
    "Question",
    "QuestionBox",
    "Recipe",
    "Rng",
    "Run",
    "ShortRouteError",
    "Size",
    "Step",
    "Tiling",
    "Trail",
    "UnionFind",
    "arc_as_curve",
    "bend",
    "cell_near_shares",
    "chain_borders",
    "code_of",
    "corridor_for_age",
    "data_of",
    "dead_ends_of",
    "derive_seed",
    "direction",
    "distance",
    "edges",
    "effort_at",
    "encloses",
    "flatten_run",
    "flood",
    "graph_from_passages",
    "grid_of",
    "has_one_route",
    "in_mask",
    "is_connected",
    "kind_for",
    "level_for_age",
    "level_of",
    "likeness_of",
    "locate",
    "look_of",
    "mask_of",
    "measure_effort",
    "move_point",
    "nearest_cell",
    "pack",
    "path_asked_for",
    "place_run",
    "point_between",
    "position_of",
    "position_on_ramp",
    "random_path",
    "rival_cells",
    "root_asked_for",
    "rules_of",
    "seed_number",
    "sides_of",
    "signed_area",
    "signed_double_area",
    "squared_distance",
    "straighten_run",
    "tunnels_of",
    "with_task",
]
