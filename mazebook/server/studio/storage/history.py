"""The record of the studio's writes, which Undo and Redo go through."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.server.studio.storage.write_plan import FileContents, data_of

CURRENT_ACTION: ContextVar[str] = ContextVar("action", default="")
"""This names what the user did to cause the request in hand. All the writes of one action are one step."""
MAX_STEPS = 500
MAX_BYTES = 200_000_000


class UndoStep(NamedTuple):
    """One action that can be undone: the content of the files that it changed, before and after."""

    label: str  # The Undo button shows this.
    before: FileContents
    after: FileContents
    action: str = ""

    @property
    def size_in_bytes(self) -> int:
        return sum(len(content.data) for content in (*self.before.values(), *self.after.values()) if content)

    def joined_with(self, later: "UndoStep") -> "UndoStep | None":
        """Return one step for this and a later one, or None if another program changed a file in between."""
        shared = self.after.keys() & later.before.keys()
        if any(data_of(self.after[path]) != data_of(later.before[path]) for path in shared):
            return None
        before = {**later.before, **self.before}
        after = {
            path: new
            for path, new in {**self.after, **later.after}.items()
            if data_of(new) != data_of(before[path])
        }
        return UndoStep(later.label or self.label, {path: before[path] for path in after}, after, self.action)


@dataclass
class UndoHistory:
    """The steps that can be undone and those that can be done again, each list with its next step last."""

    done: list[UndoStep] = field(default_factory=list)
    undone: list[UndoStep] = field(default_factory=list)

    def add(self, step: UndoStep, *, joins_last: bool = False) -> None:
        """Record a new write, which ends any chance of Redo. The oldest steps go if there are too many."""
        last = self.done[-1] if self.done and not self.undone else None
        is_same_action = last and step.action and step.action == last.action
        if last and (joins_last or is_same_action) and (joined := last.joined_with(step)):
            step = joined
            self.done.pop()
        if step.after and step.label:
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > MAX_STEPS or sum(step.size_in_bytes for step in self.done[:-1]) > MAX_BYTES:
            del self.done[0]
