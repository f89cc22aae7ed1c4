"""Lays out the rules that this book needs, and a small maze beside its answer."""

from dataclasses import dataclass, replace
from statistics import median

from mazebook.draw import View
from mazebook.layout.book.matter import MatterPage, display_em, style_of_first_maze
from mazebook.layout.book.ornaments import LEAST_ORNAMENT_EMS
from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.decoration.sample_maze import make_example_maze
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import MazeArt
from mazebook.presets.papers import MM

HARD_FROM_LEVEL = 6
"""A book whose median level is this or more is not for beginners."""
FEWEST_CELLS_ACROSS = 6
CELLS_ACROSS_PER_LEVEL = 2
LEAST_CELL_MM = 3.5
LEAST_LARGE_PRINT_CELL_MM = 7


@dataclass(frozen=True)
class HowToPlayPage(MatterPage):
    kind = "how-to-play"
    label = "rules"
    flows = True

    is_for_experts: bool = False

    def better_form(self, book: PaginatedBook, context: PageContext) -> Page | None:
        """Return the page in words for experts, if the book is hard. The usual words set its length."""
        return replace(self, is_for_experts=True) if _median_level(book) >= HARD_FROM_LEVEL else None

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        steps = self._steps(book)
        em = display_em(book.measures)
        title_size, title_height = self.measure_heading(book, context)
        lines = sum(context.text_type.line_count(step, book.measures.width - 2.6 * em, em) for step in steps)
        spare = book.measures.height - title_height - (1.35 * lines + 1.1 * len(steps) + 4.5) * em
        height = min(spare, 0.62 * book.measures.width)
        words: Variables = {"em": em, "title_size": title_size, "steps": steps}
        if height < LEAST_ORNAMENT_EMS * book.measures.em:
            return words
        return words | {"examples": _place_examples(height, book, context), "example_height": height}

    def _steps(self, book: PaginatedBook) -> list[str]:
        """Return the sentences of the rules that apply to this book."""
        applies = {
            "rules_route": True,
            "rules_dead_end": True,
            "rules_bridges": any(puzzle.maze.recipe.weave for puzzle in book.document.puzzles),
            "rules_prompts": any(puzzle.look.prompt(book.spec.look.say) for puzzle in book.document.puzzles),
            "rules_levels": book.spec.kind.is_bound,
            "rules_answers": book.spec.kind.is_bound and book.spec.keys.answers != "none",
        }

        def wording_of(label: str) -> str:
            usual = book.spec.look.labels[label]
            hard = f"{label}_hard"
            # The author's own words may be in a language that has no built-in ones.
            is_own = label in book.spec.keys.labels and hard not in book.spec.keys.labels
            return book.spec.look.labels.get(hard, usual) if self.is_for_experts and not is_own else usual

        return [wording_of(label) for label in applies if applies[label]]


def _place_examples(height: float, book: PaginatedBook, context: PageContext) -> list[str]:
    """Place a small maze and its answer, to stand side by side, and return their addresses."""
    aspect = min(1.2, max(0.6, 2.1 * height / book.measures.width))
    across = _cells_across(book, min(0.47 * book.measures.width, height / aspect))
    mazes = (
        make_example_maze(book.document.puzzles, f"example/{attempt}", across, aspect) for attempt in range(8)
    )
    # A route through half the cells winds, and leaves dead ends to go back from.
    maze = min(mazes, key=lambda maze: abs(len(maze.solution) / len(maze.links) - 0.5))
    return [
        context.place(MazeArt(maze, View(view), style_of_first_maze(book))) for view in ("puzzle", "solution")
    ]


def _median_level(book: PaginatedBook) -> float:
    return median([puzzle.level for puzzle in book.document.puzzles] or [1])


def _cells_across(book: PaginatedBook, width: float) -> int:
    """Return the size of the example: larger in a harder book, as far as this width in points can show it."""
    least_cell = LEAST_LARGE_PRINT_CELL_MM if book.spec.keys.large_print else LEAST_CELL_MM
    wanted = CELLS_ACROSS_PER_LEVEL * _median_level(book)
    return max(FEWEST_CELLS_ACROSS, int(min(wanted, width / (least_cell * MM))))
