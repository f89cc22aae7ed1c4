"""Finds the boxes that show a model page's words, pictures and links, and makes a repeat's boxes from them.

Whatever is not sure to come out as it would in a layout of its own raises `MisfitError`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from re import fullmatch
from typing import Any

from mazebook.layout.laid_out_pages import PAGE_SCHEME
from mazebook.pdf.typesetting.layout_boxes import BoxPath, box_paths, is_a, is_length
from mazebook.pdf.typesetting.part_sources import GapImage
from mazebook.pdf.typesetting.repeats import HtmlSection
from mazebook.pdf.typesetting.text_lines import SPACES, MisfitError, RefillableLine, shows_words

PAGE_NUMBER_CONTENT = (("counter()", ("page", "decimal")),)
"""How WeasyPrint stores `content: counter(page)`."""


@dataclass
class ModelFields:
    """The fields of one model page, as WeasyPrint laid them out."""

    page: Any
    model: HtmlSection
    element: Any  # The model's `<section>` in the parsed HTML.
    images: Mapping[str, GapImage]
    _lines: dict[int, RefillableLine] = field(default_factory=dict)  # By the id of the line's box.

    def links_for(self, repeat: HtmlSection) -> list[tuple[Any, ...]]:
        """Return the model's links with the repeat's targets. A picture or a block in a link has its own."""
        targets = {inner: to for link, to in zip(self._link_elements, repeat.links) for inner in link.iter()}
        return [(kind, targets.get(box.element, to), area, box) for kind, to, area, box in self.page.links]

    def boxes_for(self, repeat: HtmlSection) -> dict[int, Any]:
        """Return the boxes in which a repeat differs, by the ids of the model's boxes that they replace."""
        if [link.get("href") for link in self._link_elements] != self.model.links:
            raise MisfitError
        boxes = dict(self._new_pictures(repeat))
        for line, words in self._new_words(repeat).items():
            boxes |= line.refill(words)
        return boxes

    def _new_words(self, repeat: HtmlSection) -> dict[RefillableLine, dict[int, str]]:
        """Return for each line that changes its new words, by the ids of their boxes."""
        changes = [
            (path, new)
            for path, old, new in zip(self._text_paths, self.model.words, repeat.words)
            if new != old
        ]
        lines: defaultdict[RefillableLine, dict[int, str]] = defaultdict(dict)
        for path, words in [*((path, str(repeat.page)) for path in self._page_number_paths), *changes]:
            if not path:
                raise MisfitError
            key = id(next(box for box in reversed(path) if is_a(box, "LineBox")))
            if key not in self._lines:
                self._lines[key] = RefillableLine(path)
            lines[self._lines[key]][id(path[-1])] = words
        return lines

    def _new_pictures(self, repeat: HtmlSection) -> Iterator[tuple[int, Any]]:
        """Yield a box for each picture that changes, after the id of the model's box."""
        for old, new, boxes in zip(self.model.pictures, repeat.pictures, self._image_boxes):
            if new != old:
                if len(boxes) != 1 or not _can_show(boxes[0], self.images[new]):
                    raise MisfitError
                box = copy(boxes[0])
                box.replacement = self.images[new]
                yield id(boxes[0]), box

    @cached_property
    def _link_elements(self) -> list[Any]:
        return [link for link in self.element.iter("a") if link.get("href", "").startswith(PAGE_SCHEME)]

    @cached_property
    def _paths(self) -> list[BoxPath]:
        paths = list(box_paths(self.page._page_box))
        if any(path[-1].is_floated() for path in paths):  # Text makes way for a float.
            raise MisfitError
        return paths

    @cached_property
    def _page_number_paths(self) -> list[BoxPath]:
        return [
            path
            for path in self._paths
            if is_a(path[-1], "TextBox") and is_a(path[1], "MarginBox")
            if tuple(path[1].style["content"]) == PAGE_NUMBER_CONTENT
        ]

    @cached_property
    def _text_paths(self) -> list[BoxPath]:
        """The path to the box of each of the model's words. It is empty unless there is just one."""
        paths: defaultdict[Any, list[BoxPath]] = defaultdict(list)
        for path in self._paths:
            box = path[-1]
            if is_a(box, "TextBox") and box.text.strip(SPACES) and "::" not in (box.element_tag or ""):
                paths[box.element].append(path)
        texts = list(_texts_in(self.element))
        if [text for _, text in texts] != self.model.words:
            raise MisfitError
        counts = Counter(element for element, _ in texts)
        unbroken = {element: iter(own) for element, own in paths.items() if len(own) == counts[element]}
        found = [(next(unbroken[element]) if element in unbroken else (), text) for element, text in texts]
        return [path if path and shows_words(path[-1], text) else () for path, text in found]

    @cached_property
    def _image_boxes(self) -> list[list[Any]]:
        """The boxes that show each of the model's pictures."""
        elements = [
            image for image in self.element.iter("img") if fullmatch(r"art/\d+", image.get("src", ""))
        ]
        if [element.get("src") for element in elements] != self.model.pictures:
            raise MisfitError
        boxes = [path[-1] for path in self._paths if is_a(path[-1], "ReplacedBox")]
        return [[box for box in boxes if box.element is element] for element in elements]


def _can_show(box: Any, image: GapImage) -> bool:
    """Return whether a picture's box would keep its place and its size with another image in it."""
    is_sized = is_length(box.style["width"]) and is_length(box.style["height"])
    is_placed = is_sized and box.style["position"] == "absolute"
    return bool(is_placed or image.frame.size == box.replacement.frame.size)


def _texts_in(element: Any) -> Iterator[tuple[Any, str]]:
    """Yield each text within an element in the order of the HTML, after the element that holds it."""
    if text := (element.text or "").strip(SPACES):
        yield element, text
    for child in element:
        yield from _texts_in(child)
        if text := (child.tail or "").strip(SPACES):
            yield element, text
