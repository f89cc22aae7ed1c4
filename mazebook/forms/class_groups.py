"""Keeps a class list and its `groups` in step, and gives each group of pupils a scope of its own.

Every group that a pupil is in gets an entry in `groups`. An empty entry follows the sheet.
"""

from mazebook.forms.changes import mapping_at
from mazebook.forms.compatibility import puzzles_in
from mazebook.forms.errors import FormError
from mazebook.forms.list_kinds import Row
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import CLASS_GROUP, KEYS_BY_ROLE, FormScope, cascade, sections_in
from mazebook.forms.tables import rows_of, tidy_rows, value_for_rows
from mazebook.forms.typed_values import Stated, Typed
from mazebook.readers.class_lists.typed_lines import NAME_AND_ENDING
from mazebook.spec.values.pupil_groups import SET_ASIDE, class_group_key, find_group, level_in_name

Groups = dict[str, Stated]
"""The keys of each group of pupils, by the group's name."""


def groups_of(sheet: FormScope) -> Groups:
    """Return the groups that `groups` lists, and then any others that the class list names."""
    listed = mapping_at(sheet.own, ("groups",))
    groups = {name: _keys_in(typed) for name, typed in listed.items()}
    for _, name in rows_of(sheet, "pupils"):
        if name and not find_group(name, groups):
            level = level_in_name(name)
            groups[name] = {"difficulty": str(level)} if level else {}
    return groups


def scope_of_group(sheet: FormScope, keys: Stated, sheet_keys: Stated | None = None) -> FormScope:
    """Return the scope of a group with these keys. `sheet_keys` stand in for the sheet's own, if given.

    On a sheet with several sections, a group inherits from the first that it could have other work in.
    """
    own = sheet.own if sheet_keys is None else sheet_keys
    whole = sheet.effective(own)
    sections = [cascade(whole, section) for section in sections_in(own).values()]
    inherited = next(filter(_has_work_for_groups, sections), sections[0] if sections else whole)
    return FormScope(role=CLASS_GROUP, kind=sheet.kind, keys=keys, inherited=inherited, files=sheet.files)


def with_groups(sheet: FormScope, own: Stated, groups: Groups) -> Stated:
    """Return the sheet's keys with these groups. A group that has not changed stays as it was typed."""
    listed = mapping_at(sheet.own, ("groups",))
    typed = {
        name: listed[name] if name in listed and _keys_in(listed[name]) == keys else _value_for(keys)
        for name, keys in groups.items()
    }
    others = {key: value for key, value in own.items() if key != "groups"}
    return others | {"groups": typed} if typed else others


def with_class(sheet: FormScope, rows: list[Row], groups: Groups) -> Stated:
    """Return the sheet's keys with these pupils. The groups stay, and any new one is added to them.

    A new group gets the work that most of its pupils had. If that empties their old group, it was renamed.
    """
    pupils = [_split_off_group(row, groups) for row in tidy_rows(rows) if row[0]]
    for _, group in pupils:
        if group and not find_group(group, groups):
            origin = _origin_of(group, pupils, rows_of(sheet, "pupils"), groups)
            is_emptied = all(find_group(other, groups) != origin for _, other in pupils)
            groups = groups | {group: groups.get(origin, {})}
            if origin and is_emptied:
                del groups[origin]
    own = dict(sheet.own)
    if pupils != rows_of(sheet, "pupils") or not pupils:
        own["pupils"] = value_for_rows(sheet, "pupils", pupils)
        own.pop("name_column", None)  # It was about the file that the list has been copied from.
    return with_groups(sheet, own, groups)


def with_group_renamed(sheet: FormScope, old_name: str, new_name: str) -> Stated:
    """Return the sheet's keys with a group renamed.

    An empty old name adds the group, and an empty new one removes it.
    """
    groups = groups_of(sheet)
    new_name = " ".join(new_name.split())
    namesake = find_group(new_name, {name: keys for name, keys in groups.items() if name != old_name})
    if namesake and (not old_name or (groups[old_name] and groups[namesake])):
        raise FormError(
            f"there is a group called {namesake} already, with work of its own; "
            "give another name, or move the pupils and remove this group"
        )
    if namesake:  # The two become one, with whatever either of them gets.
        groups = groups | dict.fromkeys((old_name, namesake), groups[old_name] or groups[namesake])
        new_name = namesake
    if not old_name:
        return with_groups(sheet, sheet.own, groups | {new_name: {}})
    rows = [
        [name, new_name if find_group(group, groups) == old_name else group]
        for name, group in rows_of(sheet, "pupils")
    ]
    renamed = {new_name if name == old_name else name: keys for name, keys in groups.items()}
    renamed.pop("", None)
    return with_class(sheet, rows, renamed) if rows else with_groups(sheet, sheet.own, renamed)


def _origin_of(group: str, pupils: list[Row], old_pupils: list[Row], groups: Groups) -> str:
    """Return the group that most of a new group's pupils were in, not counting newcomers, or else ""."""
    old_groups = {name: find_group(old_group, groups) for name, old_group in old_pupils}
    origins = [old_groups[name] for name, new_group in pupils if new_group == group and name in old_groups]
    return next((origin for origin in origins if 2 * origins.count(origin) > len(origins)), "")


def _split_off_group(row: Row, groups: Groups) -> Row:
    """Return a pupil's name and group, which may both have been typed as the name: `Sam Newman, Red`."""
    typed = NAME_AND_ENDING.fullmatch(row[0])
    group = find_group(typed[2], groups) if typed else ""
    return [typed[1], group] if typed and group else row[:2]


def _keys_in(typed: Typed) -> Stated:
    """Return the keys that one value under `groups` stands for. A plain value is a level."""
    if isinstance(typed, dict):
        return {class_group_key(key): value for key, value in typed.items()}
    return {"difficulty": typed} if typed else {}


def _value_for(keys: Stated) -> Typed:
    allowed = {key: value for key, value in keys.items() if key in (*KEYS_BY_ROLE[CLASS_GROUP], SET_ASIDE)}
    return allowed["difficulty"] if list(allowed) == ["difficulty"] else allowed


def _has_work_for_groups(keys: Stated) -> bool:
    return any(key in KEYS_BY_ROLE[CLASS_GROUP] for name in puzzles_in(keys) for key in PUZZLES[name].keys)
