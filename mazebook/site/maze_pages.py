"""Works out what the site shows of one puzzle: its tile in lists, its drawings, and its page's variables."""

from dataclasses import replace

from markupsafe import Markup

from mazebook.compose.documents import Puzzle
from mazebook.layout import display
from mazebook.layout.single_maze_heading import SheetHeading
from mazebook.layout.single_maze_sheet import BETWEEN_FACTS, SheetWords
from mazebook.presets.looks import COLOURED_VIEWS
from mazebook.site import descriptions
from mazebook.site.ages import ages_of
from mazebook.site.listings import Tile
from mazebook.site.maze_assets import EXAMPLE_FILE, PUZZLE, MazeAssets, MazeJob
from mazebook.site.source_line import source_line
from mazebook.spec.names import fill_name
from mazebook.spec.specs import DocumentSpec, SiteSpec

NOTICES = (
    "unreached",
    "unfinished",
    "lost",
    "stairs",
    "dearer",
    "roundabout",
    "anchor",
    "nearer",
    "cheaper",
    "miscounted",
)
"""The scripts know their notices by these names. The words of each are the label `notice_NAME`."""


def kinds_of(puzzle: Puzzle) -> tuple[str, ...]:
    """Return a puzzle's grid, and then its twists. Each has the labels `kind_NAME` and `topic_NAME`."""
    recipe = puzzle.maze.recipe
    twists = {
        "shape": recipe.uses("shape"),
        "weave": recipe.weave,
        "braid": recipe.braid and not recipe.weights,
        "weights": recipe.weights,
        puzzle.kind.name: puzzle.kind.key,  # No key asks for a plain maze.
    }
    return recipe.grid, *(name for name, is_used in twists.items() if is_used)


def make_tile(spec: DocumentSpec, puzzle: Puzzle, path: str) -> Tile:
    """Return the entry in a list for the puzzle whose page has this path."""
    return Tile(
        path=path,
        number=puzzle.number,
        name=display.name_of(puzzle, spec.look.labels),
        code=puzzle.code,
        level=puzzle.level,
        kinds=kinds_of(puzzle),
        has_pictures=bool(display.screen_style(spec, puzzle).pictures or puzzle.maze.grid.tiling.backdrop),
        task=puzzle.maze.task,
        ages=ages_of(puzzle),
        scene=puzzle.scene.name if puzzle.scene else "",
    )


def make_maze_job(spec: DocumentSpec, puzzle: Puzzle, credits: list[str], site: SiteSpec) -> MazeJob:
    """Return all that a worker needs to draw a puzzle's files."""
    labels = spec.look.labels
    heading = SheetHeading(
        title=display.name_of(puzzle, labels),
        story=display.story_of(spec, puzzle),
        story_ems=display.story_ems(spec, puzzle),
        prompt=puzzle.look.prompt(spec.look.say),
        example=display.example_of(puzzle, display.screen_style(spec, puzzle)),
        example_caption=labels["example"],
    )
    facts = BETWEEN_FACTS.join([spec.title, f"{labels['level']} {puzzle.level}", puzzle.code])
    footing = [line for line in (facts, fill_name(spec.keys.footer, None), source_line(site, spec)) if line]
    words = SheetWords(heading, puzzle.look.blanks, footing, " ".join(credits))

    def answer_words(label: str) -> SheetWords:
        title = heading.title + BETWEEN_FACTS + labels[label]
        return words._replace(heading=heading._replace(title=title, example=None), blanks=())

    return MazeJob(
        puzzle.maze,
        sheets={PUZZLE: words, "solution": answer_words("answer"), "distances": answer_words("distances")},
        puzzle_view=display.puzzle_view(puzzle),
        answer_view=display.answer_view(puzzle) if spec.public.has_answers else None,
        style=display.screen_style(spec, puzzle),
        paper_style=display.paper_style(spec, puzzle),
        paper=spec.keys.paper,
    )


def preview_figure(spec: DocumentSpec, puzzle: Puzzle) -> display.ShownMaze:
    """Return a puzzle in bold black, for the picture that stands for its page when the link is shared."""
    style = replace(display.screen_style(spec, puzzle), is_black=True, boldness=1.7)
    return display.ShownMaze(puzzle.maze, display.puzzle_view(puzzle), style)


def maze_variables(spec: DocumentSpec, puzzle: Puzzle, tile: Tile, assets: MazeAssets) -> dict[str, object]:
    """Return what the template `maze.html` knows as `maze`."""
    width, height = assets.size_px
    return dict(tile) | {
        "title": puzzle.title,
        "summary": descriptions.maze_summary(spec.look, tile),
        "age_badge": descriptions.age_badge(spec.look, tile.ages),
        "has_ends": puzzle.look.shows_ends,
        "has_distances": spec.public.has_answers and puzzle.rules.has_distances,
        "has_walls": puzzle.rules.has_walls,
        "has_finds": bool(puzzle.rules.finds),
        "is_written": bool(puzzle.look.given_distances),
        "is_on_paper": tile.has_pictures or bool(puzzle.maze.additions),  # Signs are drawn for white.
        "example": EXAMPLE_FILE if EXAMPLE_FILE in assets.files else "",
        "words": _play_words(spec, puzzle),
        "answer_is_coloured": display.answer_view(puzzle).name in COLOURED_VIEWS,
        "story": display.story_of(spec, puzzle),
        "story_ems": display.story_ems(spec, puzzle),
        "prompt": puzzle.look.prompt(spec.look.say),
        "blanks": puzzle.look.blanks,
        "has_answer": spec.public.has_answers,
        "outcome": puzzle.look.outcome(spec.look.say) if spec.public.has_answers else "",
        "svg": Markup(assets.files["maze.svg"].decode()),
        "data": Markup(assets.play_data),
        "width": width,
        "height": height,
        "aspect": round(width / height, 4),
    }


def _play_words(spec: DocumentSpec, puzzle: Puzzle) -> dict[str, str]:
    """Return the messages that templates/site/player.js may show while the puzzle is played."""
    labels = spec.look.labels
    return {name: labels[f"notice_{name}"] for name in NOTICES} | {
        "refused": labels.get(f"refused_{puzzle.kind.identifier}", labels["notice_unreached"]),
        "flooded": labels["flooded"],
        "finished": labels["finished"],
        "finishedInOne": labels["finished_in_one"],
        "filled": labels["finished_filled"],
        "mistakes": labels["finished_mistakes"],
        "shortest": labels["finished_shortest"],
        "perfect": labels["finished_perfect"],
        "cheapest": labels["finished_cheapest"],
        "longest": labels["finished_longest_cost" if puzzle.maze.costs else "finished_longest"],
    }
