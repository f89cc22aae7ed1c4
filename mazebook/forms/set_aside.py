"""Keeps the keys that have to give way to a choice, and brings them back as soon as they can hold again.

They wait in the file itself, under `set_aside` and the name of what they belong to. That is a kind of puzzle,
or a key that they need, such as `printer`. So a teacher's questions outlast a look at sums.
"""

from collections.abc import Collection, Iterator

from mazebook.forms.changes import mapping_at, scalars_as_text
from mazebook.forms.compatibility import MAZE_KEYS, puzzles_in, rivals_of
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import FormScope
from mazebook.forms.typed_values import Stated
from mazebook.spec.keys.combinations import DEPENDENT_KEYS
from mazebook.spec.values.pupil_groups import SET_ASIDE


def with_maze_keys_kept(
    scope: FormScope, own: Stated, old_puzzles: list[str], given_up: Collection[str]
) -> Stated:
    """Return a scope's new keys, with those that it lost set aside, and those that can return brought back.

    `old_puzzles` are the kinds that it had before. `given_up` are the keys that the user meant to replace.
    """
    new_puzzles = puzzles_in(scope.effective(own))
    if not old_puzzles or not new_puzzles:
        return own
    old_name = old_puzzles[0]
    samples = scalars_as_text(PUZZLES[old_name].asking)
    lost = {
        key: value
        for key, value in scope.own.items()
        if key in MAZE_KEYS.keys() - {"generator"} and value not in (own.get(key), samples.get(key), "none")
    }
    waiting = {key: value for key, value in (_waiting(own, old_name) | lost).items() if key not in given_up}
    own = _with_waiting(own, old_name, waiting)
    return _with_keys_back(scope, own, new_puzzles, is_new_kind=new_puzzles != old_puzzles)


def with_dependent_keys_kept(own: Stated, needed: str) -> Stated:
    """Return the keys with those that depend on `needed` set aside while it is missing, or else back."""
    if needed not in DEPENDENT_KEYS:
        return own
    if needed in own:
        return _waiting(own, needed) | _with_waiting(own, needed, {})
    leaving = {key: own[key] for key in DEPENDENT_KEYS[needed] if key in own}
    staying = {key: value for key, value in own.items() if key not in leaving}
    return _with_waiting(staying, needed, _waiting(own, needed) | leaving)


def keys_set_aside(own: Stated) -> set[str]:
    """Return the names of all the keys that wait, whatever they wait for."""
    return {key for name in mapping_at(own, (SET_ASIDE,)) for key in _waiting(own, name)}


def _with_keys_back(scope: FormScope, own: Stated, puzzles: list[str], *, is_new_kind: bool) -> Stated:
    """Return the keys with as many of those that wait for these kinds of puzzle as go with the rest."""
    name = puzzles[0]
    waiting = _waiting(own, name)
    for returning, replaced in _ways_back(waiting, own, name, is_new_kind):
        candidate = {key: value for key, value in own.items() if key not in replaced} | returning
        has_rival = any(
            candidate.get(rival, "none") != "none" for key in returning for rival in rivals_of(key)
        )
        if not has_rival and puzzles_in(scope.effective(candidate)) == puzzles:
            rest = {key: value for key, value in waiting.items() if key not in returning}
            return _with_keys_back(
                scope, _with_waiting(candidate, name, rest), puzzles, is_new_kind=is_new_kind
            )
    return own


def _ways_back(
    waiting: Stated, own: Stated, puzzle: str, is_new_kind: bool
) -> Iterator[tuple[Stated, Collection[str]]]:
    """Yield the keys that might return together, the most first, each time with the keys to drop for them."""
    if waiting and is_new_kind:
        yield waiting, ()
        yield waiting, PUZZLES[puzzle].asking  # The kind's sample may be what stands in the way.
    for key, value in waiting.items():
        if is_new_kind or key not in (*own, "size"):  # A size would overrule the level that was just chosen.
            yield {key: value}, ()


def _waiting(own: Stated, name: str) -> Stated:
    """Return the keys that are set aside under a name."""
    return mapping_at(own, (SET_ASIDE, name))


def _with_waiting(own: Stated, name: str, waiting: Stated) -> Stated:
    """Return the keys with just these set aside under a name."""
    if waiting == _waiting(own, name):
        return own
    earlier = mapping_at(own, (SET_ASIDE,))
    shelves = {other: keys for other, keys in (earlier | {name: waiting}).items() if keys}
    others = {key: value for key, value in own.items() if key != SET_ASIDE}
    return others | {SET_ASIDE: shelves} if shelves else others
