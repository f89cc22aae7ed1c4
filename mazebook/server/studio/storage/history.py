"""The steps that Undo and Redo walk through."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mazebook.server.studio.storage.atomic_writes import Files

MERGE_SECONDS = 3
MOST_STEPS, MOST_BYTES = 500, 200_000_000


class Step(NamedTuple):
    label: str
    before: Files
    after: Files
    time: float

    @property
    def size(self) -> int:
        return sum(len(content.data) for content in (*self.before.values(), *self.after.values()) if content)

    def merges_with(self, later: "Step") -> bool:
        """As the letters of a word that is being typed do."""
        is_one_edit = len(self.after) == 1 and all([*self.before.values(), *later.after.values()])
        is_soon = later.time - self.time < MERGE_SECONDS
        return is_one_edit and is_soon and (self.label, self.after) == (later.label, later.before)


@dataclass
class History:
    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)

    def add(self, step: Step) -> None:
        if self.done and not self.undone and self.done[-1].merges_with(step):
            step = step._replace(before=self.done.pop().before)
        if step.before != step.after:
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > MOST_STEPS or sum(step.size for step in self.done[:-1]) > MOST_BYTES:
            del self.done[0]

    def join_last_two(self, label: str) -> None:
        first, second = self.done[-2:]
        before, after = {**second.before, **first.before}, {**first.after, **second.after}
        self.done[-2:] = [Step(label, before, after, second.time)]

    @staticmethod
    def forget(steps: list[Step], paths: Collection[Path]) -> None:
        """Drops the steps that touch these files, so that those of other files can still be reached."""
        steps[:] = [step for step in steps if step.after.keys().isdisjoint(paths)]
