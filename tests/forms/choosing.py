"""Makes a choice in some keys, as a host of the forms does."""

from mazebook.forms.changes import scalars_as_text, values_after
from mazebook.forms.conflicts import resolve_conflicts
from mazebook.forms.scopes import FormChoice


def after(keys, role="document", **choice):
    """The keys once the choice is made, as a file would give them: with every value as text."""
    keys = scalars_as_text(keys)
    for change in resolve_conflicts(FormChoice(role=role, keys=keys, **choice)).changes:
        keys = values_after(keys, change)
    return scalars_as_text(keys)
