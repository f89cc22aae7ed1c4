"""The rules that this book needs, and a small maze beside its answer."""

from mazebook.draw.style import View
from mazebook.pdf.jobs import MazeArt
from mazebook.pdf.page_context import PageContext
from mazebook.pdf.pages.matter import Matter, display_em, first_style
from mazebook.pdf.pages.ornaments import LEAST_ORNAMENT
from mazebook.pdf.pages.page import Book, Variables
from mazebook.presentation.ornaments import ornament


class HowToPlay(Matter):
    kind = "how-to-play"
    label = "rules"
    flows = True

    def variables(self, book: Book, context: PageContext) -> Variables:
        spec, puzzles, measures = book.document.spec, book.document.puzzles, book.measures
        holds = {
            "rules_route": True,
            "rules_dead_end": True,
            "rules_bridges": any(puzzle.maze.recipe.weave for puzzle in puzzles),
            "rules_prompts": any(puzzle.kind.prompt(spec.look.say) for puzzle in puzzles),
            "rules_levels": True,
            "rules_answers": spec.keys.answers != "none",
        }
        steps, em = [spec.look.labels[label] for label in holds if holds[label]], display_em(measures)
        size, above = self.fitted_heading(book, context)
        lines = sum(context.text_type.line_count(step, measures.width - 2.6 * em, em) for step in steps)
        spare = measures.height - above - (1.35 * lines + 1.1 * len(steps) + 4.5) * em
        height = min(spare, 0.62 * measures.width)
        found: Variables = {"em": em, "title_size": size, "steps": steps}
        if height < LEAST_ORNAMENT * measures.em:
            return found
        aspect = min(1.2, max(0.6, 2.1 * height / measures.width))
        mazes = (ornament(puzzles, f"example/{attempt}", 6, aspect) for attempt in range(8))
        # One whose route winds, and leaves dead ends to go back from.
        maze = min(mazes, key=lambda maze: abs(len(maze.solution) / len(maze.links) - 0.5))
        style = first_style(book)
        examples = [context.place(MazeArt(maze, View(view), style)) for view in ("puzzle", "solution")]
        return found | {"examples": examples, "example_height": height}
