"""Writes docs/keys.md, the reference, from the keys' declarations and the program's own figures."""

from pathlib import Path

from mazebook.spec import keys
from mazebook.spec.appearance.scene_keys import PairKeys, SceneKeys
from mazebook.spec.declarations import KeyDeclaration
from mazebook.spec.values import file_names
from scripts.reference_tables import limits_table, markdown_table, printer_tables

PAGE = """\
<!-- `make keys` writes this page from the program itself, with scripts/keys_page.py. -->
# Reference

This page lists the keys, [the printers' figures](#printers) and [the limits](#limits).
Any other key is an error, which suggests the nearest one.
[Writing content](content.md) explains how keys cascade.

## Maze keys

These go in any book, chapter, handout, group or figure, to `mazebook maze` and to `generate`.

{maze}

- A list cycles: each maze takes the next value.
- On a polar grid, `size: 30x40` is the circle that fits: 15 rings.
- `binary-tree`, `sidewinder`, `eller` and `division` need a square grid without a shape.
- With `start` and `finish` both `farthest`, the route is the longest path.
- A shape's image is dark on light, or cut out. In a `.txt` file, all but spaces and dots is shape.
- `reveal`, `spell` and `count_by` promise exactly one route, so they refuse keys that would add another.
- See [levels](difficulty.md) for `difficulty`, and
  [mazes that teach](teachers.md#mazes-that-teach) for `task`.

## Group keys

{group}

## Figure keys

A `maze` block takes maze keys, group keys and these.

{figure}

## Chapter keys

A chapter takes maze keys, group keys and these. So does a document.

{chapter}

See [templates](templates.md) for `extra`.

## Keys of documents and of the site

{look}

[en.toml](../templates/labels/en.toml) lists the `labels`. See [themes](themes.md) for a theme of your own.

## Site keys

`index.md` takes the keys of the last table and these. See [the website](website.md).

{site}

## Document keys

These go at the top of `book.md`, or of a book, handout or page in one file.

{document}

In a book with `per_page: 2`, an upright maze and its answer are turned on their side to fill the half page.
One with a shape, letters, numbers, water or your own pictures is not: give it a wide `size`, like `30x16`.

## Keys of a scene's file

A landscape's key may also stand at the top, for all landscapes. See [scenes](scenes.md#your-own-scene).

{scene}

## Printers

Lengths are in inches. `a: b` means that `b` holds up to `a` pages. See [printers and checks](printers.md).

{printers}

## Limits

{limits}
"""


def keys_page() -> str:
    """Return the text of docs/keys.md."""
    return PAGE.format(
        maze=table(keys.MazeKeys),
        group=table(keys.GroupKeys),
        figure=table(keys.FigureKeys),
        chapter=table(keys.ChapterKeys),
        look=table(keys.LookKeys),
        site=table(keys.SiteKeys),
        document=table(keys.DocumentKeys, "for"),
        scene=scene_table(),
        printers=printer_tables(),
        limits=limits_table(),
    )


def table(model: type[keys.KeyModel], *more: str) -> str:
    """Return a Markdown table of the keys that a model adds to those that it inherits, group by group."""
    own = [(name, key) for name, key in model.declared().items() if name in (*model.__annotations__, *more)]
    groups = [key.about.group for _, key in own]
    rows = [("Key", "Group", "Meaning", "Values", "Default")]
    first_with: dict[str, str] = {}
    for name, key in sorted(own, key=lambda item: groups.index(item[1].about.group)):
        words = key.reader.words if key.reader else ""
        if len(words) > 60 and first_with.setdefault(words, name) != name:  # A long list is given once.
            words = f"as `{first_with[words]}`"
        rows.append((f"`{name}`", key.about.group, key.about.help, words, default(key)))
    return markdown_table(rows)


def scene_table() -> str:
    """Return a Markdown table of the keys of a scene's file."""
    rows = [("Key", "Stands at", "Meaning", "Values")]
    for model in (SceneKeys, PairKeys):
        for name, key in model.declared().items():
            words = key.reader.words if key.reader else ""
            values = "as a maze's `shape`" if key.reader is file_names.shapes else words
            rows.append((f"`{name}`", key.about.group, key.about.help, values))
    return markdown_table(rows)


def default(key: KeyDeclaration) -> str:
    """Return what the table says about a key's default."""
    return key.about.otherwise or ("" if key.default is None else f"`{key.default}`".lower())


if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs/keys.md").write_text(keys_page(), "utf-8", newline="\n")
