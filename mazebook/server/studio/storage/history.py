"""The record of the studio's writes, which Undo and Redo go through."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.server.studio.storage.write_plan import FileContents

MERGE_SECONDS = 3
MAX_STEPS = 500
MAX_BYTES = 200_000_000


class UndoStep(NamedTuple):
    """One write that can be undone: the content of the files that it changed, before and after."""

    label: str  # The Undo button shows this.
    before: FileContents
    after: FileContents
    time: float  # In seconds, by `time.monotonic`.

    @property
    def size_in_bytes(self) -> int:
        return sum(len(content.data) for content in (*self.before.values(), *self.after.values()) if content)

    def merges_with(self, later: "UndoStep") -> bool:
        """Return whether a later step goes on with the same edit, as the next letter of a typed word does."""
        edits_one_file = len(self.after) == 1 and all([*self.before.values(), *later.after.values()])
        is_soon = later.time - self.time < MERGE_SECONDS
        return edits_one_file and is_soon and self.label == later.label and self.after == later.before


@dataclass
class UndoHistory:
    """The steps that can be undone and those that can be done again, each list with its next step last."""

    done: list[UndoStep] = field(default_factory=list)
    undone: list[UndoStep] = field(default_factory=list)

    def add(self, step: UndoStep) -> None:
        """Record a new write, which ends any chance of Redo. The oldest steps go if there are too many."""
        if self.done and not self.undone and self.done[-1].merges_with(step):
            step = step._replace(before=self.done.pop().before)
        if step.before != step.after:
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > MAX_STEPS or sum(step.size_in_bytes for step in self.done[:-1]) > MAX_BYTES:
            del self.done[0]

    def join_last_two(self, label: str) -> None:
        """Make the last two writes into one step, so that one Undo takes back both."""
        first, second = self.done[-2:]
        self.done[-2:] = [
            UndoStep(
                label,
                before={**second.before, **first.before},
                after={**first.after, **second.after},
                time=second.time,
            )
        ]
